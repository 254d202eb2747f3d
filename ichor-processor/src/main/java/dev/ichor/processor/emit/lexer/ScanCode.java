package dev.ichor.processor.emit.lexer;

import com.palantir.javapoet.CodeBlock;
import dev.ichor.processor.emit.write.Escapes;
import dev.ichor.processor.emit.write.Statements;
import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.lex.Part;
import dev.ichor.processor.lex.Scan;
import dev.ichor.processor.lex.Waste;
import java.util.List;
import java.util.Optional;

/**
 * Writes the body of one part's method. The variable {@code at} moves over the text. Each failure is a jump under an
 * {@code if}, so that the compiler never finds a statement unreachable.
 */
final class ScanCode extends Statements {
    private final PartCode parts;
    private final ClassCode classes;
    private final LexerMembers members;
    private final String owner;

    /** A scan of a fixed length that one condition decides. */
    private record Test(String passes, String fails, int length) {
        String advance() {
            return length == 1 ? "at++" : "at += " + length;
        }
    }

    private ScanCode(PartCode parts, ClassCode classes, LexerMembers members, String owner) {
        this.parts = parts;
        this.classes = classes;
        this.members = members;
        this.owner = owner;
    }

    static CodeBlock of(Part part, PartCode parts, ClassCode classes, LexerMembers members) {
        ScanCode writer = new ScanCode(parts, classes, members, part.name());
        if (part.steps() > 0) {
            writer.line("budget.spend(" + part.steps() + ", start)");
        }
        writer.line("int at = start");
        writer.scan(part.body(), Waste.failsLate(part.body()) ? "return fail(start, at)" : "return NO_MATCH");
        writer.line("return at");
        return writer.code();
    }

    private void scan(Scan scan, String fail) {
        Optional<Test> test = test(scan);
        if (test.isPresent()) {
            when(test.get().fails(), fail);
            line(test.get().advance());
        } else if (scan instanceof Scan.One one) {
            call(classes.one(one.set(), "at", owner), fail);
        } else if (scan instanceof Scan.Run run) {
            line("at = " + classes.run(run.set(), "at", owner));
        } else if (scan instanceof Scan.Until until) {
            line("at = until(" + Escapes.quoted(until.text()) + ", at)");
        } else if (scan instanceof Scan.Words words) {
            String table = members.table(
                    "Choices", "A choice between many literals.", words.trie().table(), false);
            call("longest(" + table + ", at)", fail);
        } else if (scan instanceof Scan.Longest longest) {
            call(members.automaton(owner, longest.dfa().table()) + ".longest(this, at)", fail);
        } else if (scan instanceof Scan.Call call) {
            call(parts.call(call.part(), "at"), fail);
        } else if (scan instanceof Scan.LineStart) {
            when("startOfLine(at) == NO_MATCH", fail);
        } else if (scan instanceof Scan.Recall recall) {
            call("memory.recall(" + parts.rememberedName(recall.name()) + ", at)", fail);
        } else if (scan instanceof Scan.Remember remember) {
            String body = parts.call(remember.body().part(), "at");
            call("memory.remember(" + parts.rememberedName(remember.name()) + ", at, " + body + ")", fail);
        } else if (scan instanceof Scan.Tentative tentative) {
            String body = parts.call(tentative.body().part(), "at");
            call("memory." + (tentative.keeps() ? "keepIfMatched" : "forget") + "(memory.mark(), " + body + ")", fail);
        } else if (scan instanceof Scan.Native hook) {
            call("hook(" + hook.hook() + ", at)", fail);
        } else if (scan instanceof Scan.Choice) {
            choice(scan.parts(), fail);
        } else if (scan instanceof Scan.Loop loop) {
            loop(loop, fail);
        } else if (scan instanceof Scan.Ahead ahead) {
            ahead(ahead, fail);
        } else {
            scan.parts().forEach(item -> scan(item, fail));
        }
    }

    private Optional<Test> test(Scan scan) {
        if (scan instanceof Scan.One one && ClassCode.isNarrow(one.set())) {
            String passes = classes.test(one.set(), "peek(at)", true, owner);
            return Optional.of(new Test(passes, classes.test(one.set(), "peek(at)", false, owner), 1));
        } else if (scan instanceof Scan.Text text) {
            String passes = "hasText(" + Escapes.quoted(text.text()) + ", at)";
            return Optional.of(new Test(passes, "!" + passes, text.text().length()));
        }
        return Optional.empty();
    }

