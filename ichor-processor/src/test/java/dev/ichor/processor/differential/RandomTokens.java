package dev.ichor.processor.differential;

import java.util.ArrayList;
import java.util.List;

/** The pragmas and token definitions of a random grammar. The alphabet is small, so that tokens overlap and tie. */
final class RandomTokens {
    private static final List<String> ATOMS = List.of(
            "'a'",
            "'b'",
            "'ab'",
            "'1'",
            "'.'",
            "'<'",
            "'#'",
            "'aB'i",
            "'b'cs",
            "'\u00e9'",
            "'\\u{1F600}'",
            "[a-c]",
            "[0-9]",
            "[ab1]",
            "[^a-z ]",
            "[[:alpha:]_]",
            "[\u00e9\\u{1F600}-\\u{1F64F}]",
            "DIGIT",
            "HEX",
            "/\\d\\w?/",
            "/(?:a|b1)+/",
            "/#[^\\s]{1,2}/",
            ".");
    private static final List<String> SUFFIXES = List.of("?", "*", "*", "+", "{2}", "{1,3}", "{2,}", " ** '.'");

    /** The tokens that rules may take. */
    final List<String> names = new ArrayList<>(List.of("NAME", "NUM"));

    final List<String> skipped = new ArrayList<>();
    final List<String> lines = new ArrayList<>();
    private final Dice dice;

    RandomTokens(Dice dice) {
        this.dice = dice;
        addTrivia();
        if (dice.percent(15)) {
            lines.add("@case_insensitive");
        }
        for (int i = dice.upTo(3); i > 0; i--) {
            String name = "T" + i;
            // Most start with a sign of their own, or few would ever win.
            String sign = dice.percent(60) ? "'" + "$%?".charAt(i - 1) + "' " : "";
            String nested = dice.percent(20) ? " | '`' (" + name + " | [a-c])* '\\''" : "";
            lines.add(name + " := " + sign + solid(2) + nested);
            names.add(name);
        }
        lines.add(dice.pick("NAME := [a-z]+", "NAME := /[a-zA-Z]\\w*/", "NAME := [a-z\u00c0-\u024f] (ALNUM | '_')*"));
        lines.add(dice.pick("NUM := DIGIT+", "NUM := /\\d+(\\.\\d+)?/", "NUM := [0-9]{1,3} !'a'"));
        optional(20, "STR", "STR := '\"' ('\\\\' . | [^\"\\\\\\n])* '\"'");
        optional(20, "SEMI", "SEMI := ';'");
        optional(25, "LET", "@keywords NAME { 'let' -> LET, 'in' -> IN }");
        if (dice.percent(25)) {
            lines.add("@soft NAME { 'do', 'to' }");
        }
        if (dice.percent(15)) {
            names.add("ALPHA");
        }
    }

    private void addTrivia() {
        switch (dice.upTo(9)) {
            case 0 -> lines.add("@noskip");
            case 1, 2 -> {
                skipped.addAll(List.of("BLANK", "NL"));
                lines.addAll(List.of("@skip BLANK, NL", "BLANK := [ \\t]+", "NL := '\\r\\n' | [\\r\\n]"));
            }
            case 3, 4 -> {
                skipped.addAll(List.of("SPACE", "NOTE"));
                lines.add("@skip SPACE, NOTE");
                lines.add(dice.pick(
                        "NOTE := '/*' (NOTE | !'*/' .)* '*/'",
                        "NOTE := '/*' (!'*/' .)* '*/'",
                        "NOTE := /\\/\\/.*/ '\\n'?"));
            }
            default -> skipped.add("SPACE");
        }
    }

    private void optional(int percent, String name, String line) {
        if (dice.percent(percent)) {
            names.add(name);
            lines.add(line);
        }
    }

    /** A pattern that cannot match nothing. */
    private String solid(int depth) {
        return switch (depth == 0 ? 0 : dice.upTo(6)) {
            case 0, 1 -> dice.pick(ATOMS);
            case 2 -> "(" + solid(depth - 1) + " | " + solid(depth - 1) + ")";
            case 3 -> "(" + dice.pick("!", "&", "!") + solid(0) + " " + solid(depth - 1) + ")";
            case 4 -> "(" + loose(depth - 1) + " " + solid(depth - 1) + ")";
            default -> "(" + solid(depth - 1) + " " + loose(depth - 1) + ")";
        };
    }

    private String loose(int depth) {
        return dice.percent(20) ? dice.pick("!", "&") + solid(depth) : solid(depth) + dice.pick(SUFFIXES);
    }
}
