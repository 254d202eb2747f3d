package dev.ichor.processor.emit.peg;

import dev.ichor.processor.emit.peg.MatcherBody.Exit;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.peg.ChoiceTable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Writes an ordered choice: a switch on the next token, or a chain of tests. Where several options are left, the second
 * token is asked too, and only an option that has a rival saves its start for a retreat.
 */
final class MatcherChoice {
    private final MatcherClass owner;
    private final MatcherBody body;
    private final List<? extends Option> options;
    private final List<Expr> exprs;
    private final Exit exit;

    /** The statement that leaves the choice after an option has matched; empty if options return. */
    private final Optional<String> done;

    private final Optional<ChoiceTable> dispatch;
    private boolean leavesEarly;

    /** One option, with what surrounds its expression. */
    interface Option {
        Expr expr();

        /** What has to hold, apart from the tokens, for it to be tried. */
        default List<String> guards() {
            return List.of();
        }

        /** Writes it, given the writer of its expression, what dispatch has settled, and where a failure goes. */
        default void write(Runnable expr, List<BitSet> known, Exit failure) {
            expr.run();
        }
    }

    private MatcherChoice(
            MatcherClass owner, MatcherBody body, List<? extends Option> options, Exit exit, Optional<String> done) {
        this.owner = owner;
        this.body = body;
        this.options = options;
        this.exprs = options.stream().map(Option::expr).toList();
        this.exit = exit;
        this.done = done;
        this.dispatch = owner.sizes.switchOf(exprs);
    }

    /** Writes a choice after which the method goes on. */
    static void nested(MatcherClass owner, MatcherBody body, List<Expr> exprs, Exit exit) {
        String label = "choice" + body.local();
        List<Option> options = exprs.stream().<Option>map(expr -> () -> expr).toList();
        MatcherChoice choice = new MatcherChoice(owner, body, options, exit, Optional.of("break " + label));
        body.labelled(label, () -> {
            choice.write();
            return choice.leavesEarly;
        });
    }

    /** Writes a choice that ends its method, and whose options return. */
    static void last(MatcherClass owner, MatcherBody body, List<? extends Option> options) {
        body.reserve(options.stream().map(Option::expr).toList());
        new MatcherChoice(owner, body, options, Exit.METHOD, Optional.empty()).write();
    }

    private void write() {
        if (dispatch.isEmpty()) {
            inTurn(IntStream.range(0, options.size()).boxed().toList(), List.of());
            return;
        }
        body.open("switch (kinds[at])");
        for (ChoiceTable.Case each : dispatch.get().cases()) {
            body.openCase(each.kinds());
            inTurn(each.options(), List.of(each.kinds()));
            body.close();
        }
        body.open("default ->");
        inTurn(dispatch.get().otherwise(), List.of());
        body.close();
        body.close();
    }

    private void inTurn(List<Integer> indexes, List<BitSet> settled) {
        if (indexes.isEmpty()) {
            body.line(exit.here());
        }
        for (int i = 0; i < indexes.size(); i++) {
            int index = indexes.get(i);
            Expr expr = exprs.get(index);
            List<Integer> rest = indexes.subList(i + 1, indexes.size());
            List<String> guards = new ArrayList<>(options.get(index).guards());
            if (rest.isEmpty()) {
                if (!guards.isEmpty()) {
                    body.when("!(" + String.join(" && ", guards) + ")", exit.here());
                }
                write(index, settled, exit);
                return;
            }
            List<BitSet> known = new ArrayList<>(settled.isEmpty() ? body.start(expr) : settled);
            if (settled.isEmpty() && !known.isEmpty()) {
                guards.add(0, owner.tests.test(0, known.get(0), true));
            }
            boolean rivalled = known.isEmpty() || rest.stream().anyMatch(other -> mayStart(other, known.get(0)));
            if (rivalled && !known.isEmpty()) {
                owner.seconds.of(expr, known.get(0)).ifPresent(second -> {
                    guards.add(owner.tests.test(1, second, true));
                    known.add(second);
                });
            }
            boolean retreats = rivalled && !body.isSure(expr, known);
            if (guards.isEmpty() && !retreats) {
                write(index, known, exit);
                return;
            }
            attempt(index, guards, known, retreats);
        }
    }

    private boolean mayStart(int option, BitSet kinds) {
        return body.start(exprs.get(option)).stream().allMatch(kinds::intersects);
    }

    private void attempt(int index, List<String> guards, List<BitSet> known, boolean retreats) {
        int id = body.local();
        if (!guards.isEmpty()) {
            body.open("if (" + String.join(" && ", guards) + ")");
        }
        if (retreats) {
            body.save(id);
            body.open("attempt" + id + ":");
        }
        write(index, known, retreats ? new Exit("attempt" + id) : exit);
        done.ifPresent(body::line);
        leavesEarly = true;
        if (retreats) {
            body.close();
            body.retreat(id);
        }
        if (!guards.isEmpty()) {
            body.close();
        }
    }

    private void write(int index, List<BitSet> known, Exit failure) {
        Expr expr = exprs.get(index);
        boolean shared = dispatch.filter(cases -> cases.uses(index) > 1).isPresent()
                && owner.sizes.of(expr) > MatcherSizes.LARGEST_COPIED;
        options.get(index)
                .write(
                        shared ? () -> body.call(expr, failure) : () -> body.match(expr, known, failure),
                        known,
                        failure);
    }
}
