package dev.ichor.runtime;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Refuses an input. Its message is that of its error, with the place and an excerpt.
 *
 * <p>The error survives serialisation. Its source then keeps its text only if that has at most 65,536 characters.
 */
public final class ParseException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private transient ParseError error;

    /** The error in its serial form. It is absent from what release 0.1.0 wrote. */
    private @Nullable PlainError saved;

    /** Makes an exception for an error, such as one of {@link Tree#errors()}. */
    public ParseException(ParseError error) {
        super(error.toString());
        this.error = error;
    }

    /** Returns the error. */
    public ParseError error() {
        return error;
    }

    private void writeObject(ObjectOutputStream out) throws IOException {
        saved = PlainError.copyOf(error);
        out.defaultWriteObject();
    }

    private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
        in.defaultReadObject();
        error = saved != null ? saved : PlainError.atStart(ParseError.Kind.SYNTAX, "", String.valueOf(getMessage()));
    }
}
