package dev.ichor.processor.notation.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Fault;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.GrammarLimit;
import dev.ichor.processor.diag.Place;
import dev.ichor.runtime.Source;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.util.List;
import java.util.Optional;

/** What came of looking for a grammar file. */
public sealed interface Lookup {
    record Found(Source source) implements Lookup {}

    /** The notes say where it was looked for, and where to put it. */
    record Missing(List<String> notes) implements Lookup {}

    /** The file is there. The cause completes a sentence that starts with its name. */
    record Failed(Code code, String cause) implements Lookup {}

    /** Reads and closes a stream, but no more of it than a grammar can hold. */
    static Lookup read(String name, InputStream stream) throws IOException {
        // No UTF-16 unit takes more than three bytes.
        int most = 3 * GrammarLimit.TEXT.most();
        try (stream) {
            byte[] bytes = stream.readNBytes(most + 1);
            return bytes.length > most
                    ? new Failed(Code.TOO_LARGE, "has more than " + GrammarLimit.TEXT.most() + " characters")
                    : new Found(Source.of(name, UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes))));
        } catch (CharacterCodingException e) {
            return new Failed(Code.SYNTAX, "is not UTF-8; save it in that encoding");
        }
    }

    static Lookup failed(IOException e) {
        String cause = e instanceof AccessDeniedException ? "permission denied" : e.getMessage();
        return new Failed(Code.UNDEFINED_NAME, "cannot be read: " + cause);
    }

    /** The text, or nothing after a fault at the place that names the file. */
    default Optional<Source> orReport(String path, Place place, Faults faults) {
        String file = "the grammar file \"" + path + "\" ";
        if (this instanceof Missing missing) {
            faults.add(new Fault(Code.UNDEFINED_NAME, place, file + "was not found", missing.notes()));
        } else if (this instanceof Failed failed) {
            faults.add(failed.code(), place, file + failed.cause());
        }
        return this instanceof Found found ? Optional.of(found.source()) : Optional.empty();
    }
}
