package dev.ichor.it.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.annotations.Engine;
import dev.ichor.annotations.Grammar;
import dev.ichor.annotations.Lazy;
import dev.ichor.annotations.Located;
import dev.ichor.annotations.Notation;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.reflect.Modifier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The elements of {@code @Grammar}, and the visibility of what it generates. */
public class AnnotationsTest {
    @Grammar(
            value = {"@engine peg @root pair ; a comment ends with its part", "pair := run 'a'", "run := 'a'*"},
            engine = Engine.GLR,
            root = {"run", "pair"})
    public interface Overridden {}

    @Grammar(value = "pair = 2( \"a\" / \"b\" )", notation = Notation.ABNF)
    interface Standard {}

    @Test
    void theElementsOverrideThePragmas() {
        assertThat(new OverriddenParser().run("a a")).isEqualTo("a a");
        // On peg the loop would leave nothing for the last literal.
        assertThat(new OverriddenParser.Pair().run("a a").run()).isEqualTo("a");
        assertThat(new StandardParser().run("aB")).isEqualTo("aB");
    }

    @Test
    void theClassesHaveTheVisibilityOfTheInterface() {
        assertThat(Stream.of(
                        OverriddenParser.class, OverriddenActions.class, OverriddenAst.class, OverriddenWalker.class))
                .allMatch(type -> Modifier.isPublic(type.getModifiers()));
        assertThat(Stream.of(OnPegParser.class, OnPegActions.class, OnPegAst.class, OnPegWalker.class))
                .noneMatch(type -> Modifier.isPublic(type.getModifiers()));
    }

    @Test
    void theAnnotationsStayInClassFilesForIncrementalBuilds() {
        assertThat(Stream.of(Grammar.class, Lazy.class, Located.class)
                        .map(type -> type.getAnnotation(Retention.class).value()))
                .containsOnly(RetentionPolicy.CLASS);
    }
}
