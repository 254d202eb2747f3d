package dev.ichor.bench;

import dev.ichor.bench.javacc.CharStream;
import java.io.EOFException;
import java.io.IOException;

/** JavaCC's input, straight from a string. */
final class StringCharStream implements CharStream {
    // JavaCC learns of the end from an exception; one made in advance spares it a stack trace for each parse.
    @SuppressWarnings("StaticAssignmentOfThrowable")
    private static final IOException END = new EOFException();

    private final String text;
    private int start;
    private int next;

    StringCharStream(String text) {
        this.text = text;
    }

    @Override
    public char readChar() throws IOException {
        if (next == text.length()) {
            throw END;
        }
        return text.charAt(next++);
    }

    @Override
    public char BeginToken() throws IOException {
        start = next;
        return readChar();
    }

    @Override
    public void backup(int amount) {
        next -= amount;
    }

    @Override
    public String GetImage() {
        return text.substring(start, next);
    }

    @Override
    public char[] GetSuffix(int length) {
        return text.substring(next - length, next).toCharArray();
    }

    @Override
    public void Done() {}

    @Override
    @SuppressWarnings("deprecation")
    public int getColumn() {
        return next;
    }

    @Override
    @SuppressWarnings("deprecation")
    public int getLine() {
        return 1;
    }

    @Override
    public int getEndColumn() {
        return next;
    }

    @Override
    public int getEndLine() {
        return 1;
    }

    @Override
    public int getBeginColumn() {
        return start;
    }

    @Override
    public int getBeginLine() {
        return 1;
    }

    @Override
    public void setTabSize(int size) {}

    @Override
    public int getTabSize() {
        return 1;
    }

    @Override
    public boolean getTrackLineColumn() {
        return false;
    }

    @Override
    public void setTrackLineColumn(boolean track) {}
}
