package dev.ichor.processor.diag;

import java.util.Locale;

/** The kinds of fault. Users write their ids in {@code @SuppressWarnings}, so none may be renamed. */
public enum Code {
    SYNTAX,
    UNDEFINED_NAME,
    DUPLICATE_NAME,
    MISPLACED,
    EMPTY_LOOP,
    NEVER_MATCHES,
    LEFT_RECURSION,
    BAD_LEVEL,
    UNSUPPORTED,
    CONFLICT,
    CYCLE,
    TYPE_MISMATCH,
    NAME_CLASH,
    BAD_HOOK,
    TOO_LARGE,

    // Warnings stand from here on.
    UNUSED,
    SHADOWED_TOKEN,
    UNREACHABLE_ALTERNATIVE,
    GREEDY_LOOP,
    TEXT_CAPTURE,
    LOST_LITERAL,
    POSSESSIVE,
    DEAD_KEYWORD,
    ANTLR_HABIT,
    AMBIGUOUS_OPERATOR,
    DIALECT,
    IGNORED_CODE,
    SINGLE_BACKSLASH;

    public boolean isError() {
        return compareTo(UNUSED) < 0;
    }

    /** The code as messages spell it: {@code undefined-name}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
