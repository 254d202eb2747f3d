package dev.ichor.runtime.spi;

import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.Span;
import dev.ichor.runtime.text.Quoting;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The errors that recovery has met. It ends each message with what was assumed: {@code (skipped "=", missing ";")}. */
final class RepairLog {
    /** How many inserted tokens a message names. */
    private static final int MOST_NAMED = 5;

    /** An error, and where its repair starts: in steps, in the stream and in the trivia. */
    private static final class Entry {
        PlacedError error;
        final int length;
        final int size;
        final int triviaSize;

        /** The first token of a line whose indentation was disregarded, or -1. */
        int reindented = -1;

        Entry(PlacedError error, int length, int size, int triviaSize) {
            this.error = error;
            this.length = length;
            this.size = size;
            this.triviaSize = triviaSize;
        }
    }

    private final TokenStore output;
    private final Relexer relexer;
    private final List<Entry> entries = new ArrayList<>();

    RepairLog(RepairedText repaired) {
        output = repaired.output;
        relexer = repaired.relexer;
    }

    /** Notes a repair. If it replaces earlier ones, it takes over the first of their errors. */
    void add(PlacedError error, Prefix start, Prefix repair) {
        Entry entry = new Entry(error, start.length, start.size, start.triviaSize);
        while (!entries.isEmpty() && entries.get(entries.size() - 1).length >= start.length) {
            entry.error = entries.remove(entries.size() - 1).error;
        }
        for (Prefix step = repair; step != start; step = RepairedText.before(step)) {
            if (step.step == Prefix.Step.SKIP && step.token.isLayout()) {
                entry.reindented = step.token.start;
            }
        }
        entries.add(entry);
    }

    /**
     * Returns the errors by place, with that of the plain parse first.
     *
     * @param read the stream as it was before the engine built the tree
     */
    List<ParseError> finish(PlacedError first, TokenRow read) {
        skipWhatWasGivenUp(first, read);
        startWith(first);
        List<ParseError> errors = new ArrayList<>();
        for (int i = 0; i < entries.size(); i++) {
            PlacedError error = entries.get(i).error;
            boolean last = i + 1 == entries.size();
            String assumed = assumed(
                    entries.get(i),
                    last ? output.size() : entries.get(i + 1).size,
                    last ? output.trivia().count : entries.get(i + 1).triviaSize);
            errors.add(new PlacedError(error.kind(), error.span(), error.message() + assumed, error.expected()));
        }
        errors.sort(Comparator.comparingInt(error -> error.span().start()));
        return List.copyOf(errors);
    }

    /** An engine that refuses the closing tokens gives up some before them. They join the last error before that. */
    private void skipWhatWasGivenUp(PlacedError first, TokenRow read) {
        int kept = 0;
        while (kept < Math.min(output.size(), read.count)
                && read.kinds[kept] == output.kind(kept)
                && read.end(kept) == output.end(kept)) {
            kept++;
        }
        TokenRow trivia = output.trivia();
        int keptTrivia = trivia.firstFrom(output.gapStart(kept));
        TokenRow rest = trivia.copy();
        int next = keptTrivia;
        trivia.count = keptTrivia;
        boolean gaveUp = false;
        for (int token = kept; token < read.count; token++) {
            for (; next < rest.count && rest.start(next) < read.start(token); next++) {
                trivia.add(rest.kinds[next], rest.start(next), rest.end(next));
                if (rest.isRepaired(next)) {
                    trivia.markRepaired(trivia.count - 1);
                }
            }
            if (read.start(token) < read.end(token)) {
                trivia.add(read.kinds[token], read.start(token), read.end(token));
                trivia.markRepaired(trivia.count - 1);
                gaveUp = true;
            }
        }
        PlacedError error = first;
        boolean changed = gaveUp || kept < read.count - 1;
        int count = entries.size();
        while (changed && !entries.isEmpty() && entries.get(entries.size() - 1).size >= kept) {
            error = entries.remove(entries.size() - 1).error;
        }
        if (entries.isEmpty() || entries.size() < count) {
            entries.add(new Entry(error, 0, kept, keptTrivia));
        }
    }

