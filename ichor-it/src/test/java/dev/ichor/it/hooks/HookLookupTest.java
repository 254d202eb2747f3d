package dev.ichor.it.hooks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.ichor.processor.GrammarException;
import dev.ichor.processor.Interpreter;
import dev.ichor.runtime.Match;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.RuleMatcher;
import dev.ichor.runtime.Tokens;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the interpreter makes of a hook's declaration. */
class HookLookupTest {
    static Match nothing(Tokens tokens, int pos) {
        return tokens.text(pos, pos);
    }

    static Match token(Tokens tokens, int pos) {
        return tokens.get(pos);
    }

    static Match skip(Tokens tokens, int pos, RuleMatcher rule) {
        return pos < tokens.size() && tokens.get(pos).text().equals("x") && rule.match(pos + 1) != null
                ? rule.match(pos + 1).covering(pos, tokens.size())
                : null;
    }

    Match instance(Tokens tokens, int pos) {
        return null;
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            s := @native("Absent", "a")                => no class is called => Match a(Tokens tokens, int pos)
            s := A A := @native("Names", "absent", s)  => Names has no method => int absent(String text, int offset, TextMatcher s)
            s := @native("HookLookupTest", "instance") => must be static => Match instance(Tokens tokens, int pos)
            s := @native("HookLookupTest", "skip")     => has the wrong parameters => Match skip(Tokens tokens, int pos)
            s := @native("Names", "known")             => takes a context => Match known(Tokens tokens, int pos)
            """)
    void aBadHookPrintsTheSignatureToWrite(String grammar, String problem, String signature) {
        assertThatExceptionOfType(GrammarException.class)
                .isThrownBy(() -> load(grammar))
                .withMessageContainingAll("[bad-hook]", problem, "write: static " + signature);
    }

    @Test
    void aHookThatConsumesATokenFirstMayCallItsOwnRule() {
        String grammar = "s := @native(\"HookLookupTest\", \"skip\", s) %s | 'y' | 'x' 'z'";

        assertThat(load(grammar.formatted("@hint(leading: ())")).matches("x x y"))
                .isTrue();
        assertThatExceptionOfType(GrammarException.class)
                .isThrownBy(() -> load(grammar.formatted("")))
                .withMessageContaining("[left-recursion]");
    }

    @Test
    void anEmptyMatchNeedsItsHint() {
        String grammar = "s := @native(\"HookLookupTest\", \"nothing\") %s 'x'?";

        assertThat(load(grammar.formatted("@hint(nullable: true)")).parse("")).hasToString("(s nothing:\"\")");
        assertThatIllegalStateException()
                .isThrownBy(() -> load(grammar.formatted("")).parse("x"))
                .withMessageEndingWith("HookLookupTest.nothing matched nothing, which needs @hint(nullable: true)");
    }

    @Test
    void aHookWithoutRulesReturnsText() {
        assertThatIllegalStateException()
                .isThrownBy(() -> load("s := @native(\"HookLookupTest\", \"token\") | 'x'")
                        .parse("x"))
                .withMessageEndingWith("so it must return tokens.text(from, to)");
    }

    private static Parser load(String grammar) {
        return Interpreter.load(Parsers.qualified(grammar));
    }
}
