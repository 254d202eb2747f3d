package dev.ichor.processor.grammar;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One mode of a lexer, with all that it includes.
 *
 * @param candidates the tokens that the lexer tries in it, in tie order
 * @param entries the tokens that it skips or that move the lexer, by their final kind. For lookup only
 */
public record Mode(String name, List<Integer> candidates, Map<Integer, Entry> entries) {
    /** What a token does in a mode. */
    public record Entry(boolean skipped, Optional<Move> move) {
        public static final Entry PLAIN = new Entry(false, Optional.empty());
    }

    /** A change to the stack of modes. A pop has no use for the mode. */
    public record Move(Direction direction, int mode) {}

    /** The three moves. */
    public enum Direction {
        PUSH,
        POP,
        SWITCH
    }

    public Entry entry(int token) {
        return entries.getOrDefault(token, Entry.PLAIN);
    }
}
