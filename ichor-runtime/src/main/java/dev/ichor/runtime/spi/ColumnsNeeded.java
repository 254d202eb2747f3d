package dev.ichor.runtime.spi;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;

/** The columns that would have passed the layout tests which one token failed. */
final class ColumnsNeeded {
    private final TreeSet<Integer> exact = new TreeSet<>();

    /** Any column from this one on would have opened a block. */
    private int from = Integer.MAX_VALUE;

    void add(int indent, boolean deeper) {
        if (deeper) {
            from = Math.min(from, indent + 1);
        } else {
            exact.add(Math.max(indent, 1));
        }
    }

    boolean isEmpty() {
        return exact.isEmpty() && !opensBlock();
    }

    boolean opensBlock() {
        return from != Integer.MAX_VALUE;
    }

    /** The end of a message about a token in this column. */
    String noteAt(int found) {
        return "; wrong indentation: it is at column " + found + ", but column " + this + " is needed";
    }

    /** The end of a message about the end of the input. */
    String noteAtEnd(boolean afterOthers) {
        return (afterOthers ? ", or " : ", expected ") + "a line with its indentation at column " + this;
    }

    @Override
    public String toString() {
        List<String> columns = new ArrayList<>();
        for (int column : exact.headSet(from)) {
            columns.add(Integer.toString(column));
        }
        if (opensBlock()) {
            columns.add(from + " or more");
        }
        return String.join(" or ", columns);
    }
}
