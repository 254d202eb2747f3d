package dev.ichor.runtime.spi;

import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Copies the tokens of a broken text into a stream that parses, with a {@link RepairSearch} at each token that the engine
 * refuses. The engine then builds the tree from that stream, as for any other.
 */
final class Recovery {
    /** How many of the latest states are kept, for errors that come to light late. A power of two. */
    private static final int KEPT = 4096;

    /** How many inserted tokens a message names. */
    private static final int MOST_NAMED = 5;

    private static final int STEPS_PER_TOKEN = 4;

    final TokenStore input;
    final TokenStore output;

    private final List<ParseError> errors = new ArrayList<>();

    /** The engine before each of the latest tokens of the output. */
    private final Recognizer[] states = new Recognizer[KEPT];

    /** The first token of the input that an edit may still touch. */
    int earliest;

    /** From there on, what to add to a token of the input to get its place in the output. */
    int shift;

    /** The token of the input up to which the output and the states are its own, and not those of a trial. */
    private int settled;

    /** The store has all the tokens, also those after text that none matches, and its trivia. */
    Recovery(TokenStore input) {
        this.input = input;
        output = new TokenStore(input.parser, input.lines.source, input.budget);
        output.keepTrivia(input.trivia());
        output.scans = input.scans;
        output.endAt(0);
        states[0] = input.parser.recognizer(output);
    }

    /** Returns the tree, given the error of the plain parse. */
    TreeView run(PlacedError first) {
        RepairSearch search = new RepairSearch(this);
        int closers = 0;
        while (!advance(input.size() + 1)) {
            int refused = settled;
            earliest = Math.max(earliest, refused - KEPT + 1);
            Failure failure = failure(refused);
            PlacedError error = errors.isEmpty() ? first : Errors.syntax(input, failure, "");
            input.budget.spend(200 + 20L * error.expected().size(), error.span().start());
            if (failure.token == input.size() || !search.find(failure.token, refused)) {
                closers = close(error);
                break;
            }
            apply(search.bestStart, search.best, error);
        }
        NodeStore nodes = new NodeStore(output);
        int root = input.parser.matchRepaired(nodes, output.size() - closers);
        output.keepTrivia(triviaAndSkipped());
        nodes.setRoot(root);
        return new TreeView(nodes, List.copyOf(errors.isEmpty() ? List.of(first) : errors));
    }

    /** Copies tokens up to one, and returns false if it stops at an earlier one that the engine refuses. */
    private boolean advance(int to) {
        while (settled < to) {
            Recognizer next = copy(states[(settled + shift) % KEPT], settled + shift, settled);
            if (next == null) {
                return false;
            }
            states[(++settled + shift) % KEPT] = next;
        }
        return true;
    }

    /** The engine before a token of the input. The caller may write over the output from there on. */
    Recognizer before(int token) {
        advance(token);
        settled = token;
        return states[(token + shift) % KEPT];
    }

    /** Feeds a token of the input, at a place in the output. */
    @Nullable
    Recognizer copy(Recognizer state, int pos, int token) {
        int kind = input.kind(token);
        input.budget.spend(STEPS_PER_TOKEN, input.start(token));
        output.putAt(pos, kind, input.start(token), input.end(token));
        return kind == Schema.INVALID ? null : state.feed(kind);
    }

    /** Feeds a new token, at a place in the output. */
    @Nullable
    Recognizer insert(Recognizer state, int pos, int kind) {
        input.budget.spend(STEPS_PER_TOKEN, output.gapStart(pos));
        output.insertAt(pos, kind);
        return state.feed(kind);
    }

    private Failure failure(int refused) {
        Recognizer state = before(refused);
        output.putAt(refused + shift, input.kind(refused), input.start(refused), input.end(refused));
        Failure failure = new Failure();
        failure.token = Math.max(earliest, refused - state.lag());
        failure.expected.or(expected(before(failure.token), failure.token + shift, failure.token));
        return failure;
    }

