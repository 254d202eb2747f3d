package dev.ichor.processor.antlr;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Writes an ANTLR grammar whose rules overlap, and texts that it may accept. Its names are those that Java, or Ichor's
 * generated code, has a use for.
 */
final class RandomParser {
    static final String ROOT = "root";

    private static final String LETTERS = "abcde";
    private static final int DEEPEST_TEXT = 4;
    private static final int LONGEST_TEXT = 14;
    private static final List<String> RULE_NAMES = List.of(
            "e",
            "e_",
            "eOther",
            "e_a",
            "eA",
            "eText",
            "text",
            "class",
            "class_",
            "string",
            "list",
            "optional",
            "object",
            "record",
            "a",
            "aToken",
            "a_1",
            "a1",
            "hashCode",
            "span",
            "node",
            "token",
            "walk",
            "subjectAst",
            "java",
            "é");
    private static final List<String> TOKEN_NAMES =
            List.of("A", "A_", "Aa", "AA", "E", "E_OTHER", "TEXT", "Text", "CLASS", "LIST", "A_TOKEN", "INVALID", "É");
    private static final List<String> LABELS = List.of(
            "EOther",
            "E_A",
            "A",
            "AToken",
            "Other",
            "String",
            "List",
            "Text",
            "default",
            "to_string",
            "SubjectWalker",
            "Optional_",
            "Override",
            "Root_",
            "Java_",
            "enter");
    private static final List<String> CAPTURES = List.of("x", "X", "x_", "int", "value", "values", "toString", "this");

    /** A piece of a rule, and a way to write a text for it that goes so many rules deep. */
    private record Piece(String spelling, IntFunction<String> text) {}

    private final Random random;
    private final List<String> rules;
    private final List<String> tokens;
    private final List<String> labels;
    private final List<List<Piece>> alternatives = new ArrayList<>();
    private final String grammar;

    RandomParser(Random random) {
        this.random = random;
        this.rules = shuffled(RULE_NAMES).subList(0, 1 + random.nextInt(4));
        this.tokens = shuffled(TOKEN_NAMES).subList(0, LETTERS.length() - 1);
        this.labels = shuffled(LABELS);
        StringBuilder text = new StringBuilder("grammar G;\n" + ROOT + " : " + rules.get(0) + " EOF ;\n");
        for (int rule = 0; rule < rules.size(); rule++) {
            text.append(rule(rule));
        }
        for (int i = 0; i < tokens.size(); i++) {
            // A rule that is one literal is punctuation, and one that is a set has a value.
            text.append((i % 2 == 0 ? "%s : '%c' ;\n" : "%s : [%c] ;\n").formatted(tokens.get(i), LETTERS.charAt(i)));
        }
        this.grammar = text + "LAST : 'e' ;\n";
    }

    String grammar() {
        return grammar;
    }

    /** A sentence, or now and then one with a slip. */
    String input() {
        String text = derive(0, random.nextInt(DEEPEST_TEXT));
        text = text.substring(0, Math.min(text.length(), LONGEST_TEXT));
        int at = random.nextInt(text.length() + 1);
        return random.nextInt(4) > 0
                ? text
                : text.substring(0, at) + letter() + text.substring(Math.min(text.length(), at + random.nextInt(2)));
    }

    private String derive(int rule, int depth) {
        List<Piece> options = alternatives.get(rule);
        return depth < -2
                ? ""
                : (depth <= 0 ? options.get(options.size() - 1) : pick(options))
                        .text()
                        .apply(depth - 1);
    }

    private String rule(int rule) {
        List<Piece> options = new ArrayList<>();
        for (int left = random.nextInt(3) == 0 ? 0 : random.nextInt(5); left > 0; left--) {
            options.add(operator(rule));
        }
        for (int left = random.nextInt(3); left > 0; left--) {
            options.add(random.nextInt(options.size() + 1), sequence(rule, 2, true));
        }
        // The last one calls only later rules, so that each rule has a match.
        options.add(random.nextBoolean() ? item(rule, 0, true) : join(item(rule, 0, true), item(rule, 0, true)));
        alternatives.add(options);
        List<String> own = labels.subList(3 * rule, 3 * rule + 3);
        boolean labelled = random.nextInt(3) == 0;
        return options.stream()
                .map(option -> option.spelling() + (labelled ? " # " + pick(own) : ""))
                .collect(joining("\n  | ", rules.get(rule) + " : ", " ;\n"));
    }

