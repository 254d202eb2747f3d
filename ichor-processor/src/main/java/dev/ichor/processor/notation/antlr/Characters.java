package dev.ichor.processor.notation.antlr;

import dev.ichor.processor.diag.GrammarLimit;
import dev.ichor.processor.diag.Spellings;
import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.grammar.chars.LetterCase;
import dev.ichor.processor.notation.text.Cursor;
import dev.ichor.runtime.text.Quoting;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** Gives literals, ranges and sets their characters. One serves a whole grammar. */
final class Characters {
    private final Map<String, CodePointSet> properties = new HashMap<>();
    private long ranges;

    static String text(Lexeme literal) {
        Cursor in = inside(literal);
        StringBuilder text = new StringBuilder();
        while (!in.atEnd()) {
            text.appendCodePoint(character(in, "'"));
        }
        if (text.isEmpty()) {
            throw Lexemes.error(
                    literal.place(), "no literal is empty; to match nothing, leave an alternative empty or use ?");
        }
        in.check(GrammarLimit.LITERAL, text.length(), literal.place().offset());
        return text.toString();
    }

    static CodePointSet range(Lexeme from, Lexeme to, boolean ignoresCase) {
        int first = only(from);
        int last = only(to);
        if (first > last) {
            throw Lexemes.error(from.place(), "this range is empty; write " + to.text() + ".." + from.text());
        }
        return range(first, last, ignoresCase);
    }

    CodePointSet set(Lexeme set, boolean ignoresCase) {
        Cursor in = inside(set);
        if (in.atEnd()) {
            throw Lexemes.error(set.place(), "no set is empty; list its characters, and write ] as \\]");
        }
        List<CodePointSet.Range> members = new ArrayList<>();
        while (!in.atEnd()) {
            int start = in.at;
            boolean isProperty = seesProperty(in);
            CodePointSet member;
            if (isProperty) {
                member = property(in);
            } else {
                int first = character(in, "]-");
                int last = first;
                if (seesDash(in)) {
                    in.next();
                    last = character(in, "]-");
                }
                if (first > last) {
                    throw in.error(
                            start, "this range is empty; put the smaller character first, or write the dash as \\-");
                }
                member = range(first, last, ignoresCase);
            }
            if (isProperty && seesDash(in)) {
                throw in.error(start, "a property cannot start a range; write the dash as \\-");
            }
            members.addAll(member.ranges());
            ranges += member.ranges().size();
            in.check(GrammarLimit.RANGES, ranges, start);
        }
        return new CodePointSet(members);
    }

    private static Cursor inside(Lexeme lexeme) {
        Cursor in = new Cursor(lexeme.place().source());
        in.at = lexeme.place().offset() + 1;
        in.end = lexeme.end() - 1;
        return in;
    }

    private static int only(Lexeme literal) {
        String text = text(literal);
        if (text.codePointCount(0, text.length()) > 1) {
            throw Lexemes.error(
                    literal.place(),
                    "a range and ~ take single characters; to stop before a longer text, write .*? " + literal.text());
        }
        return text.codePointAt(0);
    }

    private static CodePointSet range(int first, int last, boolean ignoresCase) {
        return ignoresCase ? LetterCase.antlr(first, last) : CodePointSet.range(first, last);
    }

    /** The last character of a set is no dash of a range. */
    private static boolean seesDash(Cursor in) {
        return in.peek() == '-' && in.peek(1) != Cursor.END;
    }

    private static boolean seesProperty(Cursor in) {
        return in.sees("\\p") || in.sees("\\P");
    }

    private CodePointSet property(Cursor in) {
        int start = in.at;
        boolean negated = in.sees("\\P");
        in.at += 2;
        boolean braces = in.take("{");
        String name = in.takeWhile(c -> c != '}');
        if (!braces || !in.take("}")) {
            throw in.error(start, "a property stands in braces: write \\p{L}");
        }
        CodePointSet members = properties.get(name);
        if (members == null) {
            in.check(GrammarLimit.PROPERTIES, properties.size() + 1L, start);
            members = Properties.members(name).orElseThrow(() -> in.error(start, unknownProperty(name)));
            properties.put(name, members);
        }
        return negated ? members.complement() : members;
    }

    private static String unknownProperty(String name) {
        return "Unicode has no property " + Quoting.quote(name) + "; "
                + new Spellings()
                        .nearest(Properties.key(name), new TreeSet<>(Properties.names()))
                        .map(near -> "did you mean " + Quoting.quote(near) + "?")
                        .orElse("write a category, script or block, such as \\p{Lu}, \\p{Greek} or \\p{InArabic}");
    }

    /** @param escapable the signs that a backslash may stand before, besides itself */
    private static int character(Cursor in, String escapable) {
        int start = in.at;
        int c = in.next();
        if (c != '\\') {
            return c;
        }
        int letter = in.next();
        int control = "nrtbf".indexOf(letter);
        if (control >= 0) {
            return "\n\r\t\b\f".charAt(control);
        } else if (letter == 'u') {
            return unicode(in, start);
        } else if (letter == '\\' || escapable.indexOf(letter) >= 0) {
            return letter;
        }
        String fix = switch (letter) {
            case 'd' -> "write 0-9 in a set";
            case 's' -> "write [ \\t\\r\\n]";
            case 'w' -> "write [a-zA-Z0-9_]";
            case 'p', 'P' -> "a property stands in a set, and not in a range: write [\\p{L}]";
            default -> "remove the backslash, or double it";
        };
        throw in.error(start, "ANTLR has no escape \\" + Character.toString(letter) + " here; " + fix);
    }

    private static int unicode(Cursor in, int start) {
        if (in.take("{")) {
            int value = in.codePoint(16);
            if (in.take("}")) {
                return value;
            }
        } else {
            int from = in.at;
            String digits = in.takeWhile(c -> in.at < from + 4 && Cursor.isDigit(c, 16));
            if (digits.length() == 4) {
                return Integer.parseInt(digits, 16);
            }
        }
        throw in.error(start, "write a code point as \\u00E9 or \\u{1F600}");
    }
}
