package dev.ichor.processor.antlr;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.processor.cli.Call;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** On short examples of public grammars, {@code --ambiguities} speaks where ANTLR's exact detection does. */
@Tag("slow")
class AmbiguitiesBesideAntlrTest {
    @Test
    void bothFindTheSameInputsAmbiguous() throws Exception {
        Set<Boolean> verdicts = new HashSet<>();
        for (Suite.Entry entry : Suite.entries(16)) {
            Peer peer = Peer.read(entry.grammar(), entry.root());
            for (Suite.Example example : entry.examples()) {
                if (example.isWhole()
                        && !example.result().equals(Suite.REFUSED)
                        && example.text().length() < 600) {
                    List<String> line =
                            List.of("parse", entry.grammar().toString(), "--root", entry.root(), "--ambiguities");
                    boolean found =
                            Call.of(Path.of(""), example.text(), line).err().contains("has several readings");
                    assertThat(found).as("%s", example.file()).isEqualTo(peer.isAmbiguous(example.text()));
                    verdicts.add(found);
                }
            }
        }
        assertThat(verdicts).hasSize(2);
    }
}
