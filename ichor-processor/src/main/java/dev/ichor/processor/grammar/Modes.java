package dev.ichor.processor.grammar;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The state of a grammar's lexer: its modes, its lines and blocks, and what its tokens remember.
 *
 * @param all {@code main} first. A grammar without {@code @mode} has just that one
 * @param start the index of the mode in which the input starts
 * @param rememberedNames the names under which tokens remember text; a pattern knows each by its index
 */
public record Modes(List<Mode> all, int start, Optional<Lines> lines, List<String> rememberedNames) {
    /** The name of the first mode. */
    public static final String MAIN = "main";

    /**
     * What {@code @lines} and {@code @blocks} say.
     *
     * @param after the tokens after which a line end counts; empty for all
     */
    public record Lines(int end, List<Integer> after, Optional<Blocks> blocks) {}

    /** The two empty tokens. */
    public record Blocks(int indent, int dedent) {}

    /** The one mode of a lexer that has no state. */
    public static Modes none(List<Integer> candidates) {
        return new Modes(List.of(new Mode(MAIN, candidates, Map.of())), 0, Optional.empty(), List.of());
    }

    /** Whether the lexer does anything that one without state could not. */
    public boolean areUsed() {
        return all.size() > 1 || !all.get(0).entries().isEmpty() || lines.isPresent() || !rememberedNames.isEmpty();
    }

    public Optional<Blocks> blocks() {
        return lines.flatMap(Lines::blocks);
    }

    /** What a mode does with a token beyond finding it, in words. */
    public List<String> effects(Mode mode, int token) {
        Mode.Entry entry = mode.entry(token);
        Optional<String> move = entry.move().map(own -> switch (own.direction()) {
            case PUSH -> "pushes " + all.get(own.mode()).name();
            case POP -> "pops";
            case SWITCH -> "switches to " + all.get(own.mode()).name();
        });
        return Stream.concat(entry.skipped() ? Stream.of("skipped") : Stream.empty(), move.stream())
                .toList();
    }

    /** What {@code @lines} or {@code @blocks} makes of a token, in words. */
    public Optional<String> role(int token) {
        return lines.filter(own -> own.end() == token)
                .map(own -> "ends a line")
                .or(() -> blocks().filter(own -> own.indent() == token).map(own -> "opens a block"))
                .or(() -> blocks().filter(own -> own.dedent() == token).map(own -> "closes a block"));
    }

    /** Whether a token is the line end, the indent or the dedent. */
    public boolean isLayout(int token) {
        return role(token).isPresent();
    }
}
