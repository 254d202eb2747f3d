package dev.ichor.runtime.spi;

import dev.ichor.runtime.text.Quoting;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the lexer can add to the message of a syntax error: words for lines and blocks, and why a token was not read. */
final class LexerRemarks {
    /** What the probe may spend on all the errors of one text: so many steps, and so many more for each character. */
    private static final int BASE_STEPS = 1_000_000;

    private static final int STEPS_PER_CHARACTER = 16;

    private final TokenStore tokens;
    private final Schema schema;
    private final Lexer lexer;
    private final @Nullable ModeTable modes;
    private @Nullable TokenProbe probe;

    /** The remarks on one token that the parser did not expect. */
    record Remarks(String found, String afterExpected) {}

    LexerRemarks(TokenStore tokens) {
        this.tokens = tokens;
        this.schema = tokens.schema();
        this.lexer = tokens.parser.lexer(new TokenStore(tokens, tokens.origin));
        this.modes = lexer.modeTable();
    }

    /** The token at which an error is placed: an empty one has no place of its own. */
    int placeOf(int token) {
        int place = token;
        while (place + 1 < tokens.stream.count && tokens.start(place) == tokens.end(place)) {
            place++;
        }
        return place;
    }

    /** Replaces the names of the line end, the indent and the dedent with words. */
    List<String> inWords(List<String> expected) {
        List<String> words = new ArrayList<>(expected);
        if (modes != null) {
            replace(modes.lineEnd, "the end of the line", words);
            replace(modes.indent, "an indented block", words);
            replace(modes.dedent, "the end of the block", words);
        }
        return words;
    }

    private void replace(int kind, String phrase, List<String> words) {
        if (kind != ModeTable.NONE && words.remove(schema.shownKinds[kind])) {
            words.add(phrase);
        }
    }

    Remarks on(Failure failure) {
        int kind = tokens.kind(failure.token);
        int place = placeOf(failure.token);
        // Where the input could end, it is the empty token before its end that is wrong.
        if (tokens.kind(place) == Schema.END && (kind == Schema.END || !failure.expected.get(Schema.END))) {
            return new Remarks("end of input", "");
        } else if (modes == null || (place == failure.token && kind != modes.lineEnd)) {
            return onText(failure, place);
        } else if (kind == modes.lineEnd) {
            return new Remarks("end of the line", "");
        } else if (kind == modes.dedent) {
            return new Remarks("end of the block", mixture(place));
        }
        String why = kind == Schema.INVALID ? "; no open block is indented like this line" : "";
        return new Remarks("indentation", why + mixture(place));
    }

    /** Compares the indentation of a token with that of the last line before it that has a token. */
    private String mixture(int token) {
        int previous = token - 1;
        while (previous >= 0 && (tokens.start(previous) == tokens.end(previous) || isLineEnd(previous))) {
            previous--;
        }
        String both = Lines.indentation(tokens.text, tokens.start(token))
                + (previous < 0 ? "" : Lines.indentation(tokens.text, tokens.start(previous)));
        return both.contains(" ") && both.contains("\t") ? "; tabs and spaces are mixed" : "";
    }

    private boolean isLineEnd(int token) {
        return modes != null && tokens.kind(token) == modes.lineEnd;
    }

    private Remarks onText(Failure failure, int token) {
        String found = Errors.quoteBriefly(tokens, token);
        int[] bodies = lexer.bodies();
        LexState state = bodies.length == 0 ? null : stateAt(failure, tokens.start(token));
        if (state == null) {
            return new Remarks(found, "");
        }
        if (probe == null) {
            probe = new TokenProbe(bodies, lexer, BASE_STEPS + (long) STEPS_PER_CHARACTER * tokens.text.length());
        }
        boolean invalid = tokens.kind(token) == Schema.INVALID;
        int start = tokens.start(token);
        // A token that breaks off within the text of the one that was read explains nothing.
        int furthest = invalid ? start : tokens.end(token);
        int broken = ModeTable.NONE;
        BitSet tried = tried(failure.expected, state);
        for (int kind = tried.nextSetBit(0); kind >= 0; kind = tried.nextSetBit(kind + 1)) {
            if (!probe.knows(kind) || kind == tokens.kind(token)) {
                continue;
            }
            int end = probe.match(kind, start, state);
            if (probe.allowance < 0) {
                return new Remarks(found, "");
            } else if (end == tokens.end(token) && !invalid && failure.expected.get(kind)) {
                return new Remarks(found + " (read as " + kindInWords(tokens.kind(token), start) + ")", "");
            } else if (end == Lexer.NO_MATCH && probe.furthest > furthest) {
                furthest = probe.furthest;
                broken = kind;
            }
        }
        return new Remarks(found, broken == ModeTable.NONE ? "" : "; " + breakOff(broken, furthest));
    }

    /** The name of a literal would only repeat its text. */
    private String kindInWords(int kind, int start) {
        String name = schema.kindNames[kind];
        if (!name.startsWith("\"")) {
            return Quoting.printable(name);
        }
        return Character.isLetter(tokens.text.codePointAt(start)) ? "a keyword" : "a literal";
    }

    /** The expected kinds and the trivia, as far as the mode tries them. */
    private BitSet tried(BitSet expected, LexState state) {
        BitSet tried = new BitSet();
        for (int kind = 0; kind < schema.trivia.length; kind++) {
            ModeTable.Entry entry = modes == null ? null : modes.modes[state.modes.mode].entries[kind];
            boolean wanted = expected.get(kind) || (entry == null ? schema.trivia[kind] : entry.trivia);
            tried.set(kind, wanted && (entry == null || entry.candidate));
        }
        return tried;
    }

    private String breakOff(int kind, int offset) {
        String name = schema.kindNames[kind];
        if (offset == tokens.text.length()) {
            return name + " is never closed";
        }
        SpanView place = new SpanView(tokens.lines, offset, offset);
        return name + " breaks off at " + place.line() + ":" + place.column() + ", at "
                + Quoting.brief(tokens.text, offset, tokens.text.offsetByCodePoints(offset, 1));
    }

    /** The lexer's state before an offset. No store keeps states, so the text is lexed again unless the caller knows. */
    private @Nullable LexState stateAt(Failure failure, int offset) {
        if (modes == null) {
            return LexState.NONE;
        } else if (failure.state != null || tokens.firstState == null) {
            return failure.state;
        }
        lexer.tokens.stream.count = 0;
        lexer.restore(tokens.firstState, tokens.origin);
        lexer.lex(tokens.origin, offset);
        return lexer.state();
    }
}
