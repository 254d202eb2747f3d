package dev.ichor.processor.emit.peg;

import com.palantir.javapoet.CodeBlock;
import dev.ichor.processor.emit.write.Statements;
import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Slot;
import dev.ichor.processor.grammar.facts.Shapes;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Writes the statements of one method of a matcher. They match from the variable {@code at} and move it on; on failure
 * they leave by an {@link Exit}. {@code known} is always what dispatch has settled: a set for each of the next few tokens.
 */
final class MatcherBody extends Statements {
    /** A predicate of up to this many tokens is a plain condition. */
    private static final int LONGEST_PEEK = 2;

    private final MatcherClass owner;
    private String stem;
    private int room = MatcherSizes.METHOD;
    private boolean insideInlined;

    /** Where a failure goes: out of the block with this label, or if that is empty, out of the method. */
    record Exit(String label) {
        static final Exit METHOD = new Exit("");

        /** The statement for a failure at the token {@code at}. */
        String here() {
            return label.isEmpty() ? "return ~at" : "break " + label;
        }

        /** The statement for a failure that a call has left in {@code at}. */
        String afterCall() {
            return label.isEmpty() ? "return at" : "break " + label;
        }
    }

    /** The methods that parts get are named after the stem. */
    MatcherBody(MatcherClass owner, String stem) {
        this.owner = owner;
        this.stem = stem;
    }

    void nameParts(String newStem) {
        stem = newStem;
    }

    void openCase(BitSet kinds) {
        open(CodeBlock.of("case $L ->", owner.tests.labels(kinds)));
    }

    /** Sets aside the room for a choice, and for a call of each option. */
    void reserve(List<Expr> options) {
        room -= owner.sizes.shell(options) + MatcherSizes.ITEM * owner.sizes.attempts(options);
    }

    /** Writes the whole method of a part. */
    MatcherBody part(Expr whole) {
        Expr expr = narrowed(whole);
        if (expr instanceof Expr.Choice choice) {
            reserve(choice.options());
        } else {
            room -= owner.sizes.shell(expr) + MatcherSizes.ITEM * expr.parts().size();
        }
        inPlace(expr, List.of(), Exit.METHOD);
        line("return at");
        return this;
    }

    private static Expr narrowed(Expr expr) {
        if (expr.parts().size() <= MatcherSizes.WIDEST) {
            return expr;
        }
        Function<List<Expr>, Expr> join = parts -> parts.size() == 1
                ? parts.get(0)
                : expr instanceof Expr.Choice
                        ? new Expr.Choice(parts, expr.place())
                        : new Expr.Sequence(parts, expr.place());
        return join.apply(MatcherSizes.runs(expr.parts()).stream().map(join).toList());
    }

    /** Matches an expression in place if there is room, and otherwise by a call. */
    void match(Expr expr, List<BitSet> known, Exit exit) {
        int size = tokenSet(expr).isPresent() ? MatcherSizes.ITEM : owner.sizes.of(expr);
        if (insideInlined || size <= MatcherSizes.ITEM) {
            inPlace(expr, known, exit);
        } else if (size <= Math.min(room, MatcherSizes.LARGEST_INLINED)) {
            room -= size;
            insideInlined = true;
            inPlace(expr, known, exit);
            insideInlined = false;
        } else if (expr instanceof Expr.Sequence
                && expr.parts().size() <= MatcherSizes.WIDEST
                && MatcherSizes.ITEM * expr.parts().size() <= room) {
            room -= MatcherSizes.ITEM * expr.parts().size();
            inPlace(expr, known, exit);
        } else {
            call(expr, exit);
        }
    }

    void call(Expr expr, Exit exit) {
        when("(at = " + owner.call(expr, stem) + ") < 0", exit.afterCall());
    }

    private void inPlace(Expr expr, List<BitSet> known, Exit exit) {
        Runnable writer = switch (expr.tag()) {
            case TAKE, ANY, CHOICE ->
                () -> tokenSet(expr)
                        .ifPresentOrElse(
                                kinds -> take(kinds, slotOf(expr), known, exit),
                                () -> MatcherChoice.nested(owner, this, expr.parts(), exit));
            case CALL, NATIVE -> () -> call(expr, exit);
            case TRIVIA -> () -> when("!" + condition(expr), exit.here());
            case SEQUENCE -> () -> sequence(expr.parts(), known, exit);
            case REPEAT -> () -> repeat(((Expr.Repeat) expr).body(), ((Expr.Repeat) expr).count(), exit);
            case TEXT_CAPTURE -> () -> textCapture((Expr.TextCapture) expr, known, exit);
            case AHEAD -> () -> ahead((Expr.Ahead) expr, exit);
            case ADJACENT -> () -> adjacent((Expr.Adjacent) expr, known, exit);
            case LAYOUT -> () -> layout((Expr.Layout) expr, exit);
        };
        writer.run();
    }

