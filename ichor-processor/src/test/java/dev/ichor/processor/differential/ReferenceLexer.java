package dev.ichor.processor.differential;

import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.runtime.text.Quoting;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Tokens as the manual defines them: at each place it tries every candidate. */
final class ReferenceLexer {
    static final String END = "end of input";
    static final String INVALID = "no token";

    /** A token of the stream, with the kinds of the trivia before it. */
    record Lexeme(String kind, int start, int end, List<String> trivia) {}

    private final WrittenGrammar grammar;

    /** The kind of each literal that a rule holds or a token stands for, by {@link #key}. */
    private final Map<String, String> literalKinds = new LinkedHashMap<>();

    /** In tie order. */
    private final Map<String, Term> candidates = new LinkedHashMap<>();

    ReferenceLexer(WrittenGrammar grammar) {
        this.grammar = grammar;
        for (String token : grammar.definedTokens()) {
            if (grammar.spelling(token) instanceof Term.Literal literal) {
                literalKinds.putIfAbsent(key(literal), token);
            }
        }
        grammar.keywords()
                .forEach(keyword -> literalKinds.putIfAbsent(
                        key(keyword.text()), keyword.target().text()));
        Set<String> named = new HashSet<>(grammar.skipped());
        grammar.syntax
                .pragmas(Syntax.Keywords.class)
                .forEach(pragma -> named.add(pragma.base().text()));
        grammar.syntax.rules().stream().flatMap(rule -> within(rule.body())).forEach(term -> {
            if (term instanceof Term.Name name) {
                named.add(name.text());
            } else if (term instanceof Term.Literal literal) {
                // The key keeps 'a' and 'a'i apart, which are shown alike.
                literalKinds.putIfAbsent(key(literal), key(literal));
                candidates.putIfAbsent(kindOf(literal), literal);
            }
        });
        grammar.definedTokens().stream()
                .filter(named::contains)
                .forEach(token -> candidates.putIfAbsent(token, grammar.spelling(token)));
    }

    String kindOf(Term.Literal literal) {
        return literalKinds.getOrDefault(key(literal), key(literal));
    }

    /** A kind as an expected set shows it. */
    String show(String kind) {
        if (kind.equals(END)) {
            return END;
        }
        Term body = kind.contains("\"") ? candidates.get(kind) : grammar.spelling(kind);
        return body instanceof Term.Literal literal ? Quoting.quote(literal.text()) : kind;
    }

    /** The last lexeme is the end of the input, or the place at which nothing matches. */
    List<Lexeme> lex(String text) {
        List<Lexeme> stream = new ArrayList<>();
        List<String> trivia = new ArrayList<>();
        int start = text.startsWith("\uFEFF") ? 1 : 0;
        while (start < text.length()) {
            String best = INVALID;
            int end = start;
            for (Map.Entry<String, Term> candidate : candidates.entrySet()) {
                int reached = scan(candidate.getValue(), text, start);
                if (reached > end) {
                    best = candidate.getKey();
                    end = reached;
                }
            }
            if (grammar.skipped().contains(best)) {
                trivia.add(best);
            } else {
                stream.add(new Lexeme(keywordOr(best, text.substring(start, end)), start, end, trivia));
                trivia = new ArrayList<>();
            }
            if (best.equals(INVALID)) {
                return stream;
            }
            start = end;
        }
        stream.add(new Lexeme(END, start, start, trivia));
        return stream;
    }

    private String keywordOr(String kind, String text) {
        return grammar.syntax.pragmas(Syntax.Keywords.class).stream()
                .filter(pragma -> pragma.base().text().equals(kind))
                .flatMap(pragma -> pragma.entries().stream())
                .filter(keyword -> scan(keyword.text(), text, 0) == text.length())
                .map(keyword -> keyword.target().text())
                .findFirst()
                .orElse(kind);
    }

    /** Returns the offset after a match, or -1. */
    private int scan(Term term, String text, int at) {
        if (term instanceof Term.Literal literal) {
            return scanLiteral(literal, text, at);
        } else if (term instanceof Term.Any || term instanceof Term.Chars) {
            boolean fits = at < text.length()
                    && (!(term instanceof Term.Chars chars) || chars.set().contains(text.codePointAt(at)));
            return fits ? text.offsetByCodePoints(at, 1) : -1;
        } else if (term instanceof Term.Name name) {
            return scan(grammar.spelling(name.text()), text, at);
        } else if (term instanceof Term.Choice choice) {
            return choice.options().stream()
                    .mapToInt(option -> scan(option, text, at))
                    .filter(end -> end >= 0)
                    .findFirst()
                    .orElse(-1);
        } else if (term instanceof Term.Ahead ahead) {
            return (scan(ahead.body(), text, at) >= 0) != ahead.negated() ? at : -1;
        } else if (term instanceof Term.Separated list) {
            return scan(WrittenGrammar.spelledOut(list), text, at);
        }
        int end = at;
        if (term instanceof Term.Repeat repeat) {
            for (int times = 0; times < repeat.count().max(); times++) {
                int next = scan(repeat.body(), text, end);
                if (next < 0) {
                    return times < repeat.count().min() ? -1 : end;
                }
                end = next;
            }
            return end;
        }
        for (Term part : term.parts()) {
            end = end < 0 ? end : scan(part, text, end);
        }
        return end;
    }

    private int scanLiteral(Term.Literal literal, String text, int at) {
        int end = at;
        for (int wanted : literal.text().codePoints().toArray()) {
            int found = end < text.length() ? text.codePointAt(end) : -1;
            boolean otherCase = found == Character.toLowerCase(wanted) || found == Character.toUpperCase(wanted);
            if (found != wanted && !(otherCase && grammar.ignoresCase(literal))) {
                return -1;
            }
            end += Character.charCount(found);
        }
        return end;
    }

    private String key(Term.Literal literal) {
        String lower = literal.text().toLowerCase(Locale.ROOT);
        boolean hasCase = !lower.equals(literal.text().toUpperCase(Locale.ROOT));
        return hasCase && grammar.ignoresCase(literal) ? Quoting.quote(lower) + "i" : Quoting.quote(literal.text());
    }

    private static Stream<Term> within(Term term) {
        return Stream.concat(Stream.of(term), term.parts().stream().flatMap(ReferenceLexer::within));
    }
}
