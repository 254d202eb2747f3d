package dev.ichor.it.blocks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.it.Twins;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlocksTest {
    private final BlocksParser parser = new BlocksParser();
    private final Twins twins = Twins.of(Blocks.class, parser);

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void columnsDecideWhatBelongsTogether(String lineEnd) {
        String text = """
                name: two words  # a comment
                steps:
                  - run: a
                    with:
                        x: -1

                  - - b
                    - c
                last: d
                """.replace("\n", lineEnd);

        assertThat(parser.run(text, new BlockValues()))
                .hasToString("{name=two words, steps=[{run=a, with={x=-1}}, [b, c]], last=d}");
        assertThat(twins.outcome(text)).startsWith("(document block:(block#mapping entry:[(entry KEY:\"name:\"");
    }

    @Test
    void aLineInNoOpenColumnIsAnError() {
        assertThat(twins.outcome("a:\n    b: 1\n  c: 2")).startsWith("input:3:3: unexpected \"c:\"");
        assertThat(twins.outcome("a:\nb: 1")).startsWith("input:2:1: unexpected \"b:\"");
    }
}
