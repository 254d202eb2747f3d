package dev.ichor.processor.grammar;

import java.util.List;

/**
 * A lexer rule of an ANTLR grammar that is no fragment. It matches the true language of its token's body, and of two
 * rules that match equally far the earlier wins.
 *
 * @param token the token whose body it matches, and whose kind it gives unless a command says otherwise
 * @param mode the mode in which it is tried; the lexer starts in 0
 * @param commands in the order in which they are written
 */
public record LexerRule(int token, int mode, List<Command> commands) {
    /** What stands after {@code ->}. */
    public record Command(Verb verb, int argument) {
        /** A command that takes no argument. */
        public Command(Verb verb) {
            this(verb, 0);
        }
    }

    /** What a command does. Of {@code SKIP}, {@code MORE} and {@code TYPE}, the last one written counts. */
    public enum Verb {
        SKIP,
        MORE,
        /** The argument is the id of a token that is a kind. */
        TYPE,
        /** The argument is 0 for the channel that rules see. */
        CHANNEL,
        /** The argument is a mode. */
        PUSH_MODE,
        POP_MODE,
        /** The argument is a mode. */
        MODE
    }
}
