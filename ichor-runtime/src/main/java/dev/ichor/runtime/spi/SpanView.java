package dev.ichor.runtime.spi;

import dev.ichor.runtime.Source;
import dev.ichor.runtime.Span;
import org.jspecify.annotations.Nullable;

/** Two offsets, and the means to find their lines. It holds no tokens, so a syntax tree of records keeps none alive. */
final class SpanView implements Span {
    final Lines lines;
    private final int start;
    private final int end;

    SpanView(Lines lines, int start, int end) {
        this.lines = lines;
        this.start = start;
        this.end = end;
    }

    static Span of(Lines lines, int start, int end) {
        return new SpanView(lines, start, end);
    }

    @Override
    public int start() {
        return start;
    }

    @Override
    public int end() {
        return end;
    }

    @Override
    public int line() {
        return lines.line(start);
    }

    @Override
    public int column() {
        return lines.column(start);
    }

    @Override
    public int endLine() {
        return lines.line(end);
    }

    @Override
    public int endColumn() {
        return lines.column(end);
    }

    @Override
    public Source source() {
        return lines.source;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SpanView span
                && start == span.start
                && end == span.end
                && source().equals(span.source());
    }

    @Override
    public int hashCode() {
        return 31 * start + end;
    }

    @Override
    public String toString() {
        return Errors.printable(source().name()) + ":" + line() + ":" + column();
    }
}
