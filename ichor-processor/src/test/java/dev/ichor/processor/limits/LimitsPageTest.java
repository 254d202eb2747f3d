package dev.ichor.processor.limits;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.processor.diag.GrammarLimit;
import dev.ichor.processor.diag.Place;
import dev.ichor.runtime.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class LimitsPageTest {
    @Test
    void theManualHasARowForEachLimitOfAGrammar() throws IOException {
        String page = Files.readString(Path.of("..", "docs", "limits.md")).replaceAll("(?<=\\d),(?=\\d)", "");
        for (GrammarLimit limit : GrammarLimit.values()) {
            String message = limit.exceededAt(new Place(Source.of("", ""), 0)).message();
            assertThat(page).contains(message.replaceAll("more than (\\d+) ([^;]+);.*", "| $1 | $2 |"));
        }
    }
}
