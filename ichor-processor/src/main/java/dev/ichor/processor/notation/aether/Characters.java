package dev.ichor.processor.notation.aether;

import dev.ichor.processor.diag.GrammarLimit;
import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.processor.notation.text.Cursor;
import dev.ichor.processor.notation.text.NamedClasses;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads Aether's literals and classes, and the escapes that they share with regexes. */
final class Characters {
    static final String BACKSLASH = "a backslash itself is \\\\, and in a Java text block \\\\\\\\";

    private static final Pattern POSIX = Pattern.compile("\\[:([a-z]{1,20}):]");

    private final Cursor in;
    private final NamedClasses named;

    Characters(Cursor in, NamedClasses named) {
        this.in = in;
        this.named = named;
    }

    Term.Literal literal() {
        int start = in.at;
        String quote = Character.toString(in.next());
        StringBuilder text = new StringBuilder();
        while (!in.take(quote)) {
            requireMore(start, "this literal is never closed; add " + quote);
            text.appendCodePoint(character());
        }
        in.check(GrammarLimit.LITERAL, text.codePointCount(0, text.length()), start);
        Term.Case letterCase = suffix("i") ? Term.Case.IGNORE : suffix("cs") ? Term.Case.KEEP : Term.Case.DEFAULT;
        return new Term.Literal(text.toString(), letterCase, spelling(start), in.place(start));
    }

    /** Takes these letters unless they start a name. The hyphen of an arrow is no part of one. */
    boolean suffix(String suffix) {
        return (!AetherLexer.isWordPart(in.peek(suffix.length())) || in.sees(suffix + "->")) && in.take(suffix);
    }

    Term.Chars charClass() {
        int start = in.at;
        Optional<CodePointSet> bare = posix(false);
        CodePointSet set = bare.isPresent() ? bare.get() : bracketed();
        return new Term.Chars(set, spelling(start), in.place(start));
    }

    private CodePointSet bracketed() {
        int start = in.at;
        in.next();
        boolean negated = in.take("^");
        List<CodePointSet.Range> ranges = new ArrayList<>();
        while (!in.take("]")) {
            requireMore(start, "this class is never closed; add ]");
            ranges.addAll(member(false).ranges());
        }
        CodePointSet set = new CodePointSet(ranges);
        return negated ? set.complement() : set;
    }

    /** Reads a named class, a range or a character. Where classes nest, a hyphen before one is no range. */
    CodePointSet member(boolean nesting) {
        Optional<CodePointSet> whole = NamedClasses.seesEscape(in) ? Optional.of(named.escape(in)) : posix(true);
        return whole.orElseGet(() -> new CodePointSet(List.of(range(nesting))));
    }

    Optional<CodePointSet> posix(boolean insideClass) {
        if (!in.sees("[:")) {
            return Optional.empty();
        }
        Matcher matcher = POSIX.matcher(in.text).region(in.at, in.end);
        if (!matcher.lookingAt()) {
            return Optional.empty();
        }
        Optional<CodePointSet> set = NamedClasses.posix(matcher.group(1));
        if (set.isPresent()) {
            in.at = matcher.end();
        } else if (insideClass) {
            throw in.error(
                    in.at,
                    "there is no class " + matcher.group()
                            + "; write [:alpha:], [:alnum:], [:digit:], [:space:], [:hex:] or a property such as \\p{Upper}");
        }
        return set;
    }

    private CodePointSet.Range range(boolean nesting) {
        int start = in.at;
        int first = character();
        if (in.peek() != '-' || in.peek(1) == ']' || in.peek(1) == Cursor.END || (nesting && in.peek(1) == '[')) {
            return new CodePointSet.Range(first, first);
        }
        in.next();
        if (NamedClasses.seesEscape(in)) {
            throw in.error(start, "a range cannot end in a class; for a hyphen, write \\-");
        }
        int last = character();
        if (last < first) {
            throw in.error(
                    start,
                    "the range " + spelling(start) + " runs backwards; swap its ends, or for a hyphen write \\-");
        }
        return new CodePointSet.Range(first, last);
    }

    /** Reads one code point, raw or escaped. */
    int character() {
        int start = in.at;
        if (!in.take("\\")) {
            return in.next();
        }
        int c = in.atEnd() ? ' ' : in.next();
        return switch (c) {
            case 'n' -> '\n';
            case 'r' -> '\r';
            case 't' -> '\t';
            case 'f' -> '\f';
            case '0' -> 0;
            case 'x' -> hex(2, start);
            case 'u' -> unicode(start);
            default -> {
                if (c > ' ' && c < 0x7F && !Character.isLetterOrDigit(c)) {
                    yield c;
                }
                throw in.error(start, spelling(start) + " is not an escape; " + instead(c));
            }
        };
    }

    private static String instead(int letter) {
        return switch (letter) {
            case 'h' -> "write [0-9a-fA-F] for a hexadecimal digit, or [ \\t] for a blank";
            case 'd', 'D', 'w', 'W', 's', 'S', 'p', 'P' ->
                "it is a class, which stands in [ ] or in a regex; " + BACKSLASH;
            default -> BACKSLASH;
        };
    }

    private int unicode(int start) {
        if (in.take("{")) {
            int value = in.codePoint(16);
            if (!in.take("}")) {
                throw in.expected("}");
            }
            return value;
        }
        char unit = (char) hex(4, start);
        // Two escapes that spell a surrogate pair are one code point, as in Java.
        int second = in.at;
        if (Character.isHighSurrogate(unit) && in.peek(2) != '{' && in.take("\\u")) {
            char low = (char) hex(4, second);
            if (Character.isLowSurrogate(low)) {
                return Character.toCodePoint(unit, low);
            }
            in.at = second;
        }
        return unit;
    }

    private int hex(int digits, int start) {
        int value = 0;
        for (int i = 0; i < digits; i++) {
            if (!Cursor.isDigit(in.peek(), 16)) {
                throw in.error(start, "this escape needs " + digits + " hexadecimal digits; " + BACKSLASH);
            }
            value = value * 16 + Character.digit(in.next(), 16);
        }
        return value;
    }

    /** A literal, class or regex may hold a line end, but one that runs into the next definition was left open. */
    void requireMore(int start, String message) {
        if (in.atEnd() || (Cursor.isLineEnd(in.peek()) && AetherLexer.startsDefinition(in.text, in.at + 1))) {
            throw in.error(start, message);
        }
    }

    /** The text since {@code start}, on one line. */
    String spelling(int start) {
        return Cursor.oneLine(in.since(start));
    }
}
