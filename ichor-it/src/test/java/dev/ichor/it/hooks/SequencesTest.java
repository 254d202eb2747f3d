package dev.ichor.it.hooks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ichor.it.Twins;
import dev.ichor.runtime.Limits;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.Parser;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SequencesTest {
    private final Set<String> names = new HashSet<>();
    private final NamesParser parser = new NamesParser(names);
    private final Twins twins = Parsers.twins(parser, Names.TEXT, names);

    private final NamesActions actions = new NamesActions() {
        @Override
        public String let(String name) {
            names.add(name);
            return name;
        }

        @Override
        public String use(NamesAst.Word word) {
            return word.toString();
        }
    };

    @Test
    void whatALookaheadFoundIsNotReusedAfterAnAction() {
        assertThat(parser.runSequence("a let a a b", actions))
                .containsExactly("Unknown[gap=, name=a]", "a", "Known[known=a]", "Unknown[gap=, name=b]");
    }

    @Test
    void theConsumerOfASequenceMayChangeTheContext() {
        for (Parser each : Parsers.both(twins)) {
            names.clear();
            assertThat(labels(each, "a let a a")).containsExactly("unknown", "known");
        }
    }

    @Test
    void tokenHooksAndRefinersSeeTheContextAsItWasAtTheStart() {
        for (Parser each : Parsers.both(twins)) {
            names.clear();
            assertThat(labels(each, "let a #a !!")).containsExactly("tag", "bang", "bang");
            assertThat(labels(each, "let a #a !!")).containsExactly("knownTag", "mark");
        }
    }

    @Test
    void theMatchesBeforeAnErrorHaveRun() {
        assertThatThrownBy(() -> parser.runSequence("let a let b let #c let d", actions))
                .hasMessageStartingWith("input:1:17: unexpected \"#c\", expected NAME");
        assertThat(names).containsExactlyInAnyOrder("a", "b");
    }

    @Test
    void aCopyWithOtherLimitsKeepsTheContext() {
        names.add("a");

        assertThat(parser.withLimits(Limits.defaults()).run("a", actions)).isEqualTo("Known[known=a]");
    }

    private List<String> labels(Parser each, String text) {
        List<String> labels = new ArrayList<>();
        each.parseSequence(text, tree -> {
            Node statement = tree.root();
            if (statement.label().orElseThrow().equals("let")) {
                names.add(statement.captures().one("NAME").text());
            } else {
                labels.add(((Node) statement.captures().one("word")).label().orElseThrow());
            }
        });
        return labels;
    }
}