    private void sequence(List<Expr> items, List<BitSet> known, Exit exit) {
        List<BitSet> left = known;
        for (Expr item : items) {
            match(item, left, exit);
            left = after(item, left);
        }
    }

    private void textCapture(Expr.TextCapture text, List<BitSet> known, Exit exit) {
        String start = "start" + local();
        line("int " + start + " = at");
        match(text.body(), known, exit);
        line("nodes.captureText(" + owner.constants.slot(text.slot()) + ", " + start + ", at)");
    }

    private void ahead(Expr.Ahead ahead, Exit exit) {
        String matches = condition(ahead.body());
        when(ahead.negated() ? matches : "!(" + matches + ")", exit.here());
    }

    private void adjacent(Expr.Adjacent adjacent, List<BitSet> known, Exit exit) {
        if (!owner.plan.mayMatchNothing(adjacent)) {
            when("!tokens.isAdjacent(at)", exit.here());
            match(adjacent.body(), known, exit);
            return;
        }
        String hid = "hid" + local();
        line("boolean " + hid + " = hide(at)");
        line("at = " + owner.call(adjacent.body(), stem));
        line("reveal(" + hid + ")");
        when("at < 0", exit.afterCall());
    }

    /** The kinds that it accepts, if it is one token and always captures that in the same way. */
    private Optional<BitSet> tokenSet(Expr expr) {
        return isToken(expr) ? Optional.of(owner.lookahead.first(expr)) : Optional.empty();
    }

    static boolean isToken(Expr expr) {
        return switch (expr.tag()) {
            case TAKE, ANY -> true;
            case CHOICE -> expr.parts().stream().allMatch(option -> isToken(option) && slotOf(option) == slotOf(expr));
            case CALL, NATIVE, TRIVIA, SEQUENCE, REPEAT, TEXT_CAPTURE, AHEAD, ADJACENT, LAYOUT -> false;
        };
    }

    private static int slotOf(Expr token) {
        return token instanceof Expr.Choice choice ? slotOf(choice.options().get(0)) : Shapes.slotOf(token);
    }

    private void take(BitSet kinds, int slot, List<BitSet> known, Exit exit) {
        expect(kinds, known, exit);
        line(slot == Slot.NONE ? "at++" : "nodes.captureToken(" + owner.constants.slot(slot) + ", at++)");
    }

    /** If an expression is one token, tests for that without taking it, and returns the name of its slot. */
    Optional<String> expectToken(Expr expr, List<BitSet> known, Exit exit) {
        Optional<BitSet> kinds = tokenSet(expr);
        kinds.ifPresent(set -> expect(set, known, exit));
        return kinds.map(set -> owner.constants.slot(slotOf(expr)));
    }

    private void expect(BitSet kinds, List<BitSet> known, Exit exit) {
        if (!isSettled(kinds, known)) {
            when(owner.tests.test(0, kinds, false), exit.here());
        }
    }

    private static boolean isSettled(BitSet kinds, List<BitSet> known) {
        return !known.isEmpty() && known.get(0).stream().allMatch(kinds::get);
    }

    /** What is still known after an item has matched. */
    private static List<BitSet> after(Expr item, List<BitSet> known) {
        if (known.isEmpty()) {
            return known;
        }
        List<BitSet> rest = known.subList(1, known.size());
        return switch (item.tag()) {
            case AHEAD, TRIVIA -> known;
            case TAKE, ANY, CHOICE -> isToken(item) ? rest : List.of();
            case TEXT_CAPTURE -> isToken(((Expr.TextCapture) item).body()) ? rest : List.of();
            case CALL, NATIVE, SEQUENCE, REPEAT, ADJACENT, LAYOUT -> List.of();
        };
    }

