package dev.ichor.runtime.spi;

import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.Span;
import dev.ichor.runtime.Tree;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Copies the tokens of a broken text into a stream that parses, with a {@link RepairSearch} at each token that the
 * engine refuses. The engine then builds the tree from that stream, as for any other.
 */
final class Recovery {
    /** How many of the latest states are kept, for errors that come to light late. A power of two. */
    private static final int KEPT = 4096;

    /** How many inserted tokens a message names. */
    private static final int MOST_NAMED = 5;

    private static final int STEPS_PER_TOKEN = 4;

    /** A token that closes keeps a node alive. At this price the budget runs out before the heap does. */
    private static final int STEPS_PER_CLOSER = 500;

    final TokenStore input;
    final TokenStore output;

    private final List<ParseError> errors = new ArrayList<>();

    /** For each error, the token of the input at which its repair starts. */
    private int[] repairStarts = new int[8];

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
    Tree run(PlacedError first) {
        RepairSearch search = new RepairSearch(this);
        int end = input.size();
        while (!advance(end + 1)) {
            int refused = settled;
            earliest = Math.min(refused, Math.max(earliest, refused - KEPT + 1));
            Failure failure = failure(refused);
            PlacedError error = errors.isEmpty() ? first : Errors.syntax(input, failure, "");
            input.budget.spend(200 + 20L * error.expected().size(), error.span().start());
            boolean found = failure.token < end && search.find(failure.token, refused);
            repairStarts = Growth.room(repairStarts, errors.size() + 1);
            repairStarts[errors.size()] = found ? search.bestStart : end;
            errors.add(error);
            if (!found || apply(search.bestStart, search.best) == end) {
                break;
            }
        }
        int open = end + shift;
        if (settled <= end) {
            int[] closers = before(end).completion((int) Math.min(input.budget.left() / STEPS_PER_CLOSER, 1 << 28) + 1);
            input.budget.spend((long) STEPS_PER_CLOSER * closers.length, input.start(end));
            for (int i = 0; i < closers.length; i++) {
                output.insertAt(open + i, closers[i]);
            }
            output.endAt(open + closers.length);
        }
        if (errors.isEmpty()) {
            errors.add(first);
        }
        NodeStore nodes = new NodeStore(output);
        nodes.setRoot(input.parser.matchRepaired(nodes, open));
        compare();
        return new TreeView(nodes, List.copyOf(errors));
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
        state = before(failure.token);
        int kind = failure.token == input.size() ? Schema.END : Schema.INVALID;
        output.putAt(failure.token + shift, kind, input.start(failure.token), input.end(failure.token));
        state.expected(failure.expected);
        return failure;
    }

    /** The kinds that are worth inserting at a place in the output. */
    BitSet candidates(Recognizer state, int pos) {
        BitSet kinds = new BitSet();
        output.insertAt(pos, Schema.INVALID);
        state.candidates(kinds);
        return kinds;
    }

    /** Makes the edits of a repair, and returns the token of the input after them. */
    private int apply(int start, int[] edits) {
        Recognizer state = before(start);
        int pos = start + shift;
        int token = start;
        for (int edit : edits) {
            if (edit < RepairSearch.KEEP) {
                token += RepairSearch.KEEP - edit;
            } else {
                Recognizer next = edit == RepairSearch.KEEP ? copy(state, pos, token++) : insert(state, pos, edit);
                // Only a hook that answers in two ways can refuse now what it took in the search.
                state = next == null ? state : next;
                pos += next == null ? 0 : 1;
            }
        }
        // A token stays between two repairs, so that each edit belongs to one error.
        earliest = token + 1;
        settled = token;
        shift = pos - token;
        states[pos % KEPT] = state;
        return token;
    }

    /**
     * Walks the input beside the finished output. It makes trivia of the tokens that were skipped, and ends each
     * message with what was assumed: {@code (skipped "=", missing ";")}.
     */
    private void compare() {
        TokenRow trivia = input.trivia();
        TokenRow all = new TokenRow(input.text.length());
        int nextTrivia = 0;
        int error = 0;
        List<String> assumed = new ArrayList<>();
        for (int token = 0, pos = 0; token <= input.size(); token++, pos++) {
            int firstMissing = pos;
            while (output.isInserted(pos)) {
                pos++;
            }
            int firstSkipped = token;
            for (; ; token++) {
                for (; nextTrivia < trivia.count && trivia.start(nextTrivia) < input.start(token); nextTrivia++) {
                    all.add(trivia.kinds[nextTrivia], trivia.start(nextTrivia), trivia.end(nextTrivia));
                }
                if (input.start(token) >= output.start(pos)) {
                    break;
                }
                all.add(input.kind(token), input.start(token), input.end(token));
                all.markRepaired(all.count - 1);
            }
            for (; error + 1 < errors.size() && repairStarts[error + 1] <= firstSkipped; error++) {
                explain(error, assumed);
            }
            boolean elsewhere =
                    input.start(firstSkipped) != errors.get(error).span().start();
            if (firstSkipped < token) {
                String text = Errors.quoteBriefly(input.text, input.start(firstSkipped), input.end(token - 1));
                // A token that is of the right kind has failed a test of layout or spacing.
                boolean misplaced = firstMissing + 1 == pos
                        && firstSkipped + 1 == token
                        && output.kind(firstMissing) == input.kind(firstSkipped);
                assumed.add((misplaced ? "skipped misplaced " : "skipped ")
                        + text
                        + (elsewhere ? " at " + place(firstSkipped) : ""));
            }
            if (firstMissing < pos) {
                // What is inserted in place of skipped tokens needs no place of its own.
                assumed.add(missing(firstMissing, pos)
                        + (elsewhere && firstSkipped == token ? " before " + place(token) : ""));
            }
        }
        explain(error, assumed);
        // The engine may have given up the tokens at which later errors lay.
        errors.subList(error + 1, errors.size()).clear();
        output.keepTrivia(all);
    }

    private String missing(int from, int to) {
        StringBuilder words = new StringBuilder("missing");
        for (int pos = from; pos < Math.min(to, from + MOST_NAMED); pos++) {
            words.append(' ').append(Errors.printable(input.schema().shownKinds[output.kind(pos)]));
        }
        return words + (to - from > MOST_NAMED ? " and " + (to - from - MOST_NAMED) + " more" : "");
    }

    private String place(int token) {
        Span span = input.span(token, token);
        return span.line() + ":" + span.column();
    }

    private void explain(int index, List<String> assumed) {
        ParseError error = errors.get(index);
        String remark = assumed.isEmpty() ? "" : " (" + String.join(", ", assumed) + ")";
        errors.set(index, new PlacedError(error.kind(), error.span(), error.message() + remark, error.expected()));
        assumed.clear();
    }
}
