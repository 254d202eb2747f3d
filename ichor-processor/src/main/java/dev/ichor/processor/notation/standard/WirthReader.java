package dev.ichor.processor.notation.standard;

import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.processor.notation.text.Cursor;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the EBNF of Wirth, "What can we do about the unnecessary diversity of notation for syntactic definitions?"
 * (1977), with the ranges, raw strings and escapes that the Go specification adds.
 */
final class WirthReader extends StandardReader {
    private static final String NAME = "[\\p{L}_][\\p{L}\\p{N}_]*+(?:-[\\p{L}\\p{N}_]++){0,50}+";
    private static final Pattern HEAD = Pattern.compile("(" + NAME + ")[\\s\\u00A0]*+(=)");
    private static final Pattern ESCAPE = Pattern.compile(
            "\\\\(?:([abfnrtv\\\\'\"])|x(\\p{XDigit}{2})|u(\\p{XDigit}{4})|U(00(?:0\\p{XDigit}|10)\\p{XDigit}{4}))");

    private final Matcher name;
    private final Matcher escape;

    /** Where the last comment started. */
    private int commentStart = -1;

    WirthReader(Cursor in) {
        super(in, HEAD);
        this.name = Pattern.compile(NAME).matcher(in.text);
        this.escape = ESCAPE.matcher(in.text);
    }

    @Override
    String example() {
        return "Name = \"text\" .";
    }

    @Override
    Optional<String> comment() {
        int start = in.at;
        Optional<String> comment = in.sees("//")
                ? lineComment('/')
                : blockComment("/*", "*/", false).or(() -> blockComment("(*", "*)", true));
        commentStart = comment.isPresent() ? start : commentStart;
        return comment;
    }

    @Override
    boolean takeBar() {
        return take("|");
    }

    @Override
    void endRule() {
        if (!take(".") && !take(";")) {
            throw unexpected("Wirth's EBNF ends a rule with a period");
        }
    }

    @Override
    Term sequence() {
        Place place = in.place();
        if (seesEndOfBody() && startsBody() && commentStart >= bodyStart()) {
            return prose(commentStart, "a comment that stands for a rule's body");
        }
        List<Term> items = new ArrayList<>();
        while (!atEndOfRule() && !seesEndOfBody() && "|)]}".indexOf(in.peek()) < 0) {
            Term factor = suffixed(primary());
            items.add(take("-") ? new Term.Except(factor, suffixed(primary()), factor.place()) : factor);
        }
        return Term.sequence(items, place);
    }

    private boolean seesEndOfBody() {
        return in.sees(";") || (in.sees(".") && !in.sees(".."));
    }

    private Term primary() {
        int start = in.at;
        if (take("[")) {
            return new Term.Repeat(enclosed(start, "]"), Count.OPTIONAL, in.place(start));
        } else if (take("{")) {
            return new Term.Repeat(enclosed(start, "}"), Count.ANY, in.place(start));
        } else if (take("(")) {
            return enclosed(start, ")");
        } else if (seesString()) {
            return stringOrRange(start);
        } else if (!atEndOfRule() && name.region(in.at, in.end).lookingAt()) {
            in.at = name.end();
            return name(name.group(), start);
        }
        throw unexpected(
                in.sees(",")
                        ? "the other rules are in Wirth's EBNF, which has no commas; for ISO EBNF, put them between all items"
                        : "in Wirth's EBNF, expected a name, a string or a bracket");
    }

    private boolean seesString() {
        return in.sees("\"") || in.sees("'") || in.sees("`");
    }

    private Term stringOrRange(int start) {
        Term.Literal first = quoted();
        if (!take("\u2026") && !take("...") && !take("..")) {
            return first;
        } else if (!seesString()) {
            throw unexpected("a range is written \"a\" ... \"z\"");
        }
        Term.Literal last = quoted();
        CodePointSet set = new CodePointSet(List.of(range(onlyCharacter(first), onlyCharacter(last), start)));
        return new Term.Chars(set, first.spelling() + "..." + last.spelling(), first.place());
    }

    private int onlyCharacter(Term.Literal literal) {
        String text = literal.text();
        if (text.codePointCount(0, text.length()) != 1) {
            throw in.error(literal.place().offset(), "each end of a range is one character");
        }
        return text.codePointAt(0);
    }

    /** Wirth writes a quote as {@code """"}, and a backslash as {@code "\"}. Other backslashes are Go's escapes. */
    private Term.Literal quoted() {
        int start = in.at;
        if (in.take("\"\"\"\"")) {
            return literal("\"", Term.Case.KEEP, start);
        } else if (!in.sees("\"") || (in.sees("\"\\\"") && !closesAfterEscapedQuote())) {
            return string(start, Term.Case.KEEP);
        }
        in.next();
        StringBuilder text = new StringBuilder();
        while (!in.take("\"")) {
            if (in.atEnd() || Cursor.isLineEnd(in.peek())) {
                throw in.error(start, "this string is not closed on its line; add \"");
            }
            text.appendCodePoint(escape.region(in.at, in.end).lookingAt() ? escaped() : in.next());
        }
        return literal(text.toString(), Term.Case.KEEP, start);
    }

    private boolean closesAfterEscapedQuote() {
        return in.peek(3) == '"' || in.peek(3) == '\\';
    }

    private int escaped() {
        in.at = escape.end();
        String letter = escape.group(1);
        return letter != null
                ? "\u0007\b\f\n\r\t\u000B\\'\"".charAt("abfnrtv\\'\"".indexOf(letter))
                : Integer.parseInt(escape.group().substring(2), 16);
    }
}