    /**
     * Whether it matches for sure, so that nothing needs saving for a retreat. The code of any other expression has a way to
     * fail, without which javac would find the retreat unreachable.
     */
    boolean isSure(Expr expr, List<BitSet> known) {
        return switch (expr.tag()) {
            case TAKE, ANY, CHOICE ->
                expr.parts().stream().anyMatch(option -> isSure(option, List.of()))
                        || tokenSet(expr)
                                .filter(kinds -> isSettled(kinds, known))
                                .isPresent();
            case SEQUENCE -> areSure(expr.parts(), known);
            case TEXT_CAPTURE -> isSure(((Expr.TextCapture) expr).body(), known);
            case REPEAT -> ((Expr.Repeat) expr).count().min() == 0;
            case CALL, NATIVE, TRIVIA, AHEAD, ADJACENT, LAYOUT -> false;
        };
    }

    private boolean areSure(List<Expr> items, List<BitSet> known) {
        List<BitSet> left = known;
        for (Expr item : items) {
            if (!isSure(item, left)) {
                return false;
            }
            left = after(item, left);
        }
        return true;
    }

    /** Whether an expression would match at {@code at}. */
    private String condition(Expr expr) {
        if (expr instanceof Expr.Trivia trivia) {
            return "tokens.hasTrivia(at, " + owner.constants.kind(trivia.token()) + ")";
        }
        List<Expr> items = expr.asSequence();
        if (!items.isEmpty() && items.size() <= LONGEST_PEEK && items.stream().allMatch(MatcherBody::isToken)) {
            return String.join(
                    " && ", tests(items.stream().map(owner.lookahead::first).toList()));
        }
        List<String> tests = tests(start(expr));
        tests.add("ahead(nodes.mark(), at, " + owner.call(expr, stem) + ")");
        return String.join(" && ", tests);
    }

    /** What the next token must be for it to match: one set, or none if it may match nothing. */
    List<BitSet> start(Expr expr) {
        return owner.lookahead.isNullable(expr) ? List.of() : List.of(owner.lookahead.first(expr));
    }

    private List<String> tests(List<BitSet> sets) {
        List<String> tests = new ArrayList<>();
        sets.forEach(set -> tests.add(owner.tests.test(tests.size(), set, true)));
        return tests;
    }

    private void repeat(Expr body, Count count, Exit exit) {
        List<BitSet> known = start(body);
        if (!known.isEmpty() && !isSure(body, known)) {
            BitSet first = known.get(0);
            known = owner.seconds
                    .of(body, first)
                    .map(second -> List.of(first, second))
                    .filter(both -> isSure(body, both))
                    .orElse(known);
        }
        int id = local();
        String rounds = "rounds" + id;
        boolean once = count.equals(Count.OPTIONAL);
        boolean counted = !once && !count.equals(Count.ANY);
        List<String> guards = tests(known);
        if (counted) {
            line("int " + rounds + " = 0");
            if (!count.isLoop()) {
                guards.add(0, rounds + " < " + count.max());
            }
        }
        boolean sure = isSure(body, known);
        String guard = guards.isEmpty() ? "true" : String.join(" && ", guards);
        open((once ? (sure ? "" : "optional" + id + ": ") + "if (" : "while (") + guard + ")");
        if (!sure) {
            save(id);
            open("attempt" + id + ":");
        }
        match(body, known, sure ? exit : new Exit("attempt" + id));
        if (counted) {
            line(rounds + "++");
        }
        if (!sure) {
            line(once ? "break optional" + id : "continue");
            close();
            retreat(id);
            if (!once) {
                line("break");
            }
        }
        close();
        if (count.min() > 0) {
            when(rounds + " < " + count.min(), exit.here());
        }
    }

    /** Declares where an attempt starts. */
    void save(int id) {
        line("int start" + id + " = at, mark" + id + " = nodes.mark()");
    }

    /** Goes back to where an attempt started. */
    void retreat(int id) {
        line("at = retreat(at, start" + id + ", mark" + id + ")");
    }

    private void layout(Expr.Layout layout, Exit exit) {
        int id = local();
        line("int outer" + id + " = indent, column" + id + " = column(at, " + layout.deeper() + ")");
        when("column" + id + " == 0", exit.here());
        line("indent = column" + id);
        line("at = " + owner.call(layout.body(), stem));
        line("indent = outer" + id);
        when("at < 0", exit.afterCall());
    }
}
