package dev.ichor.processor.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ichor.runtime.Limits;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads and writes the files that a call names. Each failure is one line with the file and the cause. */
final class FileAccess {
    static final String STANDARD_INPUT = "-";

    private static final String LOCALE_ADVICE = "; if it has accents, use a UTF-8 locale, as with LC_ALL=C.UTF-8";

    private final Path folder;
    private final InputStream in;

    FileAccess(Path folder, InputStream in) {
        this.folder = folder;
        this.in = in;
    }

    InputStream input() {
        return in;
    }

    /** Reads a file or standard input. The status is the one for content that cannot be text. */
    Source read(String name, int status) throws Refusal {
        String shown = shown(name);
        try {
            if (name.equals(STANDARD_INPUT)) {
                byte[] bytes = in.readNBytes(Limits.defaults().maxLength() + 1);
                if (bytes.length > Limits.defaults().maxLength()) {
                    throw tooLarge(shown, status);
                }
                return Source.of(shown, UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)));
            }
            return Source.of(shown, Source.read(file(name)).text());
        } catch (ParseException e) {
            throw tooLarge(shown, status);
        } catch (IOException e) {
            throw unreadable(name, status, e);
        }
    }

    /** Opens a file or standard input as UTF-8 text. */
    Reader open(String name) throws Refusal {
        try {
            return name.equals(STANDARD_INPUT)
                    ? new InputStreamReader(in, UTF_8.newDecoder())
                    : Files.newBufferedReader(file(name));
        } catch (IOException e) {
            throw unreadable(name, Status.BAD_INPUT, e);
        }
    }

    static String shown(String name) {
        return name.equals(STANDARD_INPUT) ? "<stdin>" : name;
    }

    static Refusal unreadable(String name, int status, IOException e) {
        return e instanceof CharacterCodingException || e.getCause() instanceof CharacterCodingException
                ? new Refusal(status, shown(name) + ": not UTF-8 text")
                : new Refusal(Status.BAD_CALL, shown(name) + ": " + cause(e));
    }

    /** Writes a file, and makes the folders that it lies in. */
    void write(String name, String text) throws Refusal {
        Path path = file(name);
        try {
            Path parent = path.toAbsolutePath().getParent();
            if (parent != null && !Files.isDirectory(parent)) {
                Files.createDirectories(parent);
            }
            Files.writeString(path, text);
        } catch (IOException e) {
            throw new Refusal(Status.BAD_CALL, name + ": cannot be written: " + cause(e));
        }
    }

    Path path(String name) throws Refusal {
        try {
            Path path = folder.resolve(name);
            // Java would look, and write, in a folder with question marks in its name.
            if (!path.isAbsolute() && !Files.isDirectory(folder.toAbsolutePath())) {
                throw new Refusal(Status.BAD_CALL, name + ": Java cannot find the current folder" + LOCALE_ADVICE);
            }
            return path;
        } catch (InvalidPathException e) {
            throw new Refusal(Status.BAD_CALL, name + ": Java cannot spell this path" + LOCALE_ADVICE);
        }
    }

    private Path file(String name) throws Refusal {
        Path path = path(name);
        if (Files.isDirectory(path)) {
            throw new Refusal(Status.BAD_CALL, name + ": a folder, not a file");
        }
        return path;
    }

    private static Refusal tooLarge(String name, int status) {
        return new Refusal(status, name + ": larger than " + Limits.defaults().maxLength() + " bytes");
    }

    private static String cause(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "no such file";
        }
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (e instanceof FileAlreadyExistsException) {
            return "a file stands where a folder is needed";
        }
        return String.valueOf(e instanceof FileSystemException failure ? failure.getReason() : e.getMessage());
    }
}
