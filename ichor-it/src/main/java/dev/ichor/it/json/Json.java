package dev.ichor.it.json;

import dev.ichor.annotations.Engine;
import dev.ichor.annotations.Grammar;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads JSON. One engine would do; all four are here to be compared. */
public final class Json {
    /** The types of the grammar's values. */
    public interface Types {
        Object value();

        Map.Entry<String, Object> member();

        double numberToken();
    }

    /** Generates {@code JsonPegParser}. */
    @Grammar(file = "json.aether", engine = Engine.PEG)
    public interface JsonPeg extends Types {}

    /** Generates {@code JsonLrParser}. */
    @Grammar(file = "json.aether", engine = Engine.LR)
    public interface JsonLr extends Types {}

    /** Generates {@code JsonGlrParser}. */
    @Grammar(file = "json.aether", engine = Engine.GLR)
    public interface JsonGlr extends Types {}

    /** Generates {@code JsonLlParser}. */
    @Grammar(file = "json.aether", engine = Engine.LL)
    public interface JsonLl extends Types {}

    private Json() {}

    /** Returns the value of a text, or throws a {@link dev.ichor.runtime.ParseException}. */
    public static @Nullable Object parsePeg(CharSequence text) {
        return new JsonPegParser().run(text, new JsonValues());
    }

    /** As {@link #parsePeg}, on the LR engine. */
    public static @Nullable Object parseLr(CharSequence text) {
        return new JsonLrParser().run(text, new JsonValues());
    }

    /** As {@link #parsePeg}, on the LL engine. */
    public static @Nullable Object parseLl(CharSequence text) {
        return new JsonLlParser().run(text, new JsonValues());
    }

    /** As {@link #parsePeg}, on the GLR engine. */
    public static @Nullable Object parseGlr(CharSequence text) {
        return new JsonGlrParser().run(text, new JsonValues());
    }
}
