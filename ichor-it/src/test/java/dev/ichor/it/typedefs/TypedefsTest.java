package dev.ichor.it.typedefs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.it.Twins;
import dev.ichor.processor.Interpreter;
import org.junit.jupiter.api.Test;

class TypedefsTest {
    private final Scope scope = new Scope();
    private final TypedefsParser parser = new TypedefsParser(scope);

    @Test
    void theSameStatementMultipliesBeforeATypedefAndDeclaresAfterIt() {
        assertThat(parser.runSequence("a * b; typedef int a; a * b; typedef a **c; c d; b * a;", scope))
                .containsExactly(
                        "a times b",
                        "a stands for int",
                        "b has the type a*",
                        "c stands for a**",
                        "d has the type c",
                        "b times a");
    }

    @Test
    void theInterpreterFollowsTheSameContext() {
        Twins twins = new Twins(parser, Interpreter.builder().context(scope).load(Twins.grammar(Typedefs.class)));
        assertThat(twins.outcome("a * b;")).isEqualTo("(statement#product NAME:[\"a\" \"b\"])");
        assertThat(twins.outcome("a b;")).isEqualTo("input:1:3: unexpected \"b\", expected \"*\" or \";\"");

        parser.run("typedef char a;", scope);

        assertThat(twins.outcome("a * b;"))
                .isEqualTo("(statement#declaration type:(type text:\"a\") stars:\"*\" NAME:\"b\")");
    }
}
