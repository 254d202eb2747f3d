package dev.ichor.runtime.spi;

/** Hears what an engine does, for the command line. Tokens are known by their indexes. */
public interface Tracer {
    /** A {@code peg} rule is tried at a token. */
    void enter(int rule, int token);

    /** A rule has matched a range of tokens, or it has failed and the alternative is -1. */
    void exit(int rule, int alternative, int from, int to);

    /** A token is consumed. */
    void token(int token);
}
