package dev.ichor.processor.cli;

import dev.ichor.processor.Pipeline.Loaded;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Source;
import dev.ichor.runtime.Tree;
import dev.ichor.runtime.spi.AbstractParser;
import dev.ichor.runtime.text.Quoting;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "parse",
        description = "Prints the tree of each input, and goes on after a bad one.",
        footer = {
            "  echo '1 + 2' | ichor parse calc.aether",
            "  ichor parse java.aether --format none src/*.java",
            "  ichor parse json.aether --recover --format json broken.json",
            "  tail -f app.log | ichor parse log.aether --stream --format json"
        })
final class ParseCommand extends GrammarCommand {
    @Parameters(index = "1..*", paramLabel = "INPUT", description = "Files; none, or -, for standard input.")
    List<String> inputs = new ArrayList<>();

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            order = 1,
            description = "tree (indented, the default), dump, json or none.")
    TreeFormat format = TreeFormat.TREE;

    @Option(names = "--recover", order = 2, description = "Report every error, and print the repaired tree.")
    boolean recover;

    @Option(names = "--trace", order = 3, description = "Show which rules were tried where.")
    boolean trace;

    @Option(names = "--ambiguities", order = 4, description = "Show each place that has several readings; not on peg.")
    boolean ambiguities;

    private Optional<AmbiguityPrinter> ambiguityPrinter = Optional.empty();

    @Option(
            names = "--stream",
            order = 5,
            description = "Match the root again and again, and print each match as it comes.")
    boolean stream;

    ParseCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    int run(Loaded loaded) throws Refusal, IOException {
        if (ambiguities && loaded instanceof Loaded.Peg) {
            throw new Refusal(
                    Status.BAD_CALL, "peg never looks for a second reading; use --ambiguities with --engine glr");
        } else if (ambiguities) {
            ambiguityPrinter = Optional.of(new AmbiguityPrinter(loaded.grammar(), terminal));
        }
        if (stream && (recover || trace || ambiguities)) {
            throw new Refusal(Status.BAD_CALL, "--stream does not go with --recover, --trace or --ambiguities");
        }
        Parser parser = interpret(loaded);
        TreePrinter printer = printer(loaded.grammar());
        List<String> names = inputs.isEmpty() ? List.of(FileAccess.STANDARD_INPUT) : inputs;
        int worst = Status.OK;
        int parsed = 0;
        for (int i = 0; i < names.size(); i++) {
            if (names.size() > 1) {
                terminal.progress("parsing file " + (i + 1) + " of " + names.size());
            }
            int status = stream
                    ? stream(names.get(i), parser, printer)
                    : parse(names.get(i), parser, loaded.grammar(), printer);
            worst = Math.max(worst, status);
            parsed += status == Status.OK ? 1 : 0;
        }
        if (names.size() > 1) {
            terminal.note(names.size() + " files: " + parsed + " parsed, " + (names.size() - parsed) + " refused");
        }
        return worst;
    }

    private int parse(String name, Parser parser, Grammar grammar, TreePrinter printer) throws IOException {
        try {
            Source source = terminal.files().read(name, Status.BAD_INPUT);
            if (trace) {
                heading(source).ifPresent(terminal::note);
                TracePrinter.print(parser, grammar, source, terminal);
            }
            Tree tree = recover ? parser.recover(source) : parser.parse(source);
            tree.errors().forEach(terminal::error);
            boolean searched =
                    ambiguityPrinter.map(each -> each.print(tree, source)).orElse(true);
            if (format == TreeFormat.TREE) {
                terminal.out().write(heading(source).map(line -> line + "\n").orElse(""));
            }
            printer.print(tree);
            terminal.out().flush();
            return tree.errors().isEmpty() && searched ? Status.OK : Status.BAD_INPUT;
        } catch (ParseException e) {
            terminal.error(e.error());
            return Status.BAD_INPUT;
        } catch (Refusal e) {
            return e.report(terminal);
        }
    }

    private int stream(String name, Parser parser, TreePrinter printer) throws IOException, Refusal {
        Reader reader;
        try {
            reader = terminal.files().open(name);
        } catch (Refusal e) {
            return e.report(terminal);
        }
        try (reader) {
            Iterator<Tree> trees = ((AbstractParser) parser)
                    .parseStream(FileAccess.shown(name), reader)
                    .iterator();
            if (format == TreeFormat.TREE) {
                terminal.out()
                        .write(heading(Source.of(FileAccess.shown(name), ""))
                                .map(line -> line + "\n")
                                .orElse(""));
            }
            while (trees.hasNext()) {
                printer.print(trees.next());
                terminal.out().flush();
            }
            return Status.OK;
        } catch (ParseException e) {
            terminal.error(e.error());
            return Status.BAD_INPUT;
        } catch (UncheckedIOException e) {
            return FileAccess.unreadable(name, Status.BAD_INPUT, Objects.requireNonNull(e.getCause()))
                    .report(terminal);
        } catch (UnsupportedOperationException e) {
            throw new Refusal(Status.BAD_CALL, String.valueOf(e.getMessage()));
        }
    }

    private Optional<String> heading(Source source) {
        return inputs.size() > 1 ? Optional.of("==> " + Quoting.printable(source.name()) + " <==") : Optional.empty();
    }

    private TreePrinter printer(Grammar grammar) {
        return switch (format) {
            case TREE -> new IndentedPrinter(terminal);
            case JSON -> new JsonPrinter(grammar, terminal);
            // The dump is exact, but for what could steer a terminal.
            case DUMP ->
                tree -> terminal.out()
                        .append(terminal.showsOutput() ? Quoting.printable(tree.toString()) : tree.toString())
                        .append('\n');
            case NONE -> tree -> {};
        };
    }
}
