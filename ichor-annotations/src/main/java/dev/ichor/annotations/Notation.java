package dev.ichor.annotations;

/** The language in which a grammar is written. */
public enum Notation {
    /** The notation that the file's extension names, or else Aether. */
    AUTO,
    /** Ichor's own notation. */
    AETHER,
    /** Augmented BNF, as in RFC 5234 and RFC 7405. */
    ABNF,
    /** Classic Backus-Naur form. */
    BNF,
    /** Extended BNF, as in ISO/IEC 14977. */
    ISO_EBNF,
    /** Extended BNF, as in the XML recommendation. */
    W3C_EBNF,
    /** Ford's parsing expression grammars. */
    PEG,
    /** The grammars of ANTLR 4, in {@code .g4} files. */
    ANTLR
}
