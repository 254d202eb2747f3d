package dev.ichor.runtime.spi;

import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.Span;
import dev.ichor.runtime.Tree;
import dev.ichor.runtime.spi.Prefix.Step;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads a broken text into a stream of tokens that parses, with a {@link RepairSearch} at each token that the engine
 * refuses. The engine then builds the tree from that stream, as for any other.
 */
final class Recovery {
    /** For at least how many steps the past is kept, for mistakes that come to light late. */
    private static final int KEPT = 2048;

    /** A token that closes keeps a node alive. At this price the budget runs out before the heap does. */
    private static final int STEPS_PER_CLOSER = 500;

    /** After this many tokens without an error, the fast pass is tried on the rest; but only so often. */
    private static final int QUIET = 50;

    private static final int MOST_FAST_PASSES = 2;

    private final RepairedText repaired;
    private final TokenStore output;
    private final RepairPrices prices;
    private final BracketHints hints;
    private final RepairLog log;

    /** The steps that are not for searching. With many errors each search gets less, so that the parse still ends. */
    private final long reserve;

    private long searches;

    /** The length of the shortest prefix that may still be edited. A token stays between two repairs. */
    private int shortest;

    /** The prefix whose past is dropped next. */
    private Prefix milestone;

    /** The start of the line of the latest repair, and the number of edits in that line. */
    private @Nullable Prefix repairedLine;

    private int editsInLine;

    private int fastPassesLeft;

    /** The tree, if a fast pass has read the rest of the text. */
    private @Nullable NodeStore finished;

    Recovery(RepairedText repaired) {
        this.repaired = repaired;
        output = repaired.output;
        prices = new RepairPrices(repaired);
        hints = new BracketHints(repaired);
        log = new RepairLog(repaired);
        reserve = repaired.budget.left() / 2;
        milestone = repaired.latest();
    }

    /** Returns the tree, given the error of the plain parse. */
    Tree run(PlacedError first) {
        fastPassesLeft = output.schema().hasHooks() ? 0 : MOST_FAST_PASSES;
        Prefix all = read(true);
        if (finished != null) {
            return new TreeView(finished, log.finish(first, output.stream));
        }
        fastPassesLeft = 0;
        // What a repair at the very end leaves open belongs to its error.
        while (!repaired.isWhole(all) && all.length >= shortest) {
            Prefix mended = repair(all);
            if (mended == all) {
                break;
            }
            all = read(mended, true);
        }
        int open = close(all);
        TokenRow read = output.stream.copy();
        NodeStore nodes = new NodeStore(output);
        nodes.setRoot(output.parser.matchRepaired(nodes, open));
        return new TreeView(nodes, log.finish(first, read));
    }

    /**
     * Reads and repairs all the text, and leaves open what is open at its end.
     *
     * @param broken whether the text is known to have an error. Until then, its indentation is no reason to change it
     */
    Prefix read(boolean broken) {
        return read(milestone, broken);
    }

    private Prefix read(Prefix from, boolean broken) {
        Prefix prefix = from;
        while (true) {
            dropPast(prefix);
            if (fastPassesLeft > 0 && searches > 0 && prefix.length == shortest + QUIET && finishes(prefix)) {
                return prefix;
            }
            BracketHints.Hint hint = broken || searches > 0 ? hints.before(prefix, shortest - 1) : null;
            Prefix next = repaired.keep(prefix);
            if (next == null && prefix.next.isAtEnd()) {
                return prefix;
            } else if (next == null) {
                prefix = repair(prefix);
            } else if (hint != null) {
                Span span = SpanView.of(output.lines, prefix.next.start, prefix.next.end);
                PlacedError error = new PlacedError(ParseError.Kind.SYNTAX, span, hint.message(), List.of());
                prefix = accept(error, hint.start(), hint.repair());
            } else {
                prefix = next;
            }
        }
    }

    /** Most texts have one error. The engine's fast pass reads what follows it in a fraction of the time. */
    private boolean finishes(Prefix prefix) {
        fastPassesLeft--;
        if (repaired.showRest(prefix)) {
            NodeStore nodes = new NodeStore(output);
            nodes.setRoot(output.parser.matchInserted(nodes));
            finished = nodes.root() == NodeStore.NO_MATCH ? null : nodes;
        }
        return finished != null;
    }

