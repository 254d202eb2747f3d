package dev.ichor.runtime.spi;

import java.util.AbstractList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** The values of a list capture. Unlike {@code List.of} it holds nulls, and takes its array without a copy. */
final class ValueList extends AbstractList<@Nullable Object> implements RandomAccess {
    static final @Nullable Object[] NONE = {};
    private static final ValueList EMPTY = new ValueList(NONE);

    private final @Nullable Object[] items;

    private ValueList(@Nullable Object[] items) {
        this.items = items;
    }

    /** An array for so many values. */
    static @Nullable Object[] items(int size) {
        return size == 0 ? NONE : new Object[size];
    }

    @SuppressWarnings("unchecked") // Generated code knows what it has put in.
    static <T> List<T> of(@Nullable Object[] items) {
        return (List<T>) (items.length == 0 ? EMPTY : new ValueList(items));
    }

    @Override
    public @Nullable Object get(int index) {
        return items[index];
    }

    @Override
    public int size() {
        return items.length;
    }

    @Override
    public @Nullable Object[] toArray() {
        return items.clone();
    }

    // The inherited iterator makes virtual calls for each item, which every list in the JVM shares.
    @Override
    public Iterator<@Nullable Object> iterator() {
        return new Iterator<>() {
            private int next;

            @Override
            public boolean hasNext() {
                return next < items.length;
            }

            @Override
            public @Nullable Object next() {
                if (next == items.length) {
                    throw new NoSuchElementException();
                }
                return items[next++];
            }
        };
    }
}
