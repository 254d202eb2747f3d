package dev.ichor.it.api;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Source;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourceTest {
    @TempDir
    Path folder;

    @Test
    void aFileIsReadAsUtf8AndNamedAfterItsPath() throws IOException {
        Path file = Files.writeString(folder.resolve("a.txt"), "\uFEFFgr\u00f6\u00dfe(\r\n)");
        Source source = Source.read(file);
        assertThat(source.name()).isEqualTo(file.toString());
        assertThat(new OnPegParser().run(source)).isEqualTo(new OnPegParser().run("gr\u00f6\u00dfe()"));
    }

    @Test
    void aFileThatIsMissingOrNotUtf8IsAnIoException() throws IOException {
        Path file = Files.writeString(folder.resolve("a.txt"), "f()", UTF_16);
        assertThatThrownBy(() -> Source.read(file))
                .isInstanceOf(IOException.class)
                .hasMessageContainingAll("a.txt", "UTF-8");
        assertThatThrownBy(() -> Source.read(folder.resolve("b.txt"))).isInstanceOf(NoSuchFileException.class);
    }

    @Test
    void aFilePastTheLimitIsNotRead() throws IOException {
        Path file = folder.resolve("large.txt");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength((1L << 28) + 1);
        }
        assertThatThrownBy(() -> Source.read(file))
                .isInstanceOfSatisfying(
                        ParseException.class, e -> assertThat(e.error().kind()).isEqualTo(ParseError.Kind.LIMIT))
                .hasMessageContaining("withMaxLength");
    }
}
