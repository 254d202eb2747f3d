package dev.ichor.processor.notation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.annotations.Engine;
import dev.ichor.annotations.Notation;
import dev.ichor.processor.GrammarException;
import dev.ichor.processor.testing.TestGrammar;
import dev.ichor.runtime.Parser;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The rewriting of a standard's grammar keeps its language: random ones are compared with their plain meaning. */
class StandardLanguageTest {
    private static final int GRAMMARS = Integer.getInteger("ichor.grammars", 60);
    private static final int RULES = 3;

    private enum Op {
        EMPTY,
        LETTER,
        RULE,
        THEN,
        OR,
        MAYBE,
        ANY,
        SOME,
        /** A count in ABNF, a predicate in PEG, and an exception in EBNF. */
        OWN
    }

    private record Part(Op op, int value, List<Part> parts) {}

    @ParameterizedTest
    @EnumSource(names = {"ABNF", "ISO_EBNF", "W3C_EBNF", "PEG"})
    void acceptsWhatTheStandardMeans(Notation notation) {
        Random random = new Random(notation.name().hashCode());
        int accepted = 0;
        for (int round = 0; round < GRAMMARS; round++) {
            List<Part> rules = IntStream.range(0, RULES)
                    .mapToObj(rule -> part(random, rule, 3))
                    .toList();
            String text = IntStream.range(0, RULES)
                    .mapToObj(rule -> definition(rule, rules.get(rule), notation))
                    .collect(Collectors.joining("\n"));
            Parser parser;
            try {
                parser = new TestGrammar(text, Engine.AUTO, notation).interpret();
            } catch (GrammarException e) {
                throw new AssertionError(text, e);
            }
            for (int bits = 1; bits < 64; bits++) {
                String input = Integer.toBinaryString(bits).substring(1);
                boolean expected = new Meaning(rules, notation, input)
                        .ends(rules.get(0), 0)
                        .contains(input.length());
                assertThat(parser.matches(input))
                        .as("%s%non \"%s\"", text, input)
                        .isEqualTo(expected);
                accepted += expected ? 1 : 0;
            }
        }
        assertThat(accepted).isGreaterThan(2 * GRAMMARS);
    }

    /** A rule refers only to later ones, so every exception is regular. */
    private static Part part(Random random, int rule, int depth) {
        Op op = Op.values()[depth == 0 ? random.nextInt(3) : 1 + random.nextInt(Op.values().length - 1)];
        if (op == Op.RULE && rule + 1 < RULES) {
            return new Part(op, rule + 1 + random.nextInt(RULES - rule - 1), List.of());
        } else if (op.compareTo(Op.THEN) < 0) {
            return new Part(op == Op.RULE ? Op.LETTER : op, random.nextInt(2), List.of());
        }
        return new Part(op, 0, List.of(part(random, rule, depth - 1), part(random, rule, depth - 1)));
    }

    private static String definition(int rule, Part body, Notation notation) {
        return pick(notation, "r%d = %s", "r%d = %s;", "r%d ::= %s", "r%d <- %s")
                .formatted(rule, spell(body, notation));
    }

    private static String spell(Part part, Notation notation) {
        String format = switch (part.op()) {
            case EMPTY -> "\"\"";
            case LETTER -> "\"" + part.value() + "\"";
            case RULE -> "r" + part.value();
            case THEN -> pick(notation, "(%s %s)", "(%s, %s)", "(%s %s)", "(%s %s)");
            case OR -> pick(notation, "(%s / %s)", "(%s | %s)", "(%s | %s)", "(%s / %s)");
            case MAYBE -> pick(notation, "[%s]", "[%s]", "(%s?)", "(%s?)");
            case ANY -> pick(notation, "(*%s)", "{%s}", "(%s*)", "(%s*)");
            case SOME -> pick(notation, "(1*%s)", "({%s}-)", "(%s+)", "(%s+)");
            case OWN -> pick(notation, "(2*3%s)", "(%s - %s)", "(%s - %s)", "(!%2$s %1$s)");
        };
        return format.formatted(
                part.parts().stream().map(each -> spell(each, notation)).toArray());
    }

    private static String pick(Notation notation, String abnf, String iso, String w3c, String peg) {
        return switch (notation) {
            case ABNF -> abnf;
            case ISO_EBNF -> iso;
            case W3C_EBNF -> w3c;
            default -> peg;
        };
    }

    private record Meaning(List<Part> rules, Notation notation, String input) {
        /** Where a match from here can end. A PEG has at most one such place. */
        Set<Integer> ends(Part part, int at) {
            return switch (part.op()) {
                case EMPTY -> Set.of(at);
                case LETTER -> input.startsWith(Integer.toString(part.value()), at) ? Set.of(at + 1) : Set.of();
                case RULE -> ends(rules.get(part.value()), at);
                case THEN -> after(ends(part.parts().get(0), at), part.parts().get(1));
                case OR -> or(ends(part.parts().get(0), at), ends(part.parts().get(1), at));
                case MAYBE -> or(ends(part.parts().get(0), at), Set.of(at));
                case ANY -> loop(part.parts().get(0), Set.of(at));
                case SOME ->
                    minus(
                            loop(part.parts().get(0), ends(part.parts().get(0), at)),
                            notation == Notation.ISO_EBNF ? Set.of(at) : Set.of());
                case OWN -> own(part.parts().get(0), part.parts().get(1), at);
            };
        }

        private Set<Integer> own(Part first, Part second, int at) {
            if (notation == Notation.ABNF) {
                Set<Integer> twice = after(ends(first, at), first);
                return or(twice, after(twice, first));
            } else if (notation == Notation.PEG) {
                return ends(second, at).isEmpty() ? ends(first, at) : Set.of();
            }
            return minus(ends(first, at), ends(second, at));
        }

        private Set<Integer> loop(Part body, Set<Integer> starts) {
            Set<Integer> more = or(after(starts, body), starts);
            return more.equals(starts) ? starts : loop(body, more);
        }

        private Set<Integer> after(Set<Integer> starts, Part part) {
            return starts.stream().flatMap(start -> ends(part, start).stream()).collect(Collectors.toSet());
        }

        private Set<Integer> or(Set<Integer> first, Set<Integer> second) {
            return notation == Notation.PEG && !first.isEmpty()
                    ? first
                    : Stream.concat(first.stream(), second.stream()).collect(Collectors.toSet());
        }

        private static Set<Integer> minus(Set<Integer> first, Set<Integer> second) {
            return first.stream().filter(end -> !second.contains(end)).collect(Collectors.toSet());
        }
    }
}
