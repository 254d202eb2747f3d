package dev.ichor.processor.grammar.chars;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * A set of code points. A lone surrogate counts as one.
 *
 * @param ranges sorted, and neither overlapping nor adjacent; the constructor makes them so
 */
public record CodePointSet(List<Range> ranges) {
    public static final CodePointSet NONE = new CodePointSet(List.of());
    public static final CodePointSet ALL = range(0, Character.MAX_CODE_POINT);

    /** Both ends are included. */
    public record Range(int first, int last) {}

    public CodePointSet {
        List<Range> merged = new ArrayList<>();
        for (Range next :
                ranges.stream().sorted(Comparator.comparingInt(Range::first)).toList()) {
            int top = merged.size() - 1;
            if (top >= 0 && next.first() <= merged.get(top).last() + 1) {
                Range previous = merged.get(top);
                merged.set(top, new Range(previous.first(), Math.max(previous.last(), next.last())));
            } else {
                merged.add(next);
            }
        }
        ranges = List.copyOf(merged);
    }

    public static CodePointSet of(int... codePoints) {
        return new CodePointSet(
                Arrays.stream(codePoints).mapToObj(c -> new Range(c, c)).toList());
    }

    public static CodePointSet range(int first, int last) {
        return new CodePointSet(List.of(new Range(first, last)));
    }

    public boolean isEmpty() {
        return ranges.isEmpty();
    }

    public boolean contains(int codePoint) {
        int low = 0;
        int high = ranges.size() - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            Range range = ranges.get(middle);
            if (codePoint < range.first()) {
                high = middle - 1;
            } else if (codePoint > range.last()) {
                low = middle + 1;
            } else {
                return true;
            }
        }
        return false;
    }

    public boolean containsAll(CodePointSet other) {
        return other.minus(this).isEmpty();
    }

    public CodePointSet union(CodePointSet other) {
        return new CodePointSet(
                Stream.concat(ranges.stream(), other.ranges.stream()).toList());
    }

    public CodePointSet intersection(CodePointSet other) {
        return minus(other.complement());
    }

    public CodePointSet minus(CodePointSet other) {
        return complement().union(other).complement();
    }

    public CodePointSet complement() {
        List<Range> gaps = new ArrayList<>();
        int next = 0;
        for (Range range : ranges) {
            if (range.first() > next) {
                gaps.add(new Range(next, range.first() - 1));
            }
            next = range.last() + 1;
        }
        if (next <= Character.MAX_CODE_POINT) {
            gaps.add(new Range(next, Character.MAX_CODE_POINT));
        }
        return new CodePointSet(gaps);
    }
}
