package dev.ichor.processor.differential;

import dev.ichor.processor.differential.ReferenceCaptures.Captured;
import dev.ichor.processor.grammar.Level.Associativity;
import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.notation.syntax.Term;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One parse by the ll engine as the manual defines it. Each part hands its matches, in order, to what follows it, until
 * that says that the whole input has parsed. There is no look-ahead and no memo.
 */
final class ReferenceSearch extends ReferenceParse {
    /** A match of a rule, with the levels of the operators along its right edge. */
    private record Node(String dump, int to, List<Syntax.Precedence> edge) {}

    /** What an alternative has matched so far. */
    private record Progress(List<Captured> captures, List<Syntax.Precedence> edge) {
        Progress with(Optional<String> name, String dump) {
            return new Progress(
                    Stream.concat(captures.stream(), name.map(each -> new Captured(each, dump)).stream())
                            .toList(),
                    edge);
        }
    }

    /** An alternative: the references to its own rule at its two ends, and the node that stands for the first. */
    private record Attempt(
            Syntax.Branch branch,
            Optional<Term> first,
            Optional<Term> last,
            @Nullable Node seed) {}

    /** Takes the token after a match. */
    private interface Then extends BiPredicate<Integer, Progress> {}

    private String dump = "";

    ReferenceSearch(WrittenGrammar grammar, ReferenceLexer lexer, String text) {
        super(grammar, lexer, text);
    }

    @Override
    Optional<String> outcome() {
        boolean parses = extend(grammar.root(), 0, Optional.empty(), null, root -> {
            dump = root.dump();
            return take(ReferenceLexer.END, root.to()) != FAILED;
        });
        return steps > MOST_STEPS ? Optional.empty() : Optional.of(parses ? dump : error());
    }

    /** Matches a rule, or extends a match of it, as the right operand of an operator if that has a level. */
    private boolean extend(
            Syntax.Definition rule,
            int from,
            Optional<Syntax.Precedence> operator,
            @Nullable Node seed,
            Predicate<Node> then) {
        for (Syntax.Branch branch : rule.branches()) {
            Attempt attempt = new Attempt(
                    branch, ownReference(branch.body(), rule, true), ownReference(branch.body(), rule, false), seed);
            if (attempt.first.isPresent() != (seed != null)
                    || (seed != null && !mayExtend(rule, seed, operator, branch))) {
                continue;
            }
            Then extendFurther = (to, done) -> extend(
                    rule, from, operator, new Node(captures.dump(rule, branch, done.captures), to, done.edge), then);
            if (match(captures.explicit(branch), from, attempt, new Progress(List.of(), List.of()), extendFurther)) {
                return true;
            }
        }
        return seed != null && then.test(seed);
    }

    /** The operand must go to this operator, and not to the one before it; and each one inside must have won its own. */
    private static boolean mayExtend(
            Syntax.Definition rule, Node seed, Optional<Syntax.Precedence> operator, Syntax.Branch branch) {
        return branch.level().stream()
                .allMatch(level -> operator.stream().allMatch(before -> beats(rule, level, before, Associativity.RIGHT))
                        && seed.edge.stream().allMatch(inner -> beats(rule, inner, level, Associativity.LEFT)));
    }

    private static boolean beats(
            Syntax.Definition rule, Syntax.Precedence one, Syntax.Precedence other, Associativity onTie) {
        return one.number() > other.number() || (one.number() == other.number() && associativity(rule, one) == onTie);
    }

    private boolean match(Term term, int at, Attempt attempt, Progress done, Then then) {
        if (++steps > MOST_STEPS) {
            return true;
        } else if (term instanceof Term.Literal literal) {
            return take(lexer.kindOf(literal), at) != FAILED && then.test(at + 1, done);
        } else if (term instanceof Term.Name name) {
            return reference(name, Optional.empty(), at, attempt, done, then);
        } else if (term instanceof Term.Capture capture && capture.each()) {
            return reference((Term.Name) capture.body(), Optional.of(capture.name()), at, attempt, done, then);
        } else if (term instanceof Term.Capture capture) {
            Then keep = (to, more) -> then.test(to, more.with(Optional.of(capture.name()), quote(at, to)));
            return match(capture.body(), at, attempt, done, keep);
        } else if (term instanceof Term.Repeat repeat) {
            return repeat(repeat, 0, at, attempt, done, then);
        } else if (term instanceof Term.Choice choice) {
            return choice.options().stream().anyMatch(option -> match(option, at, attempt, done, then));
        }
        return sequence(((Term.Sequence) term).items(), at, attempt, done, then);
    }

    private boolean sequence(List<Term> items, int at, Attempt attempt, Progress done, Then then) {
        if (items.isEmpty()) {
            return then.test(at, done);
        }
        Then rest = (to, more) -> sequence(items.subList(1, items.size()), to, attempt, more, then);
        return match(items.get(0), at, attempt, done, rest);
    }

    private boolean repeat(Term.Repeat repeat, int times, int at, Attempt attempt, Progress done, Then then) {
        Then again = (to, more) -> repeat(repeat, times + 1, to, attempt, more, then);
        return (times < repeat.count().max() && match(repeat.body(), at, attempt, done, again))
                || (times >= repeat.count().min() && then.test(at, done));
    }

    private boolean reference(
            Term.Name name, Optional<String> under, int at, Attempt attempt, Progress done, Then then) {
        if (name.isToken()) {
            boolean takes = softWords(name.text()).contains(tokens.get(at).kind()) || take(name.text(), at) != FAILED;
            return takes && then.test(at + 1, done.with(under, quote(at, at + 1)));
        } else if (attempt.seed != null && attempt.first.equals(Optional.of(name))) {
            return then.test(attempt.seed.to, done.with(under, attempt.seed.dump));
        }
        Optional<Syntax.Precedence> operator =
                attempt.branch.level().filter(any -> attempt.last.equals(Optional.of(name)));
        return extend(grammar.definition(name.text()), at, operator, null, node -> {
            List<Syntax.Precedence> edge = operator.isEmpty()
                    ? List.of()
                    : Stream.concat(operator.stream(), node.edge.stream()).toList();
            return then.test(node.to, new Progress(done.with(under, node.dump).captures, edge));
        });
    }
}