    private void dropPast(Prefix prefix) {
        if (prefix.length >= milestone.length + KEPT) {
            repaired.moveTo(prefix);
            milestone.previous = null;
            shortest = Math.max(shortest, milestone.length);
            if (repairedLine != null && repairedLine.length < milestone.length) {
                repairedLine = null;
            }
            milestone = prefix;
        }
    }

    /** Repairs the error at the token after a prefix. At the end of the input it may only note it. */
    private Prefix repair(Prefix refused) {
        int offset = refused.next.start;
        long errorsToCome = Math.min(4 * searches, searches * (repaired.text.length() - offset) / (offset + 1));
        long effort = Math.min(RepairSearch.MOST_EFFORT, (repaired.budget.left() - reserve) / (8 + errorsToCome));
        searches++;
        refused.engine.hurry(effort < RepairSearch.SCARCE);
        Prefix place = placeOfError(refused);
        PlacedError error = error(place);
        Prefix doubtful = editsInLine > 1 && repairedLine != lineStart(place) ? repairedLine : null;
        RepairContest contest = new RepairSearch(repaired, prices, refused, shortest, effort)
                .run(refused.length - place.length, doubtful, repaired.budget.left() < reserve / 2);
        // An engine in a hurry may refuse a token of the text that is right, which is still better than no tree.
        refused.engine.hurry(effort <= 0);
        Prefix best = contest.best;
        if (best == null) {
            log.add(error, refused, refused);
            return refused;
        }
        return accept(error, contest.bestStart, best);
    }

    private Prefix accept(PlacedError error, Prefix start, Prefix repair) {
        log.add(error, start, repair);
        Prefix line = lineStart(start);
        editsInLine = line == repairedLine && start.length >= shortest ? editsInLine : 0;
        for (Prefix step = repair; step != start; step = RepairedText.before(step)) {
            editsInLine += step.step == Step.KEEP ? 0 : 1;
        }
        repairedLine = line;
        shortest = repair.length + 1;
        // The milestone may lie in what the repair has replaced.
        milestone = milestone.length > start.length ? start : milestone;
        return repair;
    }

    /** The prefix before the first token of the line that holds the token after this one, if that is near. */
    private static @Nullable Prefix lineStart(Prefix prefix) {
        Prefix line = prefix;
        while (line != null && !line.endsBeforeLine()) {
            line = prefix.length - line.length < TextRepairs.LONGEST_LINE ? line.previous : null;
        }
        return line;
    }

    /** The prefix before the token that is wrong. An engine that looks ahead refuses a later one. */
    private Prefix placeOfError(Prefix refused) {
        repaired.showNext(refused, refused.next.kind);
        int size = refused.size - refused.engine.lag();
        Prefix place = refused;
        while (place.size > size && place.length > shortest && place.previous != null) {
            place = place.previous;
        }
        return place;
    }

    private PlacedError error(Prefix place) {
        Failure failure = new Failure();
        failure.token = place.size;
        repaired.showNext(place, place.next.kind == Schema.END ? Schema.END : Schema.INVALID);
        place.engine.explain(failure, place.next.kind);
        // The message looks past empty tokens.
        int position = place.size;
        for (Lexeme token = place.next; token != null; token = token.isLayout() ? token.following : null) {
            repaired.put(position++, token);
        }
        PlacedError error = Errors.syntax(output, failure, "");
        repaired.budget.spend(200 + 20L * error.expected().size(), place.next.start);
        return error;
    }

    /** Ends the stream, with the tokens that close what is open. Returns the first of those. */
    private int close(Prefix all) {
        all.engine.hurry(false);
        int most = (int) Math.min(repaired.budget.left() / STEPS_PER_CLOSER, 1 << 28) + 1;
        int[] closers = repaired.isWhole(all) ? new int[0] : repaired.closers(all, most);
        repaired.budget.spend((long) STEPS_PER_CLOSER * closers.length, all.next.start);
        repaired.dropNext(all);
        int position = all.size;
        Lexeme next = all.next;
        for (int kind : closers) {
            // The end of the input closes lines and blocks by itself.
            if (next.kind == kind) {
                output.putAt(position, kind, output.gapStart(position), output.gapStart(position));
            } else {
                output.insertAt(position, kind);
            }
            next = repaired.relexer.afterInserting(kind, next, next);
            position++;
        }
        for (Lexeme token = all.next; token != null; token = token.following) {
            repaired.writeTrivia(token);
        }
        output.endAt(position);
        return all.size;
    }
}
