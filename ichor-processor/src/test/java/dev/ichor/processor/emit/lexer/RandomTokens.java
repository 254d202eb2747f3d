package dev.ichor.processor.emit.lexer;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Random token definitions and inputs, over a few characters so that tokens often compete. */
record RandomTokens(Random random) {
    private static final List<String> LETTERS =
            List.of("a", "a", "a", "b", "b", "b", "c", "A", "B", "-", " ", "é", "É", "𐐀", "𐐨");
    private static final List<String> ODD = List.of("\ud801", "\udc00", "\n", "東", "ı", "I", "i");
    private static final List<String> CLASSES = List.of(
            "[ab]",
            "[a-c]",
            "[a-cA-C]",
            "[^a]",
            "[^ab\\n]",
            "[^-é]",
            ".",
            "[\\p{L}]",
            "[\\P{Ll}]",
            "[ac-]",
            "[]",
            "[a\\u{10400}]",
            "[\\ud801]",
            "[^\\u{10400}]");
    private static final List<String> COUNTS = List.of("?", "?", "{2}", "{0,2}", "{1,3}", "{0}");
    private static final List<String> LOOPS = List.of("*", "*", "+", "+", "{2,}");
    private static final int TOKENS = 5;

    String grammar() {
        StringBuilder text =
                new StringBuilder(pick(List.of("", "", "@noskip\n", "@skip SPACE, T0\n", "@case_insensitive\n")));
        for (int token = 0; token < TOKENS; token++) {
            text.append("T" + token + " := " + pattern(token, random.nextInt(5)) + "\n");
        }
        text.append("NAME := ")
                .append(pick(List.of("[a-c]+", "[\\p{L}] [\\p{L}-]*", "[ab] [a-cAB]* !'-'", "('a' | [bcAB])+")));
        text.append(random.nextInt(3) == 0 ? "\n@keywords NAME { 'cab' -> CAB, 'c'i -> C }" : "");
        text.append("\nOTHER := .\nall := (T2 | T3 | T4 | NAME | ").append(some(6, this::literal, " | "));
        return text.append(random.nextInt(8) == 0 ? ")*" : " | OTHER)*").toString();
    }

    String input() {
        return some(16, () -> pick(random.nextInt(12) == 0 ? ODD : LETTERS), "");
    }

    private String pattern(int token, int depth) {
        Supplier<String> inner = () -> pattern(token, depth - 1);
        return switch (random.nextInt(depth == 0 ? 3 : 15)) {
            case 0 -> literal();
            case 1 -> pick(CLASSES);
            case 2 -> token == 0 ? literal() : "T" + random.nextInt(token);
            case 3, 4 -> "(" + inner.get() + " " + some(3, inner, " ") + ")";
            case 5, 6 -> "(" + inner.get() + " | " + some(3, inner, " | ") + ")";
            case 7 -> "(" + inner.get() + ")" + pick(COUNTS);
            case 8 -> pick(List.of("!(", "&(")) + inner.get() + ")";
            case 9 -> "(" + consuming(inner) + ")" + pick(LOOPS);
            case 10 -> "(" + consuming(inner) + " | " + pick(CLASSES) + " | " + consuming(inner) + ")" + pick(LOOPS);
            case 11 -> "(!" + literal() + " " + pick(List.of(".", ".", "[a-c]")) + ")" + pick(LOOPS);
            case 12 -> "(" + literal() + " T" + random.nextInt(TOKENS) + "?)";
            case 13 -> "(" + some(20, this::literal, " | ") + ")";
            default -> pick(CLASSES) + pick(LOOPS);
        };
    }

    private String consuming(Supplier<String> inner) {
        String solid = random.nextBoolean() ? literal() : pick(CLASSES);
        return pick(List.of(solid, solid + " " + inner.get(), "!(" + inner.get() + ") " + solid));
    }

    private String literal() {
        return "'" + some(3, () -> pick(LETTERS), "").replace(' ', 'a') + (random.nextInt(5) == 0 ? "'i" : "'");
    }

    private String some(int most, Supplier<String> item, String separator) {
        return Stream.generate(item).limit(1 + random.nextInt(most)).collect(joining(separator));
    }

    private String pick(List<String> options) {
        return options.get(random.nextInt(options.size()));
    }
}
