package dev.ichor.it.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ichor.runtime.Limits;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.Tree;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Matching the root again and again. */
class SequenceTest {
    private final List<Tree> trees = new ArrayList<>();

    @Test
    void eachTreeOutlivesTheNextMatch() {
        OnPegParser parser = new OnPegParser().withLimits(Limits.defaults());
        parser.parseSequence("f(1)\n g(2, 3) nil ", trees::add);
        assertThat(trees).extracting(tree -> tree.root().text()).containsExactly("f(1)", "g(2, 3)", "nil");
        Node second = trees.get(1).root();
        assertThat(List.of(second.span().line(), second.span().column())).containsExactly(2, 2);
        assertThat(trees.get(1).tokens().text(second.from(), second.to()).text())
                .isEqualTo("g(2, 3)");
        assertThat(parser.evaluate(trees.get(0), new OnPegActions() {})).isEqualTo(parser.run("f(1)"));
    }

    @Test
    void theTreesBeforeAnErrorAreHandedOver() {
        assertThatThrownBy(() -> new OnPegParser().parseSequence("1 2 f(?", trees::add))
                .hasMessageStartingWith("input:1:7: ");
        assertThat(trees).hasSize(2);
    }

    @Test
    void onlyPegHasIt() {
        assertThatThrownBy(() -> new OnLrParser().parseSequence("1", trees::add))
                .isInstanceOf(UnsupportedOperationException.class)
                .hasMessageContaining("peg");
        assertThat(OnGlrParser.class.getMethods())
                .extracting(Method::getName)
                .contains("run")
                .doesNotContain("runSequence");
    }
}
