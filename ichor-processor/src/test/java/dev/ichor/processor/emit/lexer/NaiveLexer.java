package dev.ichor.processor.emit.lexer;

import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Pattern;
import dev.ichor.processor.grammar.TokenDef;
import dev.ichor.processor.grammar.chars.CodePointSet;
import java.util.ArrayList;
import java.util.List;

/** The rules for tokens, followed to the letter and with no thought of speed. */
record NaiveLexer(Grammar grammar, String text) {
    /** Returns each token and trivia as its kind and end, or just the offset at which nothing matches. */
    List<String> tokens() {
        List<String> tokens = new ArrayList<>();
        for (int start = 0; start < text.length(); ) {
            int end = start;
            TokenDef winner = null;
            for (int candidate : grammar.lexicon().candidates()) {
                int found = body(candidate, start);
                if (found > end) {
                    end = found;
                    winner = grammar.token(candidate);
                }
            }
            if (winner == null) {
                return List.of("error " + start);
            }
            TokenDef kind = keyword(winner, start, end);
            tokens.add((kind.skipped() ? "trivia " : "") + kind.name() + " " + end);
            start = end;
        }
        return tokens;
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