    /**
     * Indentation can show a mistake before the engine does, but no error may come before that of the plain parse. If
     * those mistakes caused that error they go to its place, and otherwise to the end of the input, where they show.
     */
    private void startWith(PlacedError first) {
        int start = first.span().start();
        int early = 0;
        while (early < entries.size() && entries.get(early).error.span().start() < start) {
            early++;
        }
        boolean ownEntry = early < entries.size()
                && (early == 0 || (entries.get(early).error.span().start() == start && start < output.text.length()));
        Span late = ownEntry ? output.span(output.size(), output.size()) : first.span();
        // After a repair, an engine that looks ahead may blame a token from before it.
        for (int i = 0; i < entries.size(); i++) {
            PlacedError error = entries.get(i).error;
            if (error.span().start() < start) {
                Span span = i < early ? late : first.span();
                entries.get(i).error = new PlacedError(error.kind(), span, error.message(), error.expected());
            }
        }
        entries.get(ownEntry ? early : 0).error = first;
    }

    /** Words the edits from the start of a repair up to a token of the stream and one of the trivia. */
    private String assumed(Entry entry, int size, int triviaSize) {
        List<String> words = new ArrayList<>();
        int place = entry.error.span().start();
        if (entry.reindented >= 0) {
            words.add("skipped the indentation" + (entry.reindented == place ? "" : " at " + place(entry.reindented)));
        }
        TokenRow trivia = output.trivia();
        int piece = entry.triviaSize;
        for (int token = entry.size; token <= size; token++) {
            int firstMissing = token;
            while (token < size && (output.isInserted(token) || (token > firstMissing && isEmpty(token)))) {
                token++;
            }
            int next = token;
            while (next < output.size() && isEmpty(next)) {
                next++;
            }
            int firstSkipped = -1;
            int lastSkipped = -1;
            for (; piece < triviaSize && trivia.start(piece) < output.start(next); piece++) {
                if (trivia.isRepaired(piece)) {
                    firstSkipped = firstSkipped < 0 ? piece : firstSkipped;
                    lastSkipped = piece;
                }
            }
            if (firstSkipped >= 0) {
                int start = trivia.start(firstSkipped);
                // A token that is of the right kind has failed a test of layout or spacing.
                boolean misplaced = firstMissing + 1 == token
                        && firstSkipped == lastSkipped
                        && output.kind(firstMissing) == trivia.kinds[firstSkipped];
                words.add((misplaced ? "skipped misplaced " : "skipped ")
                        + Quoting.brief(output.text, start, trivia.end(lastSkipped))
                        + (start == place ? "" : " at " + place(start)));
            }
            // What is inserted in place of something else needs no place of its own.
            if (firstMissing < token && (entry.reindented < 0 || !relexer.isLayout(output.kind(firstMissing)))) {
                boolean elsewhere = firstSkipped < 0 && output.start(next) != place;
                words.add(missing(firstMissing, token) + (elsewhere ? " before " + place(output.start(next)) : ""));
            }
        }
        // Where only a predicate or a test of spacing keeps the input from ending, it is closed without a token.
        boolean untested = words.isEmpty() && size == output.size();
        return untested ? " (skipped a test at the end)" : words.isEmpty() ? "" : " (" + String.join(", ", words) + ")";
    }

    private boolean isEmpty(int token) {
        return output.start(token) == output.end(token);
    }

    private String missing(int from, int to) {
        StringBuilder words = new StringBuilder("missing");
        int count = 0;
        for (int token = from; token < to; token++) {
            if (output.isInserted(token) && ++count <= MOST_NAMED) {
                words.append(' ').append(Quoting.printable(output.schema().shownKinds[output.kind(token)]));
            }
        }
        return words + (count > MOST_NAMED ? " and " + (count - MOST_NAMED) + " more" : "");
    }

    private String place(int offset) {
        return output.lines.line(offset) + ":" + output.lines.column(offset);
    }
}
