package dev.ichor.runtime.spi;

import org.jspecify.annotations.Nullable;

/**
 * The start of a text as one series of edits leaves it, with the engine and the lexer after it. A prefix is its last
 * step on top of a shorter prefix, so the repairs that a search tries share all that they have in common.
 */
final class Prefix {
    /** What a step does with its token. */
    enum Step {
        KEEP,
        INSERT,
        SKIP
    }

    /** Null at the start of the text, and where the past has been dropped. */
    @Nullable
    Prefix previous;

    final Step step;
    final Lexeme token;

    /** The number of steps. */
    final int length;

    /** The numbers of tokens and of trivia in the repaired stream. */
    final int size;

    final int triviaSize;

    final Recognizer engine;
    final Brackets brackets;

    /** The next token of the text. */
    final Lexeme next;

    /** Makes the empty prefix. */
    Prefix(Recognizer engine, Lexeme first) {
        this.step = Step.SKIP;
        this.token = new Lexeme(Schema.END, first.from, first.from, first.from, Lexeme.NO_TRIVIA, first.before, 0);
        this.length = 0;
        this.size = 0;
        this.triviaSize = 0;
        this.engine = engine;
        this.brackets = Brackets.NONE;
        this.next = first;
    }

    Prefix(Prefix previous, Step step, Lexeme token, Recognizer engine, Brackets brackets, Lexeme next) {
        this.previous = previous;
        this.step = step;
        this.token = token;
        this.length = previous.length + 1;
        this.size = previous.size + (step == Step.SKIP ? 0 : 1);
        this.triviaSize =
                previous.triviaSize + token.trivia.length / 3 + (step == Step.SKIP && !token.isLayout() ? 1 : 0);
        this.engine = engine;
        this.brackets = brackets;
        this.next = next;
    }

    /** Whether it ends before a line's first token, and before the empty tokens that its indentation gives. */
    boolean endsBeforeLine() {
        return next.solid().indent != Lexeme.MID_LINE && !next.isAtEnd() && !(step == Step.KEEP && token.isLayout());
    }
}
