package dev.ichor.processor.differential;

import dev.ichor.processor.differential.ReferenceCaptures.Captured;
import dev.ichor.processor.differential.ReferenceLexer.Lexeme;
import dev.ichor.processor.grammar.Level.Associativity;
import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.notation.syntax.Term;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One parse by the peg engine as the manual defines it: plain recursion, with no dispatch and no memo. */
final class ReferencePeg extends ReferenceParse {
    /**
     * A match of a rule.
     *
     * @param barred the nonassoc levels along its right edge, whose operators may not follow
     */
    private record Node(String dump, int to, Set<Integer> barred) {}

    /** An alternative that is being matched. */
    private static final class Attempt {
        final List<Captured> captures = new ArrayList<>();
        final Set<Integer> barred = new HashSet<>();
        Optional<Syntax.Precedence> level = Optional.empty();

        // The references to its own rule at its two ends, and the node that stands for the first.
        Optional<Term> first = Optional.empty();
        Optional<Term> last = Optional.empty();

        @Nullable
        Node seed;
    }

    ReferencePeg(WrittenGrammar grammar, ReferenceLexer lexer, String text) {
        super(grammar, lexer, text);
    }

    @Override
    Optional<String> outcome() {
        Node root = rule(grammar.root(), 0, 0, Optional.empty());
        String outcome = root != null && take(ReferenceLexer.END, root.to()) != FAILED ? root.dump() : error();
        return steps > MOST_STEPS ? Optional.empty() : Optional.of(outcome);
    }

    /** Matches a rule, as the last operand of an operator if that has a level. */
    private @Nullable Node rule(Syntax.Definition rule, int from, int indent, Optional<Syntax.Precedence> operator) {
        Node node = null;
        for (Node longer = extend(rule, from, indent, operator, null); longer != null; ) {
            node = longer;
            longer = extend(rule, from, indent, operator, node);
        }
        return node;
    }

    /** The first alternative that matches: one that starts with the rule if there is a seed, else one that does not. */
    private @Nullable Node extend(
            Syntax.Definition rule, int from, int indent, Optional<Syntax.Precedence> operator, @Nullable Node seed) {
        for (Syntax.Branch branch : rule.branches()) {
            Attempt attempt = new Attempt();
            attempt.first = ownReference(branch.body(), rule, true);
            attempt.last = ownReference(branch.body(), rule, false);
            attempt.level = branch.level();
            attempt.seed = seed;
            if (attempt.first.isPresent() != (seed != null)
                    || (seed != null && !mayExtend(rule, seed, operator, branch))) {
                continue;
            }
            int to = match(captures.explicit(branch), from, indent, attempt);
            if (to != FAILED) {
                if (attempt.last.isPresent()) {
                    branch.level()
                            .filter(level -> associativity(rule, level) == Associativity.NONE)
                            .ifPresent(level -> attempt.barred.add(level.number()));
                }
                return new Node(captures.dump(rule, branch, attempt.captures), to, attempt.barred);
            }
        }
        return null;
    }

    private static boolean mayExtend(
            Syntax.Definition rule, Node seed, Optional<Syntax.Precedence> operator, Syntax.Branch branch) {
        if (branch.level().isEmpty()) {
            return true;
        }
        Syntax.Precedence level = branch.level().get();
        int floor = operator.map(Syntax.Precedence::number).orElse(Integer.MIN_VALUE);
        return !seed.barred().contains(level.number())
                && (level.number() > floor
                        || (level.number() == floor && associativity(rule, level) == Associativity.RIGHT));
    }

    /** Returns the token after a match. A failure leaves no captures behind. */
    private int match(Term term, int at, int indent, Attempt attempt) {
        int mark = attempt.captures.size();
        int to = ++steps > MOST_STEPS ? FAILED : step(term, at, indent, attempt);
        if (to == FAILED || term instanceof Term.Ahead) {
            attempt.captures.subList(mark, attempt.captures.size()).clear();
        }
        return to;
    }