    private void call(String call, String fail) {
        String end = "end" + local();
        line("int " + end + " = " + call);
        when(end + " == NO_MATCH", fail);
        line("at = " + end);
    }

    private void choice(List<Scan> options, String fail) {
        String label = "choice" + local();
        open(label + ":");
        for (Scan option : options.subList(0, options.size() - 1)) {
            attempt(option, "break " + label);
        }
        scan(options.get(options.size() - 1), fail);
        close();
    }

    /** Leaves by a jump if the scan, which must be able to fail, matches, and otherwise goes on from where it started. */
    private void attempt(Scan scan, String matched) {
        Optional<Test> guard = guard(scan);
        guard.ifPresent(test -> open("if (" + test.passes() + ")"));
        if (isDecided(scan)) {
            guarded(scan, "");
            line(matched);
        } else {
            int id = local();
            line("int mark" + id + " = at");
            open("try" + id + ":");
            guarded(scan, "break try" + id);
            line(matched);
            close();
            back("mark" + id, Waste.failsLate(scan));
        }
        guard.ifPresent(test -> close());
    }

    private static List<Scan> items(Scan scan) {
        return scan instanceof Scan.Sequence ? scan.parts() : List.of(scan);
    }

    /** The test that a scan starts with. A caller makes it before it saves its place, as most attempts end there. */
    private Optional<Test> guard(Scan scan) {
        return items(scan).stream().findFirst().flatMap(this::test);
    }

    /** Whether a scan matches once its guard has passed. */
    private boolean isDecided(Scan scan) {
        return guard(scan).isPresent() && items(scan).stream().skip(1).allMatch(Scan::alwaysMatches);
    }

    /** Writes a scan whose guard, if it has one, has passed. */
    private void guarded(Scan scan, String fail) {
        Optional<Test> guard = guard(scan);
        guard.ifPresent(test -> line(test.advance()));
        items(scan).stream().skip(guard.isPresent() ? 1 : 0).forEach(item -> scan(item, fail));
    }

    private void loop(Scan.Loop loop, String fail) {
        Scan body = loop.body();
        boolean once = loop.max() == 1;
        if (loop.min() == 0 && (once || loop.max() == Count.UNBOUNDED) && isDecided(body)) {
            open((once ? "if (" : "while (") + guard(body).orElseThrow().passes() + ")");
            guarded(body, "");
            close();
        } else if (once) {
            String label = "optional" + local();
            open(label + ":");
            attempt(body, "break " + label);
            close();
        } else if (loop.min() == loop.max() && body.consumes()) {
            String round = "round" + local();
            open("for (int " + round + " = 0; " + round + " < " + loop.max() + "; " + round + "++)");
            scan(body, fail);
            close();
        } else if (loop.min() == 0 && loop.max() == Count.UNBOUNDED && body.consumes()) {
            open("while (true)");
            attempt(body, "continue");
            line("break");
            close();
        } else {
            counted(loop, fail);
        }
    }

    private void counted(Scan.Loop loop, String fail) {
        int id = local();
        String round = "round" + id;
        String mark = "mark" + id;
        boolean bounded = loop.max() != Count.UNBOUNDED;
        open(
                bounded || loop.min() > 0
                        ? "for (int " + round + " = 0; " + (bounded ? round + " < " + loop.max() : "") + "; " + round
                                + "++)"
                        : "while (true)");
        line("int " + mark + " = at");
        open("try" + id + ":");
        scan(loop.body(), "break try" + id);
        when("at > " + mark, "continue");
        if (loop.min() > 0) {
            // An empty round stands for all that remain.
            line(round + " = " + loop.min());
        }
        close();
        if (loop.min() > 0) {
            when(round + " < " + loop.min(), fail);
        }
        back(mark, Waste.failsLate(loop.body()));
        line("break");
        close();
    }

    private void ahead(Scan.Ahead ahead, String fail) {
        Optional<Test> test = test(ahead.body());
        if (test.isPresent() && !Waste.isCostly(ahead.body())) {
            when(ahead.negated() ? test.get().passes() : test.get().fails(), fail);
            return;
        }
        int id = local();
        line("int mark" + id + " = at");
        line("boolean found" + id + " = false");
        open("ahead" + id + ":");
        scan(ahead.body(), "break ahead" + id);
        line("found" + id + " = true");
        close();
        back("mark" + id, Waste.isCostly(ahead.body()));
        when((ahead.negated() ? "found" : "!found") + id, fail);
    }

    private void back(String mark, boolean charged) {
        line(charged ? "at = rewind(" + mark + ", at)" : "at = " + mark);
    }
}
