package dev.ichor.processor.differential;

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

/** What the naive parsers share: the tokens, and the books on what was expected where. */
abstract class ReferenceParse {
    static final int FAILED = -1;
    static final int MOST_STEPS = 200_000;

    final WrittenGrammar grammar;
    final ReferenceLexer lexer;
    final ReferenceCaptures captures;
    final String text;
    final List<Lexeme> tokens;
    final Set<String> expected = new HashSet<>();
    int furthest;
    int predicates;
    int hidden = FAILED;
    int steps;

    ReferenceParse(WrittenGrammar grammar, ReferenceLexer lexer, String text) {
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
    abstract Optional<String> outcome();

    static Associativity associativity(Syntax.Definition rule, Syntax.Precedence level) {
        return rule.branches().stream()
                .flatMap(branch -> branch.level().stream())
                .filter(other -> other.number() == level.number())
                .flatMap(other -> other.associativity().stream())
                .findFirst()
                .orElse(Associativity.LEFT);
    }

    static Optional<Term> ownReference(Term term, Syntax.Definition rule, boolean atStart) {
        List<Term> parts = term.parts();
        boolean namesIt = term instanceof Term.Capture && !(parts.get(0) instanceof Term.Sequence);
        if (namesIt || term instanceof Term.Adjacent || (term instanceof Term.Sequence && !parts.isEmpty())) {
            return ownReference(parts.get(atStart ? 0 : parts.size() - 1), rule, atStart);
        }
        return Optional.of(term)
                .filter(each -> each instanceof Term.Name name
                        && name.text().equals(rule.name().text()));
    }

    List<String> softWords(String token) {
        return grammar.syntax.pragmas(Syntax.Soft.class).stream()
                .filter(soft -> soft.base().text().equals(token))
                .flatMap(soft -> soft.words().stream())
                .map(word -> lexer.kindOf((Term.Literal) word))
                .toList();
    }

    int take(String kind, int at) {
        if (test(at != hidden && tokens.get(at).kind().equals(kind), at)) {
            return at + 1;
        }
        if (predicates == 0 && at == furthest && at != hidden) {
            expected.add(kind);
        }
        return FAILED;
    }

    boolean test(boolean holds, int at) {
        if (!holds && predicates == 0 && at > furthest) {
            furthest = at;
            expected.clear();
        }
        return holds;
    }

    String quote(int from, int to) {
        return Quoting.quote(
                from < to
                        ? text.substring(
                                tokens.get(from).start(), tokens.get(to - 1).end())
                        : "");
    }

    String error() {
        Set<String> shown = new TreeSet<>();
        for (String kind : expected) {
            if (expected.stream().noneMatch(other -> softWords(other).contains(kind))) {
                shown.add(lexer.show(kind));
            }
        }
        int offset = tokens.get(furthest).start();
        return ("error " + linesBefore(offset).length + ":" + column(offset) + " " + String.join(" ", shown)).strip();
    }

    int column(int offset) {
        String[] lines = linesBefore(offset);
        return (int) lines[lines.length - 1].codePoints().count() + 1;
    }

    String[] linesBefore(int offset) {
        // The line has not ended between its CR and its LF.
        String before =
                text.startsWith("\r\n", offset - 1) ? text.substring(0, offset - 1) + " " : text.substring(0, offset);
        return before.replaceFirst("^\uFEFF", "").split("\r\n|\r|\n", -1);
    }
}
