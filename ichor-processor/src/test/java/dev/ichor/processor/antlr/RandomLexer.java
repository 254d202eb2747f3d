package dev.ichor.processor.antlr;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes the rules of an ANTLR lexer over a few characters, so that they overlap, and texts for it. */
final class RandomLexer {
    private static final List<String> CHARACTERS = List.of("a", "a", "b", "b", "c", "A", "(", ")", "é", "É", "😀");

    private final Random random;
    private final int tokens;
    private final int fragments;
    private final int modes;

    RandomLexer(Random random) {
        this.random = random;
        this.tokens = 2 + random.nextInt(4);
        this.fragments = random.nextInt(3);
        this.modes = random.nextBoolean() ? 1 : 2 + random.nextInt(2);
    }

    /** A lexer grammar called {@code L}. Its predicates are {@code even()} and {@code brief()}. */
    String grammar() {
        StringBuilder text = new StringBuilder("lexer grammar L;\n");
        text.append(random.nextInt(5) == 0 ? "options { caseInsensitive = true; }\n" : "");
        text.append("tokens { V }\n");
        for (int i = 0; i < fragments; i++) {
            text.append("fragment F" + i + " : " + choice(2) + ";\n");
        }
        for (int mode = 0; mode < modes; mode++) {
            text.append(mode == 0 ? "" : "mode M" + mode + ";\n");
            for (int i = 0; i < tokens; i++) {
                text.append("T" + mode + "_" + i + " : (" + choice(2) + ")" + commands() + ";\n");
            }
            text.append(random.nextInt(4) > 0 ? "ANY" + mode + " : ." + commands() + ";\n" : "");
        }
        return text.toString();
    }

    String input() {
        return IntStream.range(0, random.nextInt(12))
                .mapToObj(i -> pick(CHARACTERS))
                .collect(Collectors.joining());
    }

    private String choice(int depth) {
        return IntStream.range(0, random.nextInt(3) == 0 ? 2 + random.nextInt(2) : 1)
                .mapToObj(i -> sequence(depth))
                .collect(Collectors.joining(" | "));
    }

    private String sequence(int depth) {
        List<String> items = new ArrayList<>();
        // ANTLR refuses left recursion and loops over what may be empty, so most sequences start with a character.
        items.add(random.nextInt(6) == 0 ? item(depth) : character());
        for (int left = random.nextInt(4); left > 0; left--) {
            items.add(item(depth));
        }
        return String.join(" ", items);
    }

    private String item(int depth) {
        String suffix = pick(List.of("", "", "", "?", "*", "+", "??", "*?", "*?", "+?"));
        return switch (random.nextInt(20)) {
            case 0 -> pick(List.of("EOF", "(EOF | 'c')"));
            case 1 -> pick(List.of("{even()}?", "{!even()}?", "{brief()}?"));
            case 9 -> random.nextInt(8) == 0 ? "(.* 'a'" + " .".repeat(11) + " | 'b')" : character();
            case 2, 3 -> (fragments == 0 ? "T0_0" : "F" + random.nextInt(fragments)) + suffix;
            case 4 -> "(T0_" + random.nextInt(tokens) + " | .)" + suffix;
            case 5, 6, 7, 8 -> (depth == 0 ? "." : "(" + choice(depth - 1) + ")") + suffix;
            default -> character() + suffix;
        };
    }

    private String character() {
        return random.nextInt(3) > 0
                ? "'" + pick(CHARACTERS) + "'"
                : pick(List.of(".", ".", "[ab]", "~'a'", "~[b(]", "'a'..'c'", "[A-b]", "'ab'", "[\\p{Ll}]"));
    }

    private String commands() {
        List<String> commands = new ArrayList<>();
        while (random.nextInt(5) < 2) {
            int mode = random.nextInt(modes);
            String name = mode == 0 ? "DEFAULT_MODE" : "M" + mode;
            commands.add(
                    modes > 1 && random.nextInt(3) > 0
                            ? pick(List.of("pushMode(" + name + ")", "popMode", "mode(" + name + ")"))
                            : pick(List.of(
                                    "skip", "more", "more", "type(V)", "type(T0_0)", "channel(HIDDEN)", "channel(0)")));
        }
        return commands.isEmpty() ? "" : " -> " + String.join(", ", commands);
    }

    private String pick(List<String> options) {
        return options.get(random.nextInt(options.size()));
    }
}
