package dev.ichor.runtime.spi;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Walks, compares and prints the inferred records of one grammar, with a stack of its own and without their spans. It
 * looks into those records, lists and optionals; any other value is a leaf.
 */
public abstract class Records {
    private static final int NO_RECORD = -1;

    private final Map<Class<?>, Integer> kinds = new HashMap<>();
    private final List<String> components = new ArrayList<>();

    /** Makes a table without records. A subclass adds them as it is constructed. */
    protected Records() {}

    /** Gives a record the next kind. The names of its components stand in one string, with blanks between them. */
    protected final void add(Class<?> type, String names) {
        kinds.put(type, components.size());
        components.add(names);
    }

    /** Returns the components of a record, but for its span. */
    protected abstract @Nullable Object[] parts(int kind, Object record);

    private int kind(@Nullable Object value) {
        return value == null ? NO_RECORD : kinds.getOrDefault(value.getClass(), NO_RECORD);
    }

    /** What lies directly inside a value, or null for a leaf. */
    private @Nullable Object @Nullable [] inside(int kind, @Nullable Object value) {
        if (value != null && kind != NO_RECORD) {
            return parts(kind, value);
        }
        if (value instanceof Optional<?> optional) {
            return optional.isPresent() ? new Object[] {optional.get()} : ValueList.NONE;
        }
        return value instanceof List<?> list ? list.toArray() : null;
    }

    /** Returns whether a record equals another value. */
    public final boolean equal(Object record, @Nullable Object other) {
        List<@Nullable Object> open = new ArrayList<>();
        open.add(record);
        open.add(other);
        while (!open.isEmpty()) {
            Object right = pop(open);
            Object left = pop(open);
            if (left == right) {
                continue;
            }
            int kind = kind(left);
            @Nullable Object[] lefts = inside(kind, left);
            if (lefts == null) {
                if (!Objects.equals(left, right)) {
                    return false;
                }
                continue;
            }
            boolean alike = kind == kind(right) && (left instanceof List) == (right instanceof List);
            @Nullable Object[] rights = alike ? inside(kind, right) : null;
            if (rights == null || rights.length != lefts.length) {
                return false;
            }
            for (int i = 0; i < lefts.length; i++) {
                open.add(lefts[i]);
                open.add(rights[i]);
            }
        }
        return true;
    }

    /** Returns the hash code of a record. */
    public final int hash(Object record) {
        List<@Nullable Object> open = new ArrayList<>();
        open.add(record);
        int hash = 0;
        while (!open.isEmpty()) {
            Object value = pop(open);
            int kind = kind(value);
            @Nullable Object[] parts = inside(kind, value);
            hash = 31 * hash + (parts == null ? Objects.hashCode(value) : 31 * kind + parts.length);
            pushReversed(parts, open);
        }
        return hash;
    }

    /** Returns the text of a record, in the format of any other Java record. */
    public final String show(Object record) {
        StringBuilder out = new StringBuilder();
        // Brackets and names wait on the stack as strings, which print as themselves.
        List<@Nullable Object> open = new ArrayList<>();
        open.add(record);
        while (!open.isEmpty()) {
            Object value = pop(open);
            int kind = kind(value);
            @Nullable Object[] parts = inside(kind, value);
            if (value == null || parts == null || (value instanceof Optional && parts.length == 0)) {
                out.append(value);
                continue;
            }
            String[] names = kind == NO_RECORD ? null : components.get(kind).split(" ", -1);
            out.append(value instanceof List ? "" : value.getClass().getSimpleName())
                    .append('[');
            open.add("]");
            for (int i = parts.length - 1; i >= 0; i--) {
                open.add(parts[i]);
                open.add((i == 0 ? "" : ", ") + (names == null ? "" : names[i] + "="));
            }
        }
        return out.toString();
    }

    /** Starts a walk over the records in a value. */
    public final Walk walk(Object value) {
        return new Walk(Objects.requireNonNull(value, "node"));
    }

    private static @Nullable Object pop(List<@Nullable Object> stack) {
        return stack.remove(stack.size() - 1);
    }

    private static void pushReversed(@Nullable Object @Nullable [] parts, List<@Nullable Object> stack) {
        if (parts != null) {
            for (int i = parts.length - 1; i >= 0; i--) {
                stack.add(parts[i]);
            }
        }
    }

    /** A cursor that stops at each record twice, on its way in and out. */
    public final class Walk {
        // The walk itself stands above each record that it has entered.
        private final List<@Nullable Object> open = new ArrayList<>();
        private Object record;
        private int kind;
        private boolean leaving;

        private Walk(Object value) {
            record = value;
            open.add(value);
        }

        /** Moves on, and returns whether there was a further stop. */
        @SuppressWarnings("ReferenceEquality") // The marker must not be asked of a user's equals.
        public boolean next() {
            while (!open.isEmpty()) {
                Object value = pop(open);
                leaving = value == this;
                value = leaving ? pop(open) : value;
                kind = Records.this.kind(value);
                if (value != null && kind != NO_RECORD) {
                    record = value;
                    if (!leaving) {
                        open.add(value);
                        open.add(this);
                    }
                    return true;
                }
                pushReversed(inside(kind, value), open);
            }
            return false;
        }

        /** Visits the children of the record that was just entered, before it is left. */
        public void descend() {
            pushReversed(parts(kind, record), open);
        }

        /** Returns whether this stop is on the way out. */
        public boolean isLeaving() {
            return leaving;
        }

        /** Returns the kind of the record. */
        public int kind() {
            return kind;
        }

        /** Returns the record. */
        public Object record() {
            return record;
        }
    }
}
