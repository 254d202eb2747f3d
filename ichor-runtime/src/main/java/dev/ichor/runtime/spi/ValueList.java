package dev.ichor.runtime.spi;

import java.util.AbstractList;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** The values of a list capture. Unlike {@code List.of} it holds nulls, and takes its array without a copy. */
final class ValueList extends AbstractList<@Nullable Object> implements RandomAccess {
    static final @Nullable Object[] NONE = {};
    static final ValueList EMPTY = new ValueList(NONE);

    private final @Nullable Object[] items;

    ValueList(@Nullable Object[] items) {
        this.items = items;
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
