package dev.ichor.processor.notation.syntax;

import dev.ichor.annotations.Notation;
import dev.ichor.runtime.Source;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * What stands where in one grammar file. Unlike {@link Syntax} it is the text as written, with nothing imported,
 * expanded or dropped.
 *
 * @param marks in order, and none overlaps another
 */
public record MarkedText(Source source, Notation notation, List<Mark> marks, List<Entry> entries) {
    /** A definition with its whole extent, and the lines of the comment above it. */
    public record Entry(Mark name, int start, int end, List<String> comments) {}

    /** The mark that a cursor at an offset touches. Between two it is a name, or else the later one. */
    public Optional<Mark> at(int offset) {
        return marks.stream()
                .filter(mark -> mark.start() <= offset && offset <= mark.end())
                .max(Comparator.comparing((Mark mark) -> !mark.name().isEmpty()).thenComparing(Mark::start));
    }

    public Optional<Entry> entryAt(int offset) {
        return entries.stream()
                .filter(entry -> entry.start() <= offset && offset < entry.end())
                .findFirst();
    }

    /** Gathers marks in any order. */
    public static final class Builder {
        private final Source source;
        private final Notation notation;
        private final List<Mark> marks = new ArrayList<>();
        private final List<Entry> entries = new ArrayList<>();

        public Builder(Source source, Notation notation) {
            this.source = source;
            this.notation = notation;
        }

        public void add(Mark mark) {
            marks.add(mark);
        }

        public void add(Mark.Sort sort, int start, int end) {
            add(new Mark(sort, Mark.Role.USES, "", start, end));
        }

        /** What a reader passed over: all in it but the space is comments. */
        public void gap(int start, int end) {
            if (!source.text().substring(start, end).chars().allMatch(c -> c <= ' ' || c == 0xA0 || c == 0xFEFF)) {
                add(Mark.Sort.COMMENT, start, end);
            }
        }

        public void entry(Mark name, int start, int end, List<String> comments) {
            add(name);
            entries.add(new Entry(name, start, end, comments));
        }

        /** Lets the last entry reach to an offset. */
        public void extendEntry(int end) {
            Entry last = entries.remove(entries.size() - 1);
            entries.add(new Entry(last.name(), last.start(), end, last.comments()));
        }

        /** Of marks that overlap, the one that starts first stays. */
        public MarkedText build() {
            List<Mark> apart = new ArrayList<>();
            marks.sort(Comparator.comparingInt(Mark::start));
            for (Mark mark : marks) {
                if (apart.isEmpty() || apart.get(apart.size() - 1).end() <= mark.start()) {
                    apart.add(mark);
                }
            }
            return new MarkedText(source, notation, List.copyOf(apart), List.copyOf(entries));
        }
    }
}
