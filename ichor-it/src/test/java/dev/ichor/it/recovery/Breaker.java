package dev.ichor.it.recovery;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Token;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;

/** Damages a valid text, a token at a time. */
final class Breaker {
    static final int FAR_BREAKS = 5;

    /** The tokens that a text needs for its far breaks to lie 50 or more apart. */
    static final int LONG_ENOUGH = 500;

    private record Edit(int start, int end, String word) {
        String applyTo(String text) {
            return text.substring(0, start) + " " + word + " " + text.substring(end);
        }
    }

    private final Parser parser;
    private final String text;
    private final Random random;
    private final List<Token> tokens;
    private final List<List<Token>> byKind;

    Breaker(Parser parser, String text, Random random) {
        this.parser = parser;
        this.text = text;
        this.random = random;
        tokens = parser.tokenize(text);
        byKind = List.copyOf(tokens.stream()
                .collect(groupingBy(Token::kind, TreeMap::new, toList()))
                .values());
    }

    String breakOnce() {
        return breakingEdit(0, tokens.size()).applyTo(text);
    }

    /** Breaks the middle half of each fifth of the text. Each break alone would make it invalid. */
    String breakFarApart() {
        String broken = text;
        int part = tokens.size() / FAR_BREAKS;
        for (int i = FAR_BREAKS - 1; i >= 0; i--) {
            broken = breakingEdit(i * part + part / 4, part / 2).applyTo(broken);
        }
        return broken;
    }

    String randomTokens(int length) {
        StringBuilder soup = new StringBuilder();
        while (soup.length() < length) {
            soup.append(word()).append(' ');
        }
        return soup.toString();
    }

    private Edit breakingEdit(int from, int count) {
        while (true) {
            Token token = tokens.get(from + random.nextInt(count));
            int start = token.span().start();
            Edit edit = switch (random.nextInt(3)) {
                case 0 -> new Edit(start, token.span().end(), "");
                case 1 -> new Edit(start, start, word());
                default -> new Edit(start, token.span().end(), word());
            };
            if (!parser.matches(edit.applyTo(text))) {
                return edit;
            }
        }
    }

    /** A token of the text: half of the time any one, and else one of any kind, so that rare kinds get their turn. */
    private String word() {
        return pick(random.nextBoolean() ? tokens : pick(byKind)).text();
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
