package dev.ichor.runtime;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A text, and the name that messages give it. */
public final class Source {
    private final String name;
    private final String text;

    private Source(String name, String text) {
        this.name = name;
        this.text = text;
    }

    /** Returns a source with this name and text. */
    public static Source of(String name, CharSequence text) {
        return new Source(Objects.requireNonNull(name, "name"), text.toString());
    }

    /**
     * Reads a UTF-8 file, and names the source after its path.
     *
     * @throws IOException if the file cannot be read, or is not UTF-8
     * @throws ParseException of the kind {@code LIMIT}, before reading, if the file has more bytes than the default
     *     {@link Limits} allow characters
     */
    public static Source read(Path path) throws IOException {
        int most = Limits.defaults().maxLength();
        if (Files.size(path) > most) {
            throw new ParseException(
                    PlainError.atStart(
                            ParseError.Kind.LIMIT,
                            path.toString(),
                            "the file is larger than maxLength (" + most
                                    + "); read it yourself, pass it to Source.of, and raise the limit with Limits.withMaxLength"));
        }
        try {
            return new Source(path.toString(), Files.readString(path));
        } catch (CharacterCodingException e) {
            throw new IOException(path + ": the file is not UTF-8", e);
        }
    }

    /** Returns the name that messages use. */
    public String name() {
        return name;
    }

    /** Returns the whole text, with its byte order mark if it has one. */
    public String text() {
        return text;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Source source && name.equals(source.name) && text.equals(source.text);
    }

    @Override
    public int hashCode() {
        return 31 * name.hashCode() + text.length();
    }

    @Override
    public String toString() {
        return name;
    }
}
