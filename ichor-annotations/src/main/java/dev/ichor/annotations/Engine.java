package dev.ichor.annotations;

/** The algorithm by which a parser reads its tokens. */
public enum Engine {
    /** The engine that the grammar names, or else the default of its notation. */
    AUTO,
    /** Ordered choice with backtracking: the first alternative that matches wins. */
    PEG,
    /** Deterministic LR(1): a conflict is a fault at build time. */
    LR,
    /** Generalised LR: follows every side of a conflict at run time. */
    GLR,
    /** Ordered search: the first parse of the whole input wins. It gives the trees that ANTLR gives. */
    LL
}
