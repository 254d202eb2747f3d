package dev.ichor.processor.cli;

import dev.ichor.processor.Pipeline.Loaded;
import dev.ichor.processor.cli.cases.CaseFile;
import dev.ichor.processor.cli.cases.Coverage;
import dev.ichor.processor.cli.cases.TestCase;
import dev.ichor.processor.diag.Place;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Source;
import dev.ichor.runtime.Span;
import dev.ichor.runtime.Tree;
import dev.ichor.runtime.text.Quoting;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "test",
        description = "Runs files of lines \"input\" => result, and shows each difference.",
        footer = {
            "  ichor test calc.aether calc.cases",
            "  ichor test calc.aether calc.cases --update",
            "  ichor test sql.aether tests/*.cases --coverage",
            "",
            "A file of cases:",
            "  \"7\" => (expr NUMBER:\"7\")",
            "  \"1 +\" => error 1:4"
        })
final class TestCommand extends GrammarCommand {
    /** The code points of a long result that are shown before and from its first difference. */
    private static final int BEFORE = 40;

    private static final int AFTER = 60;

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "FILE", description = "The files of cases.")
    List<String> files = new ArrayList<>();

    @Option(names = "--update", order = 1, description = "Fill in missing results, and rewrite those that differ.")
    boolean update;

    @Option(names = "--coverage", order = 2, description = "List the alternatives that no input used.")
    boolean coverage;

    private int passed;
    private int differing;

    TestCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    int run(Loaded loaded) throws Refusal, IOException {
        if (update && files.contains(FileAccess.STANDARD_INPUT)) {
            throw new Refusal(Status.BAD_CALL, "--update cannot write to standard input");
        }
        Parser parser = interpret(loaded);
        Coverage covered = new Coverage(loaded.grammar());
        int worst = Status.OK;
        for (String name : files) {
            try {
                run(name, parser, covered);
            } catch (Refusal e) {
                terminal.out().flush();
                worst = e.report(terminal);
            }
        }
        if (passed + differing > 0) {
            line(count(passed + differing, "case") + ": " + passed + " passed, " + differing
                    + (update ? " updated" : " failed"));
            if (coverage) {
                show(covered.entries());
            }
        }
        return Math.max(worst, differing == 0 || update ? Status.OK : Status.BAD_INPUT);
    }

    private void run(String name, Parser parser, Coverage covered) throws Refusal, IOException {
        CaseFile file = new CaseFile(terminal.files().read(name, Status.BAD_CALL));
        if (!file.faults().isEmpty()) {
            terminal.out().flush();
            file.faults().forEach(terminal::placedError);
            throw new Refusal(Status.BAD_CALL, "");
        }
        Map<TestCase, String> changes = new HashMap<>();
        for (TestCase each : file.cases()) {
            Outcome outcome = parse(Source.of("input", each.input()), parser, covered);
            String result = each.inSameDetail(outcome.result());
            if (!result.equals(each.expected())) {
                changes.put(each, result);
                show(each, result, outcome.message());
            }
        }
        if (update && !changes.isEmpty()) {
            terminal.files().write(name, file.with(changes));
        }
        differing += changes.size();
        passed += file.cases().size() - changes.size();
    }

    /** The message is that of the error, if there is one. */
    private record Outcome(String result, String message) {}

    private Outcome parse(Source input, Parser parser, Coverage covered) {
        try {
            if (coverage) {
                covered.addPredicates(parser, input);
            }
            Tree tree = parser.parse(input);
            if (coverage) {
                covered.add(tree);
            }
            return new Outcome(TestCase.resultOf(tree), "");
        } catch (ParseException e) {
            return new Outcome(TestCase.resultOf(e.error()), e.error().message());
        }
    }

    private void show(TestCase failed, String result, String message) throws IOException {
        line(place(failed.place())
                + Quoting.brief(failed.input(), 0, failed.input().length()));
        int[] expected = failed.expected().codePoints().toArray();
        int[] actual = result.codePoints().toArray();
        int difference = Arrays.mismatch(expected, actual);
        if (expected.length == 0) {
            line("  expected: no result yet" + (update ? "" : "; --update fills it in"));
        } else {
            line("  expected: " + around(expected, difference));
        }
        line("  actual:   " + around(actual, difference));
        if (!message.isEmpty()) {
            line("  message:  " + message);
        }
    }

    private static String around(int[] text, int difference) {
        int from = difference > BEFORE + AFTER ? difference - BEFORE : 0;
        int to = Math.min(text.length, Math.max(difference, BEFORE) + AFTER);
        return (from > 0 ? "..." : "") + new String(text, from, to - from) + (to < text.length ? "..." : "");
    }

    private void show(List<Coverage.Entry> all) throws IOException {
        List<Coverage.Entry> unused =
                all.stream().filter(entry -> !entry.used()).toList();
        for (Coverage.Entry entry : unused) {
            line(place(entry.place()) + "no input uses " + entry.shown());
        }
        line(count(all.size(), "alternative") + ": " + (all.size() - unused.size()) + " used, " + unused.size()
                + " not used");
    }

    private static String place(Place place) {
        Span span = place.span();
        return span.source().name() + ":" + span.line() + ":" + span.column() + ": ";
    }

    private static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    private void line(String text) throws IOException {
        terminal.out().append(Quoting.printable(text)).append('\n');
    }
}
