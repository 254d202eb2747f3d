package dev.ichor.processor.diag;

import java.util.List;

/** The sizes past which a grammar is {@code too-large}. They let later passes recurse and expand freely. */
public enum GrammarLimit {
    TEXT(2_000_000, "characters in a grammar", "split it into several grammars"),
    NESTING(100, "levels of nesting in a definition", "give an inner part a name of its own"),
    NAME(100, "characters in a name", "shorten it"),
    LITERAL(1_000, "characters in a literal", "split it, in a token, into several literals"),
    COUNT(1_000, "repetitions in a count", "write * or +, and check the number in an action"),
    STANDARD_COUNT(10_000, "repetitions in a count of a standard", "leave out the bound, and check it in an action"),
    FILES(1_000, "files in a grammar", "join some"),
    EXPANSION(
            100_000,
            "items added by spelling out counts, separated lists and templates",
            "give the repeated part a name of its own"),
    EXCEPTION(2_000, "states in the automaton of an exception", "split it, or check it in an action"),
    AUTOMATON(10_000, "states in the automaton of a @longest token", "simplify it, or drop @longest"),
    PROPERTIES(100, "different Unicode properties", "use wider ones"),
    RANGES(1_000_000, "ranges in all character classes", "define each large class once, as a token"),
    SETS(1_000_000, "tokens in all that . and ~ stand for", "give a set that recurs a rule of its own"),
    RULES(20_000, "rules", "split the grammar"),
    ALTERNATIVES(60_000, "top-level alternatives", "split the grammar"),
    TOKENS(30_000, "tokens", "match a general token, and tell its texts apart in an action"),
    MODES(500, "modes", "split the grammar"),
    MODE_CELLS(500_000, "pairs of a mode and a token", "merge modes, or split the grammar"),
    REMEMBERED(100, "names of remembered text", "use the same names in more tokens"),
    SLOTS(60_000, "different captures", "use the same names in more rules"),
    FORM(250, "capture names in a form", "move some into a rule, or give a choice one name with name=(a | b)");

    private final int most;
    private final String what;
    private final String fix;

    GrammarLimit(int most, String what, String fix) {
        this.most = most;
        this.what = what;
        this.fix = fix;
    }

    /** The largest size that is accepted. */
    public int most() {
        return most;
    }

    public Fault exceededAt(Place place) {
        return new Fault(Code.TOO_LARGE, place, "more than " + most + " " + what + "; " + fix, List.of());
    }
}