    /** The expected set at a place in the output, for a token that lies where one of the input does. */
    BitSet expected(Recognizer state, int pos, int token) {
        BitSet expected = new BitSet();
        output.putAt(pos, token == input.size() ? Schema.END : Schema.INVALID, input.start(token), input.end(token));
        state.expected(expected);
        return expected;
    }

    private int close(PlacedError error) {
        int end = input.size();
        int[] closers = before(end).completion(Integer.MAX_VALUE);
        for (int i = 0; i < closers.length; i++) {
            output.insertAt(end + shift + i, closers[i]);
        }
        output.endAt(end + shift + closers.length);
        report(error, end, closers);
        return closers.length;
    }

    private void apply(int start, int[] edits, PlacedError error) {
        Recognizer state = before(start);
        int pos = start + shift;
        int token = start;
        for (int edit : edits) {
            if (edit == RepairSearch.SKIP) {
                token++;
            } else {
                Recognizer next = edit == RepairSearch.KEEP ? copy(state, pos, token++) : insert(state, pos, edit);
                // Only a hook that answers in two ways can refuse now what it took in the search.
                state = next == null ? state : next;
                pos += next == null ? 0 : 1;
            }
        }
        earliest = token;
        settled = token;
        shift = pos - token;
        states[pos % KEPT] = state;
        report(error, start, edits);
    }

    /** Adds an error, and to its message what was assumed: {@code (skipped "=", missing ";")}. */
    private void report(PlacedError error, int start, int[] edits) {
        List<String> parts = new ArrayList<>();
        int token = start;
        for (int i = 0, next; i < edits.length; i = next) {
            boolean missing = edits[i] >= 0;
            StringBuilder part = new StringBuilder(missing ? "missing" : "skipped ");
            for (next = i; next < edits.length && (missing ? edits[next] >= 0 : edits[next] == edits[i]); next++) {
                if (missing && next - i < MOST_NAMED) {
                    part.append(' ').append(Errors.printable(input.schema().shownKinds[edits[next]]));
                }
            }
            int count = next - i;
            if (missing && count > MOST_NAMED) {
                part.append(" and ").append(count - MOST_NAMED).append(" more");
            } else if (!missing) {
                part.append(Errors.quoteBriefly(input.text, input.start(token), input.end(token + count - 1)));
            }
            // What is inserted in place of skipped tokens needs no place of its own.
            if (input.start(token) != error.span().start() && (i == 0 || edits[i - 1] == RepairSearch.KEEP)) {
                Span place = input.span(token, token);
                part.append(missing ? " before " : " at ")
                        .append(place.line())
                        .append(':')
                        .append(place.column());
            }
            if (edits[i] != RepairSearch.KEEP) {
                parts.add(part.toString());
            }
            token += missing ? 0 : count;
        }
        String remark = parts.isEmpty() ? "" : " (" + String.join(", ", parts) + ")";
        errors.add(new PlacedError(error.kind(), error.span(), error.message() + remark, error.expected()));
    }

    /** The trivia of the input, and the tokens that the output lacks. A run of text that no token matches is one. */
    private TokenRow triviaAndSkipped() {
        TokenRow trivia = input.trivia();
        TokenRow all = new TokenRow(input.text.length());
        int next = 0;
        int kept = 0;
        for (int token = 0; token <= input.size(); token++) {
            int start = input.start(token);
            for (; next < trivia.count && trivia.starts[next] < start; next++) {
                all.add(trivia.kinds[next], trivia.starts[next], trivia.ends[next]);
            }
            while (kept < output.size() && output.end(kept) <= start) {
                kept++;
            }
            if (output.start(kept) > start) {
                boolean joins = input.kind(token) == Schema.INVALID
                        && token > 0
                        && input.kind(token - 1) == Schema.INVALID
                        && input.isAdjacent(token);
                all.count -= joins ? 1 : 0;
                all.add(input.kind(token), joins ? all.starts[all.count] : start, input.end(token));
            }
        }
        return all;
    }
}
