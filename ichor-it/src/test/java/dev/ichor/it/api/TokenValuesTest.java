package dev.ichor.it.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ichor.annotations.Grammar;
import dev.ichor.runtime.ActionException;
import dev.ichor.runtime.Token;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class TokenValuesTest {
    @Grammar("""
            WORD  := [^ ]+
            words := WORD*
            """)
    interface Spaced {}

    private static Token token(String text) {
        return new SpacedParser().tokenize("1 " + text + " 1").get(1);
    }

    private static void assertRefused(Function<Token, Object> value, String text, String message) {
        assertThatThrownBy(() -> value.apply(token(text)))
                .isInstanceOf(ActionException.class)
                .hasMessageContaining(message);
    }

    @Test
    void numbersAreThoseOfJava() {
        for (String text : List.of("0", "-0", "+7", "007", "-9223372036854775808", "\u0664\u0662")) {
            assertThat(token(text).asLong()).isEqualTo(Long.parseLong(text));
        }
        for (String text : List.of("-0", "+1.5", "0.1e-7", "4.9e-324", "1e999", "0x1p3", "2f", "NaN", "-Infinity")) {
            assertThat(Double.valueOf(token(text).asDouble())).isEqualTo(Double.valueOf(text));
        }
        assertRefused(Token::asLong, "9223372036854775808", "\"9223372036854775808\" is not a whole number");
        assertRefused(Token::asLong, "1.0", "is not a whole number");
        assertRefused(Token::asDouble, "1,5", "\"1,5\" is not a number");
    }

    @Test
    void unquotingDecodesTheCommonEscapes() {
        assertThat(token("''").unquoted()).isEmpty();
        assertThat(token("<a\\b\\f\\n\\r\\t\\u00e9\\\\n\\'\\/z>").unquoted()).isEqualTo("a\b\f\n\r\t\u00e9\\n'/z");
        assertThat(token("\uD83D\uDE00a\uD83D\uDE00").unquoted()).isEqualTo("a");
        assertRefused(Token::unquoted, "'", "has no quotes");
        assertRefused(Token::unquoted, "\uD83D\uDE00", "has no quotes");
        for (String escape : List.of("\\q", "\\0", "\\", "\\u12", "\\u+123", "\\u12g4", "\\u\u0661234", "\\\u00e9")) {
            assertRefused(Token::unquoted, "'" + escape + "'", "has the unknown escape " + escape);
        }
    }

    @Test
    void escapesAreFoundInAnyOrderOfCalls() {
        String words = "w".repeat(30);
        List<Token> tokens = new ArrayList<>(new SpacedParser()
                .tokenize("'%s' '%s' '\\t%s' '%s\\t' ".replace("%s", words).repeat(20)));
        Collections.shuffle(tokens, new Random(1));
        assertThat(tokens)
                .allSatisfy(token -> assertThat("'" + token.unquoted() + "'")
                        .isEqualTo(token.text().replace("\\t", "\t")));
    }

    @Test
    void onlyEqualTextsAreShared() {
        StringBuilder text = new StringBuilder("'abc' 'abc' ");
        for (int length = 1; length <= 26; length++) {
            String plain = "a".repeat(length);
            for (int at = 0; at < length; at++) {
                for (String other : List.of("b", "\0", "\u0161")) {
                    String changed = plain.substring(0, at) + other + plain.substring(at + 1);
                    text.append("'%s' '%s' '%s' '%s' ".formatted(plain, plain, changed, changed));
                }
            }
        }
        List<Token> tokens = new SpacedParser().tokenize(text);
        assertThat(tokens.get(0).unquoted()).isSameAs(tokens.get(1).unquoted());
        assertThat(tokens.get(0).sharedText()).isSameAs(tokens.get(1).sharedText());
        assertThat(tokens).allSatisfy(token -> {
            assertThat(token.sharedText()).isEqualTo(token.text());
            assertThat("'" + token.unquoted() + "'").isEqualTo(token.text());
        });
    }
}
