package dev.ichor.processor.emit.lexer;

import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Pattern;
import dev.ichor.processor.grammar.TokenDef;
import dev.ichor.processor.grammar.chars.CodePointSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** The rules for tokens, followed to the letter and with no thought of speed. */
final class NaiveLexer {
    private final Grammar grammar;
    private final String text;

    /** What the token that is being matched remembers. */
    private Map<Integer, String> remembered = Map.of();

    /** A token with its final kind, and what it hands on. */
    record Found(TokenDef kind, int end, Map<Integer, String> remembered) {}

    NaiveLexer(Grammar grammar, String text) {
        this.grammar = grammar;
        this.text = text;
    }

    /** Returns each token and trivia as its kind and end, or just the offset at which nothing matches. */
    List<String> tokens() {
        List<String> tokens = new ArrayList<>();
        for (int start = 0; start < text.length(); ) {
            Optional<Found> found = longest(start, token -> true, Map.of());
            if (found.isEmpty()) {
                return List.of("error " + start);
            }
            start = found.get().end();
            tokens.add((found.get().kind().skipped() ? "trivia " : "")
                    + found.get().kind().name() + " " + start);
        }
        return tokens;
    }

    Optional<Found> longest(int start, Predicate<TokenDef> tried, Map<Integer, String> handed) {
        Optional<Found> best = Optional.empty();
        for (int candidate : grammar.lexicon().candidates()) {
            remembered = handed;
            int end = tried.test(grammar.token(candidate)) ? body(candidate, start) : -1;
            if (end > best.map(Found::end).orElse(start)) {
                best = Optional.of(new Found(keyword(grammar.token(candidate), start, end), end, remembered));
            }
        }
        return best;
    }

    private TokenDef keyword(TokenDef token, int start, int end) {
        return token.keywords().stream()
                .filter(keyword -> match(keyword.text(), start) == end)
                .map(keyword -> grammar.token(keyword.target()))
                .findFirst()
                .orElse(token);
    }

    private int body(int token, int at) {
        return match(grammar.token(token).body().orElseThrow(), at);
    }

    private int match(Pattern pattern, int start) {
        Map<Integer, String> before = remembered;
        int end = attempt(pattern, start);
        if (end < 0 || pattern instanceof Pattern.Ahead) {
            remembered = before;
        }
        return end;
    }

    private int attempt(Pattern pattern, int start) {
        int at = start;
        if (at < 0) {
            return -1;
        } else if (pattern instanceof Pattern.Literal literal) {
            for (CodePointSet step : literal.steps()) {
                at = match(new Pattern.Chars(step, literal.place()), at);
            }
        } else if (pattern instanceof Pattern.Chars chars) {
            at = at < text.length() && chars.set().contains(text.codePointAt(at)) ? text.offsetByCodePoints(at, 1) : -1;
        } else if (pattern instanceof Pattern.Reference reference) {
            at = body(reference.token(), at);
        } else if (pattern instanceof Pattern.Ahead ahead) {
            at = (match(ahead.body(), at) < 0) == ahead.negated() ? at : -1;
        } else if (pattern instanceof Pattern.Remember remember) {
            at = match(remember.body(), at);
            remembered = new HashMap<>(remembered);
            remembered.put(remember.name(), text.substring(start, Math.max(start, at)));
        } else if (pattern instanceof Pattern.Recall recall) {
            String wanted = remembered.get(recall.name());
            at = wanted != null && text.startsWith(wanted, at) ? at + wanted.length() : -1;
        } else if (pattern instanceof Pattern.LineStart) {
            at = text.substring(0, at).matches("(?s)\uFEFF?|.*[\r\n]") && !text.startsWith("\r\n", at - 1) ? at : -1;
        } else if (pattern instanceof Pattern.Choice) {
            at = pattern.parts().stream()
                    .mapToInt(option -> match(option, start))
                    .filter(end -> end >= 0)
                    .findFirst()
                    .orElse(-1);
        } else if (pattern instanceof Pattern.Repeat repeat) {
            for (int round = 0; round < repeat.count().max(); round++) {
                int next = match(repeat.body(), at);
                if (next < 0) {
                    return round < repeat.count().min() ? -1 : at;
                } else if (next == at && repeat.count().isLoop()) {
                    break;
                }
                at = next;
            }
        } else {
            for (Pattern item : pattern.parts()) {
                at = match(item, at);
            }
        }
        return at;
    }
}
