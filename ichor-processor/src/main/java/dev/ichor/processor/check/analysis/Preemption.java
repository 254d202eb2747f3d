package dev.ichor.processor.check.analysis;

import dev.ichor.processor.check.analysis.Outline.Ahead;
import dev.ichor.processor.check.analysis.Outline.Either;
import dev.ichor.processor.check.analysis.Outline.Loop;
import dev.ichor.processor.check.analysis.Outline.One;
import dev.ichor.processor.check.analysis.Outline.Reference;
import dev.ichor.processor.check.analysis.Outline.Row;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Proves that one outline matches wherever another does, by the rules of ordered choice. The question is undecidable
 * (Ford, "Parsing expression grammars", 2004), so after a few steps the answer is no: a warning is never a guess.
 */
public final class Preemption {
    private static final int STEPS_FOR_ONE = 150;

    /** What remains to be matched: the items from an index on, and then more. */
    private record Rest(
            List<Outline> items, int index, @Nullable Rest more) {
        static @Nullable Rest of(List<Outline> items, @Nullable Rest more) {
            return items.isEmpty() ? more : new Rest(items, 0, more);
        }

        Outline head() {
            return items.get(index);
        }

        @Nullable
        Rest tail() {
            return index + 1 < items.size() ? new Rest(items, index + 1, more) : more;
        }

        @Nullable
        Rest replacingHead(Outline... by) {
            return of(List.of(by), tail());
        }
    }

    private final Outlines outlines;
    private long stepsForAll = 5_000_000;
    private int steps;

    public Preemption(Outlines outlines) {
        this.outlines = outlines;
    }

    /** Whether {@code first} is sure to match at each place where {@code second} matches. */
    public boolean preempts(Outline first, Outline second) {
        steps = STEPS_FOR_ONE;
        return preempts(Rest.of(List.of(first), null), Rest.of(List.of(second), null));
    }

    public boolean isExhausted() {
        return stepsForAll <= 0;
    }

    private boolean step() {
        return stepsForAll-- > 0 && steps-- > 0;
    }

    private boolean preempts(@Nullable Rest first, @Nullable Rest second) {
        if (first == null || !step()) {
            return first == null;
        }
        Outline a = first.head();
        if (a instanceof Row row) {
            return preempts(Rest.of(row.items(), first.tail()), second);
        } else if (second == null) {
            return cannotFail(first);
        }
        Outline b = second.head();
        if (b instanceof Row row) {
            return preempts(first, Rest.of(row.items(), second.tail()));
        } else if (a instanceof One x && b instanceof One y) {
            stepsForAll -= x.set().ranges().size() + y.set().ranges().size();
            return !y.set().isEmpty()
                    && x.set().contains(y.set().ranges().get(0).first())
                    && x.set().containsAll(y.set())
                    && preempts(first.tail(), second.tail());
        } else if (same(a, b)) {
            return preempts(first.tail(), second.tail());
        } else if (b instanceof Ahead) {
            // Without its predicate the second matches in more places, never in fewer.
            return preempts(first, second.tail());
        } else if (a instanceof Reference reference) {
            return preempts(first.replacingHead(outlines.expand(reference)), second);
        } else if (b instanceof Reference reference) {
            return preempts(first, second.replacingHead(outlines.expand(reference)));
        } else if (b instanceof Either either) {
            return either.options().stream().allMatch(option -> preempts(first, second.replacingHead(option)));
        } else if (b instanceof Loop loop) {
            return preempts(first, Rest.of(List.of(loop.body()), null))
                    && (loop.count().min() > 0 || preempts(first, second.tail()));
        }
        // Where a choice or a loop ends is not known, so nothing that can fail may follow it.
        return cannotFail(first.tail()) && startsWell(a, second);
    }

    private boolean startsWell(Outline first, Rest second) {
        if (first instanceof Loop loop) {
            return loop.count().min() == 0
                    || (loop.count().min() == 1 && preempts(Rest.of(List.of(loop.body()), null), second));
        } else if (first instanceof Either either) {
            for (int i = 0; i < either.options().size() && steps > 0; i++) {
                if (step() && preempts(Rest.of(List.of(either.options().get(i)), null), second)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean cannotFail(@Nullable Rest rest) {
        for (Rest at = rest; at != null; at = at.tail()) {
            if (!cannotFail(at.head())) {
                return false;
            }
        }
        return true;
    }

    private boolean cannotFail(Outline outline) {
        if (!step()) {
            return false;
        } else if (outline instanceof Reference reference) {
            return cannotFail(outlines.expand(reference));
        } else if (outline instanceof Row row) {
            return cannotFail(Rest.of(row.items(), null));
        } else if (outline instanceof Either either) {
            return cannotFail(either.options().get(either.options().size() - 1));
        }
        return outline instanceof Loop loop && loop.count().min() == 0;
    }

    private boolean same(Outline a, Outline b) {
        if (a instanceof Loop x && b instanceof Loop y) {
            return x.count().equals(y.count()) && same(List.of(x.body()), List.of(y.body()));
        } else if (a instanceof Ahead x && b instanceof Ahead y) {
            return x.negated() == y.negated() && same(List.of(x.body()), List.of(y.body()));
        } else if (a instanceof Either x && b instanceof Either y) {
            return same(x.options(), y.options());
        } else if (a instanceof Row x && b instanceof Row y) {
            return same(x.items(), y.items());
        }
        return (a instanceof One || a instanceof Reference) && a.equals(b);
    }

    private boolean same(List<Outline> a, List<Outline> b) {
        boolean same = a.size() == b.size();
        for (int i = 0; same && i < a.size(); i++) {
            same = step() && same(a.get(i), b.get(i));
        }
        return same;
    }
}
