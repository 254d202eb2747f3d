package dev.ichor.processor.notation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.processor.Pipeline;
import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Fault;
import dev.ichor.processor.diag.Faults;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.junit.jupiter.api.Test;

/** Random regexes, beside {@code java.util.regex}. */
class RegexTest {
    private static final int ROUNDS = Integer.getInteger("ichor.grammars", 150);

    private final Random random = new Random(14);

    private record Loaded(Parser parser, List<Fault> warnings) {}

    @Test
    void aClassMeansWhatItDoesInJava() {
        for (int round = 0; round < ROUNDS; round++) {
            String regex = characterClass(2);
            Pattern java;
            try {
                java = Pattern.compile(regex);
            } catch (PatternSyntaxException backwardsRange) {
                continue;
            }
            Parser parser = load("/" + regex + "/").orElseThrow().parser();
            for (String text : "a b c d e 0 - & ^ [ ] /".split(" ", -1)) {
                assertThat(parser.matches(text))
                        .as("%s on %s", regex, text)
                        .isEqualTo(java.matcher(text).matches());
            }
        }
    }

    @Test
    void aLongestTokenMatchesWhatJavaDoes() {
        for (int round = 0; round < ROUNDS; round++) {
            String regex = regex(3, false);
            Pattern java = Pattern.compile(regex);
            load("/" + regex + "/ @longest")
                    .ifPresent(loaded -> texts().forEach(
                                    text -> assertThat(loaded.parser().matches(text))
                                            .as("%s on %s", regex, text)
                                            .isEqualTo(java.matcher(text).matches())));
        }
    }

    @Test
    void aRegexIsCalledPossessiveJustIfItRefusesATextOfJavas() {
        int warned = 0;
        for (int round = 0; round < 2 * ROUNDS; round++) {
            String regex = regex(3, true);
            Optional<Loaded> loaded = load("/" + regex + "/");
            if (loaded.isEmpty() || loaded.get().warnings().stream().anyMatch(each -> each.code() != Code.POSSESSIVE)) {
                continue;
            }
            Pattern java = Pattern.compile(regex);
            Parser parser = loaded.get().parser();
            Optional<String> shortest = texts().stream()
                    .filter(text -> java.matcher(text).matches() && !parser.matches(text))
                    .findFirst();
            if (loaded.get().warnings().isEmpty()) {
                assertThat(shortest).as(regex).isEmpty();
                continue;
            }
            warned++;
            String shown = loaded.get().warnings().get(0).message().split("\"", -1)[1];
            assertThat(shown).as(regex).matches(java);
            assertThat(parser.matches(shown)).as("%s on %s", regex, shown).isFalse();
            shortest.ifPresent(text -> assertThat(shown).as(regex).hasSameSizeAs(text));
        }
        assertThat(warned).isPositive();
    }

    /** Nothing if it has a loop over what may be empty. */
    private static Optional<Loaded> load(String body) {
        Faults faults = new Faults();
        Source grammar = Source.of("regex", "@noskip\ns := T\nT := " + body);
        Optional<Loaded> loaded = Pipeline.load(List.of(grammar), Pipeline.Options.NONE, faults)
                .flatMap(each -> Pipeline.interpret(each, Optional.empty(), RegexTest.class.getClassLoader(), faults))
                .map(parser -> new Loaded(parser, faults.list()));
        assertThat(faults.list())
                .as(body)
                .allMatch(fault -> !fault.code().isError() || fault.code() == Code.EMPTY_LOOP);
        return loaded;
    }

    /** All texts of one to four letters, the shortest first. */
    private static List<String> texts() {
        List<String> texts = new ArrayList<>(List.of("a", "b", "c"));
        for (int i = 0; texts.get(i).length() < 4; i++) {
            for (char c = 'a'; c <= 'c'; c++) {
                texts.add(texts.get(i) + c);
            }
        }
        return texts;
    }

    private String regex(int depth, boolean lookahead) {
        return switch (depth == 0 ? 0 : random.nextInt(lookahead ? 8 : 7)) {
            case 0 -> pick("a", "b", "c", "[ab]", "[^a]");
            case 1, 2, 3 -> regex(depth - 1, lookahead) + regex(depth - 1, lookahead);
            case 4 -> "(?:" + regex(depth - 1, lookahead) + "|" + regex(depth - 1, lookahead) + ")";
            case 5, 6 -> "(?:" + regex(depth - 1, lookahead) + ")" + pick("?", "*", "+", "{2}", "{1,3}", "{2,}");
            default -> pick("(?=", "(?!") + regex(depth - 1, true) + ")" + regex(0, false);
        };
    }

    private String characterClass(int depth) {
        StringBuilder text = new StringBuilder(pick("[", "[", "[^", "[]", "[^]"));
        for (int members = 1 + random.nextInt(3); members > 0; members--) {
            text.append(
                    depth > 0 && random.nextInt(3) == 0
                            ? characterClass(depth - 1)
                            : pick("a", "b-d", "a-e", "\\d", "\\w", "c&d", "e^", "/", "\\[", "\\-"));
            text.append(members > 1 ? pick("", "", "&&") : "");
        }
        return text.append(pick("]", "]", "-]")).toString();
    }

    private String pick(String... options) {
        return options[random.nextInt(options.length)];
    }
}
