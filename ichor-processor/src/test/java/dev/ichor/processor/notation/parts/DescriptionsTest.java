package dev.ichor.processor.notation.parts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.ichor.annotations.Engine;
import dev.ichor.processor.testing.TestGrammar;
import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Parser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DescriptionsTest {
    private static final String GRAMMAR = """
            @describe "a constant" { NUMBER, 'nil' }
            @describe "an operator" { '+', '*' }
            @describe "an expression" { expr }
            @describe "a key" { NAME, '[' }
            @soft NAME { 'set' }
            NAME := [a-z]+
            NUMBER := [0-9]+
            stmt := 'set' ('[' | expr)? ';' | 'const' (NUMBER | 'nil') | 'half' NUMBER
            expr := atom (('+' | '*') atom)*
            atom := '-'? (NAME | NUMBER | 'nil')
            """;

    @ParameterizedTest
    @EnumSource(names = "AUTO", mode = EnumSource.Mode.EXCLUDE)
    void aDescriptionStandsForAllItsTokens(Engine engine) {
        Parser parser = new TestGrammar(GRAMMAR, engine).interpret();

        assertThat(error(parser, "set 1 + ;").message()).isEqualTo("unexpected \";\", expected an expression");
        assertThat(error(parser, "set 1 + ;").expected()).containsExactly("\"-\"", "\"nil\"", "NAME", "NUMBER");
        assertThat(error(parser, "set 1 1").message()).endsWith("expected an operator or \";\"");
        assertThat(error(parser, "set *").message()).endsWith("expected an expression, a key or \";\"");
        assertThat(error(parser, "const ;").message()).endsWith("expected a constant");
        assertThat(error(parser, "half ;").message()).endsWith("expected NUMBER");
        assertThat(parser.recover("set 1 + ;").errors().get(0).message()).contains("expected an expression");
    }

    @Test
    void whatIsBehindALookaheadIsNotAskedFor() {
        String grammar = "@describe 'a value' { value } s := '=' value  value := DIGIT | &'@' '@' ALPHA | '-'";

        assertThat(error(new TestGrammar(grammar, Engine.PEG).interpret(), "= =")
                        .message())
                .endsWith("expected a value");
    }

    private static ParseError error(Parser parser, String input) {
        return catchThrowableOfType(ParseException.class, () -> parser.parse(input))
                .error();
    }
}