    private Piece operator(int rule) {
        Piece sign = random.nextInt(4) == 0 ? join(token(), item(rule, 1, false)) : token();
        Piece operator = switch (random.nextInt(8)) {
            case 0, 1 -> join(sign, call(rule));
            case 2 -> join(call(rule), sign);
            case 3 -> join(call(rule), sign, call(rule), token(), call(rule));
            case 4 -> join(call(rule), call(rule));
            default -> join(call(rule), sign, call(rule));
        };
        return random.nextInt(4) == 0 ? new Piece("<assoc=right> " + operator.spelling(), operator.text()) : operator;
    }

    /** @param first whether no token need come before it, so that calling an earlier rule would be left recursion */
    private Piece sequence(int rule, int depth, boolean first) {
        List<Piece> items = new ArrayList<>();
        for (int left = random.nextInt(12) == 0 ? 0 : 1 + random.nextInt(3); left > 0; left--) {
            items.add(item(rule, depth, first && items.isEmpty()));
        }
        return join(items.toArray(Piece[]::new));
    }

    private Piece item(int rule, int depth, boolean first) {
        int firstCallee = first ? rule + 1 : 0;
        Piece atom = switch (random.nextInt(12)) {
            case 0 -> captured(new Piece(pick(List.of(".", "~'a'", "~('c' | LAST)")), unused -> letter()));
            case 1, 2, 3 -> firstCallee < rules.size() ? call(random.nextInt(firstCallee, rules.size())) : token();
            // ANTLR's interpreter, unlike its generated code, fails on EOF in a choice of single tokens.
            case 6 ->
                random.nextInt(4) == 0
                        ? new Piece("(LAST (LAST LAST? | EOF))", unused -> pick(List.of("ee", "e")))
                        : token();
            case 4, 5 -> depth == 0 ? token() : block(rule, depth - 1, first);
            default -> token();
        };
        String suffix = pick(List.of("", "", "", "", "", "", "", "?", "?", "*", "*", "+", "??", "*?", "+?"));
        int least = suffix.isEmpty() || suffix.startsWith("+") ? 1 : 0;
        int most = suffix.isEmpty() || suffix.startsWith("?") ? 1 : 2;
        return new Piece(
                atom.spelling() + suffix,
                left -> IntStream.range(0, left < 0 ? least : random.nextInt(least, most + 1))
                        .mapToObj(i -> atom.text().apply(left))
                        .collect(joining()));
    }

    private Piece block(int rule, int depth, boolean first) {
        List<Piece> options = IntStream.range(0, 1 + random.nextInt(3))
                .mapToObj(i -> sequence(rule, depth, first))
                .toList();
        return new Piece(
                options.stream().map(Piece::spelling).collect(joining(" | ", "(", ")")),
                left -> pick(options).text().apply(left));
    }

    private Piece call(int rule) {
        return captured(new Piece(rules.get(rule), left -> derive(rule, left)));
    }

    private Piece token() {
        int index = random.nextInt(LETTERS.length());
        String letter = LETTERS.substring(index, index + 1);
        boolean literal = index == tokens.size() || (index % 2 == 0 && random.nextBoolean());
        return captured(new Piece(literal ? "'" + letter + "'" : tokens.get(index), unused -> letter));
    }

    private Piece captured(Piece atom) {
        int index = random.nextInt(6 * CAPTURES.size());
        return index >= CAPTURES.size()
                ? atom
                : new Piece(CAPTURES.get(index) + (index % 2 == 0 ? "=" : "+=") + atom.spelling(), atom.text());
    }

    private static Piece join(Piece... parts) {
        List<Piece> items = List.of(parts);
        return new Piece(
                items.stream().map(Piece::spelling).collect(joining(" ")),
                left -> items.stream().map(item -> item.text().apply(left)).collect(joining()));
    }

    private String letter() {
        return Character.toString(LETTERS.charAt(random.nextInt(LETTERS.length())));
    }

    private List<String> shuffled(List<String> names) {
        List<String> copy = new ArrayList<>(names);
        Collections.shuffle(copy, random);
        return copy;
    }

    private <T> T pick(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