    private int step(Term term, int at, int indent, Attempt attempt) {
        Lexeme next = tokens.get(at);
        if (term instanceof Term.Literal literal) {
            return take(lexer.kindOf(literal), at);
        } else if (term instanceof Term.Any) {
            boolean seen =
                    at < tokens.size() - 1 && (predicates > 0 || !next.kind().equals(ReferenceLexer.INVALID));
            return test(seen && at != hidden, at) ? at + 1 : FAILED;
        } else if (term instanceof Term.Name name) {
            return reference(name, Optional.empty(), at, indent, attempt);
        } else if (term instanceof Term.Capture capture && capture.each()) {
            return reference((Term.Name) capture.body(), Optional.of(capture.name()), at, indent, attempt);
        } else if (term instanceof Term.Capture capture) {
            int to = match(capture.body(), at, indent, attempt);
            attempt.captures.add(new Captured(capture.name(), quote(at, to)));
            return to;
        } else if (term instanceof Term.Ahead ahead) {
            predicates++;
            boolean matches = match(ahead.body(), at, indent, attempt) != FAILED;
            predicates--;
            return test(matches != ahead.negated(), at) ? at : FAILED;
        } else if (term instanceof Term.Adjacent adjacent) {
            boolean holds = captures.isSkipped(adjacent.body()) || next.trivia().isEmpty();
            if (holds
                    || (adjacent.body() instanceof Term.Sequence empty
                            && empty.items().isEmpty())) {
                return test(holds, at) ? match(adjacent.body(), at, indent, attempt) : FAILED;
            }
            int outer = hidden;
            hidden = at;
            int to = match(adjacent.body(), at, indent, attempt);
            hidden = outer;
            return to;
        } else if (term instanceof Term.Layout layout) {
            int column = column(next.start());
            boolean fits = layout.deeper() ? column > indent : column == Math.max(indent, 1);
            return test(fits && !next.kind().equals(ReferenceLexer.END), at)
                    ? match(layout.body(), at, column, attempt)
                    : FAILED;
        } else if (term instanceof Term.Repeat repeat) {
            return repeat(repeat, at, indent, attempt);
        } else if (term instanceof Term.Choice choice) {
            return choice.options().stream()
                    .mapToInt(option -> match(option, at, indent, attempt))
                    .filter(to -> to != FAILED)
                    .findFirst()
                    .orElse(FAILED);
        }
        int to = at;
        for (Term item : ((Term.Sequence) term).items()) {
            to = to == FAILED ? FAILED : match(item, to, indent, attempt);
        }
        return to;
    }

    private int repeat(Term.Repeat repeat, int at, int indent, Attempt attempt) {
        if (captures.isSkipped(repeat.body())) {
            return repeat.count().min() == 0 ? at : match(repeat.body(), at, indent, attempt);
        }
        int to = at;
        for (int times = 0; times < repeat.count().max(); times++) {
            int next = match(repeat.body(), to, indent, attempt);
            if (next == FAILED) {
                return times < repeat.count().min() ? FAILED : to;
            }
            to = next;
        }
        return to;
    }

    private int reference(Term.Name name, Optional<String> under, int at, int indent, Attempt attempt) {
        if (captures.isSkipped(name)) {
            return test(tokens.get(at).trivia().contains(name.text()), at) ? at : FAILED;
        }
        if (name.isToken()) {
            int to = at != hidden
                            && softWords(name.text()).contains(tokens.get(at).kind())
                    ? at + 1
                    : take(name.text(), at);
            under.ifPresent(capture -> attempt.captures.add(new Captured(capture, quote(at, to))));
            return to;
        }
        boolean isLast = attempt.last.equals(Optional.of(name));
        Node node = attempt.first.equals(Optional.of(name))
                ? attempt.seed
                : rule(grammar.definition(name.text()), at, indent, isLast ? attempt.level : Optional.empty());
        if (node == null) {
            return FAILED;
        }
        if (isLast) {
            attempt.barred.addAll(node.barred());
        }
        under.ifPresent(capture -> attempt.captures.add(new Captured(capture, node.dump())));
        return node.to();
    }
}
