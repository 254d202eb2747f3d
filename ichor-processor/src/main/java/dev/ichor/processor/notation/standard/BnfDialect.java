package dev.ichor.processor.notation.standard;

import java.util.regex.Pattern;

/** The ways in which BNF is written. They differ in what a bracket or a period means. */
enum BnfDialect {
    /** As in the ALGOL 60 report: all but names and {@code |} is a terminal. */
    BARE,

    /** Terminals are in quotes, so brackets are free for options, repetition and groups. */
    QUOTED,

    /** As in ISO/IEC 9075: terminals are bare, {@code [ ]} is an option, <code>{ }</code> a group, and {@code ...} repeats. */
    SQL;

    private static final Pattern QUOTES =
            Pattern.compile("(?:::=|[|>])\\s*+(?:[\\[{(]\\s*+){0,9}+(?:\"[^\"\\r\\n]*+\"|'[^'\\r\\n]*+')");

    /** What has hardly any sense as terminals. */
    private static final Pattern SURELY_SQL =
            Pattern.compile("}\\h*+\\.\\.\\.|>\\h*+\\.\\.\\.\\h*+]|::=\\s*+!!\\h++\\p{L}");

    /** What could also be a language's own ellipsis. */
    private static final Pattern LIKELY_SQL = Pattern.compile("(?m)>\\h*+\\.\\.\\.\\h*+(?:\\||$)");

    static BnfDialect of(String text) {
        if (QUOTES.matcher(text).find()) {
            return QUOTED;
        }
        return isSurelySql(text) || LIKELY_SQL.matcher(text).find() ? SQL : BARE;
    }

    static boolean isSurelySql(String text) {
        return SURELY_SQL.matcher(text).find();
    }
}
