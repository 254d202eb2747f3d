package dev.ichor.runtime.spi;

import static dev.ichor.runtime.spi.ModeTable.NONE;

import dev.ichor.runtime.spi.LexState.Block;
import dev.ichor.runtime.spi.LexState.Frame;
import dev.ichor.runtime.spi.ModeTable.Entry;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A lexer with modes, remembered text, lines or blocks. A subclass only finds the longest token of a mode; what that
 * token does is decided here, from a {@link ModeTable}.
 */
public abstract class ModalLexer extends Lexer {
    /** The kind of the token that {@link #scan} found. */
    protected int longestKind;

    /** What tokens remember. It is handed on only by {@link #move}. */
    protected final Memory memory;

    private final ModeTable table;

    // The parts of a LexState, which is made only for those who ask.
    private Frame modes;
    private Block blocks;
    private boolean mayEndLine;
    private boolean startsLine;

    private ModeTable.Mode mode;

    /** The end of the last token, if that is not in this lexer's stream. */
    private int resumedAt;

    /** Makes a lexer that fills this store. */
    @SuppressWarnings("this-escape") // The memory only keeps the lexer, for later.
    protected ModalLexer(TokenStore tokens, ModeTable table) {
        super(tokens);
        this.table = table;
        // The dependency of a token hook starts in the middle of a line, whose indentation opens no block.
        boolean inHook = tokens.owner >= 0;
        modes = new Frame(inHook ? 0 : table.startMode, new String[table.names], null);
        mode = table.modes[modes.mode];
        memory = new Memory(this, modes.remembered);
        startsLine = table.indent != NONE && !inHook;
        blocks = new Block(table.indent != NONE && inHook ? indentation(tokens.origin) : "", null);
        tokens.firstState = new LexState(modes, blocks, mayEndLine, startsLine);
    }

    /**
     * Returns the end of the longest token that a scanner finds at an offset, and leaves its kind in {@link
     * #longestKind}. If there is none, it returns the offset or less. Modes with the same tokens share a scanner.
     */
    protected abstract int scan(int scanner, int start);

    @Override
    protected int lex(int offset, int stop) {
        int start = offset;
        while (start < stop) {
            if (text.charAt(start) == ' ' && mode.skipsSpaces && !keepsTrivia()) {
                start = passSpaces(start);
                if (start >= stop) {
                    break;
                }
            }
            int end = scan(mode.scanner, start);
            if (end <= start) {
                break;
            }
            int kind = longestKind;
            if (mode.entries[kind].refiner != NONE) {
                kind = refined(mode.entries[kind].refiner, kind, start, end);
            }
            report(mode.entries[kind], kind, start, end);
            start = end;
        }
        return start;
    }

    /** Every other token of a program is spaces, so they go without a scan. The last stays if more trivia may join it. */
    private int passSpaces(int start) {
        int at = start + 1;
        while (at < text.length() && text.charAt(at) == ' ') {
            at++;
        }
        return at < text.length() && text.charAt(at) > ' ' ? at : at - 1;
    }

    /** The scanner of the current mode. */
    final int scanner() {
        return mode.scanner;
    }

    /** Adds a token to the stream or the trivia, and makes its moves. */
    final void report(Entry entry, int kind, int start, int end) {
        if (entry.trivia || (kind == table.lineEnd && !mayEndLine)) {
            trivia(kind, start, end);
        } else {
            if (startsLine) {
                indent(start);
            }
            token(kind, start, end);
            passed(kind);
        }
        if (entry.moves.length > 0) {
            move(entry.moves, memory.handedOn(end));
        }
    }

    private void passed(int kind) {
        mayEndLine = table.endsLine[kind];
        startsLine = kind == table.lineEnd && table.indent != NONE;
    }

    /** Changes the stack of modes. One that is entered gets the remembered texts. */
    final void move(int[] moves, @Nullable String[] remembered) {
        Frame top = modes;
        for (int move : moves) {
            if (move == ModeTable.POP) {
                top = top.below == null ? top : top.below;
            } else {
                top = new Frame(move / 2, remembered, move % 2 == 0 ? top : top.below);
            }
        }
        enter(top);
    }

    private void enter(Frame top) {
        modes = top;
        mode = table.modes[top.mode];
        memory.reset(top.remembered);
    }

    /** Opens or closes blocks for the first token of a line. */
    private void indent(int start) {
        int line = lineStart(start);
        int width = runEnd(Lines.afterBlanks(text, line)) - line;
        Block block = blocks;
        int closed = 0;
        for (; block.below != null && block.indentation.length() > width; block = block.below) {
            closed++;
        }
        if (!text.startsWith(block.indentation, line) || (closed > 0 && block.indentation.length() < width)) {
            budget.spend(closed, start);
            tokens.firstMisindented = Math.min(tokens.firstMisindented, tokens.stream.count);
            token(Schema.INVALID, start, start);
        } else if (block.indentation.length() < width) {
            blocks = new Block(text.substring(line, line + width), blocks);
            token(table.indent, start, start);
        } else {
            blocks = block;
            for (; closed > 0; closed--) {
                tokenAfterLast(table.dedent);
            }
        }
    }

    private void tokenAfterLast(int kind) {
        token(kind, lastEnd(), lastEnd());
    }

    @Override
    final int lastEnd() {
        return Math.max(resumedAt, super.lastEnd());
    }

    private String indentation(int offset) {
        int line = lineStart(offset);
        return text.substring(line, Lines.afterBlanks(text, line));
    }

    private int lineStart(int offset) {
        int line = Lines.start(text, offset);
        // Where a line end may stand inside a line, as a semicolon does, one line is read again and again.
        budget.spend((offset - line) / 8, offset);
        return line;
    }

    @Override
    final void invalid(int start, int end) {
        report(Entry.PLAIN, Schema.INVALID, start, end);
    }

    @Override
    void close(boolean isPrefix) {
        if (isPrefix) {
            if (startsLine) {
                indent(text.length());
            }
            return;
        }
        if (mayEndLine && mode.entries[table.lineEnd].candidate && !mode.entries[table.lineEnd].trivia) {
            tokenAfterLast(table.lineEnd);
            passed(table.lineEnd);
        }
        for (; blocks.below != null; blocks = blocks.below) {
            tokenAfterLast(table.dedent);
        }
    }

    @Override
    @Nullable
    ModeTable modeTable() {
        return table.hasState() ? table : null;
    }

    @Override
    final LexState state() {
        return new LexState(modes, blocks, mayEndLine, startsLine);
    }

    @Override
    final void restore(LexState state, int offset) {
        enter(state.modes);
        blocks = state.blocks;
        mayEndLine = state.mayEndLine;
        startsLine = state.startsLine;
        resumedAt = offset;
    }

    @Override
    final LexState after(LexState state, int kind, int offset) {
        if (table.isBlockMark(kind)) {
            Block block = kind == table.indent
                    ? new Block(indentation(offset), state.blocks)
                    : Objects.requireNonNullElse(state.blocks.below, state.blocks);
            return new LexState(state.modes, block, false, false);
        }
        LexState own = state();
        restore(state, resumedAt);
        passed(kind);
        move(mode.entries[kind].moves, modes.remembered);
        LexState next = state();
        restore(own, resumedAt);
        return next;
    }
}
