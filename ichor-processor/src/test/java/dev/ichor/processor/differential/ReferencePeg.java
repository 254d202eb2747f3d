package dev.ichor.processor.differential;

import dev.ichor.processor.differential.ReferenceCaptures.Captured;
import dev.ichor.processor.differential.ReferenceLexer.Lexeme;
import dev.ichor.processor.grammar.Level.Associativity;
import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.runtime.text.Quoting;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** One parse by the peg engine as the manual defines it: plain recursion, with no dispatch and no memo. */
final class ReferencePeg {
    private static final int FAILED = -1;
    private static final int MOST_STEPS = 200_000;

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

    private final WrittenGrammar grammar;
    private final ReferenceLexer lexer;
    private final ReferenceCaptures captures;
    private final String text;
    private final List<Lexeme> tokens;
    private final Set<String> expected = new HashSet<>();
    private int furthest;
    private int predicates;
    private int hidden = FAILED;
    private int steps;

    ReferencePeg(WrittenGrammar grammar, ReferenceLexer lexer, String text) {
        this.grammar = grammar;
        this.lexer = lexer;
        this.captures = new ReferenceCaptures(grammar);
        this.text = text;
        this.tokens = new ArrayList<>(lexer.lex(text));
        // A predicate may go past text that is no token.
        if (tokens.get(tokens.size() - 1).kind().equals(ReferenceLexer.INVALID)) {
            tokens.add(new Lexeme(ReferenceLexer.END, text.length(), text.length(), List.of()));
        }
    }

    /** The dump or the error, worded as in the conformance cases; empty if backtracking takes too long. */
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

    private static Associativity associativity(Syntax.Definition rule, Syntax.Precedence level) {
        return rule.branches().stream()
                .flatMap(branch -> branch.level().stream())
                .filter(other -> other.number() == level.number())
                .flatMap(other -> other.associativity().stream())
                .findFirst()
                .orElse(Associativity.LEFT);
    }

    private static Optional<Term> ownReference(Term term, Syntax.Definition rule, boolean atStart) {
        List<Term> parts = term.parts();
        boolean namesIt = term instanceof Term.Capture && !(parts.get(0) instanceof Term.Sequence);
        if (namesIt || term instanceof Term.Adjacent || (term instanceof Term.Sequence && !parts.isEmpty())) {
            return ownReference(parts.get(atStart ? 0 : parts.size() - 1), rule, atStart);
        }
        return Optional.of(term)
                .filter(each -> each instanceof Term.Name name
                        && name.text().equals(rule.name().text()));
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

    private List<String> softWords(String token) {
        return grammar.syntax.pragmas(Syntax.Soft.class).stream()
                .filter(soft -> soft.base().text().equals(token))
                .flatMap(soft -> soft.words().stream())
                .map(lexer::kindOf)
                .toList();
    }

    private int take(String kind, int at) {
        if (test(at != hidden && tokens.get(at).kind().equals(kind), at)) {
            return at + 1;
        }
        if (predicates == 0 && at == furthest && at != hidden) {
            expected.add(kind);
        }
        return FAILED;
    }

    private boolean test(boolean holds, int at) {
        if (!holds && predicates == 0 && at > furthest) {
            furthest = at;
            expected.clear();
        }
        return holds;
    }

    private String quote(int from, int to) {
        return Quoting.quote(
                from < to
                        ? text.substring(
                                tokens.get(from).start(), tokens.get(to - 1).end())
                        : "");
    }

    private String error() {
        Set<String> shown = new TreeSet<>();
        for (String kind : expected) {
            if (expected.stream().noneMatch(other -> softWords(other).contains(kind))) {
                shown.add(lexer.show(kind));
            }
        }
        int offset = tokens.get(furthest).start();
        return ("error " + linesBefore(offset).length + ":" + column(offset) + " " + String.join(" ", shown)).strip();
    }

    private int column(int offset) {
        String[] lines = linesBefore(offset);
        return (int) lines[lines.length - 1].codePoints().count() + 1;
    }

    private String[] linesBefore(int offset) {
        return text.substring(0, offset).replaceFirst("^\uFEFF", "").split("\r\n|\r|\n", -1);
    }
}
