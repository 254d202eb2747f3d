package dev.ichor.processor.lr;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A small grammar made by chance. Its tokens are the literals a, b and k, and NAME, which is spelled n and also takes the
 * soft keyword k. Each alternative has a label of its own, so a tree shows which one matched.
 *
 * @param rules for each rule its alternatives; the first rule is the root
 */
record RandomGrammar(List<List<Part>> rules) {
    static final String TOKENS = "abkn";
    static final int UNBOUNDED = -1;

    /** A part of an alternative. Its string is its spelling, and an empty name is no name. */
    sealed interface Part {}

    record Literal(char text) implements Part {
        @Override
        public String toString() {
            return "'" + text + "'";
        }
    }

    record Word(String name) implements Part {
        @Override
        public String toString() {
            return name.isEmpty() ? "NAME" : name + ":NAME";
        }
    }

    record Call(int rule, String name) implements Part {
        @Override
        public String toString() {
            return (name.isEmpty() ? "r" : name + ":r") + rule;
        }
    }

    record Sequence(List<Part> items) implements Part {
        @Override
        public String toString() {
            return items.stream().map(Part::toString).collect(joining(" ", "(", ")"));
        }
    }

    record Choice(List<Part> options) implements Part {
        @Override
        public String toString() {
            return options.stream().map(Part::toString).collect(joining(" | ", "(", ")"));
        }
    }

    record Repeat(Part body, int min, int max) implements Part {
        @Override
        public String toString() {
            String loop = min == 0 ? "*" : min == 1 ? "+" : "{" + min + ",}";
            return "(" + body + ")"
                    + (max == UNBOUNDED ? loop : min == 0 && max == 1 ? "?" : "{" + min + "," + max + "}");
        }
    }

    record Text(String name, Part body) implements Part {
        @Override
        public String toString() {
            return name + ":(" + body + ")";
        }
    }

    static RandomGrammar of(Random random) {
        int count = 1 + random.nextInt(4);
        List<List<Part>> rules = new ArrayList<>();
        for (int rule = 0; rule < count; rule++) {
            // An alternative that calls only later rules gives most rules a way out.
            List<Part> alternatives =
                    new ArrayList<>(several(random.nextInt(3), new Maker(random, 0, count)::alternative));
            Maker last = new Maker(random, random.nextInt(8) == 0 ? 0 : rule + 1, count);
            alternatives.add(random.nextInt(alternatives.size() + 1), last.alternative());
            rules.add(alternatives);
        }
        if (random.nextInt(8) == 0) {
            // Chance alone seldom hides left recursion behind something that may be empty.
            int rule = random.nextInt(count);
            Maker maker = new Maker(random, 0, count);
            Part veil = new Repeat(maker.leaf(), 0, 1);
            rules.get(rule).add(new Sequence(List.of(veil, new Call(rule, ""), maker.leaf())));
        }
        return new RandomGrammar(rules);
    }

    private static <T> List<T> several(int count, Supplier<T> maker) {
        return Stream.generate(maker).limit(count).toList();
    }

    static String label(int rule, int alternative) {
        return "alt" + rule + "x" + alternative;
    }

    String text() {
        StringBuilder text = new StringBuilder("NAME := [a-z]\n@soft NAME { 'k' }\n");
        for (int rule = 0; rule < rules.size(); rule++) {
            List<String> alternatives = new ArrayList<>();
            for (Part alternative : rules.get(rule)) {
                alternatives.add(alternative + " #" + label(rule, alternatives.size()));
            }
            text.append("r" + rule + " := " + String.join("\n    | ", alternatives) + "\n");
        }
        // With this rule, each letter is the same token in every grammar.
        return text + "letters := 'a' 'b' 'k' NAME\n";
    }

    private record Maker(Random random, int firstRule, int ruleCount) {
        Part alternative() {
            int length = random.nextInt(10) == 0 ? 0 : 1 + random.nextInt(3);
            return sequence(length, random.nextInt(3));
        }

        private Part sequence(int length, int depth) {
            return length == 1 ? part(depth) : new Sequence(several(length, () -> part(depth)));
        }

        private Part part(int depth) {
            return switch (depth == 0 ? 0 : random.nextInt(12)) {
                case 5 -> new Choice(several(2 + random.nextInt(2), () -> sequence(random.nextInt(3), depth - 1)));
                case 6, 7 -> new Repeat(body(depth), 0, 1);
                case 8, 9 -> new Repeat(body(depth), random.nextInt(5) / 2, UNBOUNDED);
                case 10 -> new Repeat(body(depth), random.nextInt(2), 2);
                case 11 -> text(body(depth));
                default -> leaf();
            };
        }

        private Part body(int depth) {
            return random.nextInt(4) == 0
                    ? new Choice(several(2, () -> part(depth - 1)))
                    : sequence(1 + random.nextInt(2), depth - 1);
        }

        /** A name before a lone reference would capture the reference itself. */
        private Part text(Part body) {
            return body instanceof Word || body instanceof Call ? body : new Text("t" + random.nextInt(2), body);
        }

        private Part leaf() {
            String name = random.nextInt(3) == 0 ? "x" + random.nextInt(2) : "";
            return switch (random.nextInt(10)) {
                case 0, 1, 2 -> new Literal('a');
                case 3, 4 -> new Literal('b');
                case 5 -> random.nextBoolean() ? new Literal('k') : new Word(name);
                case 6 -> new Word(name);
                default ->
                    firstRule == ruleCount ? new Literal('b') : new Call(random.nextInt(firstRule, ruleCount), name);
            };
        }
    }
}
