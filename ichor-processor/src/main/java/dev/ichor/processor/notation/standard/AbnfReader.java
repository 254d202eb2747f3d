package dev.ichor.processor.notation.standard;

import dev.ichor.processor.diag.GrammarLimit;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.processor.notation.text.Cursor;
import dev.ichor.runtime.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads ABNF (RFC 5234 and RFC 7405). A rule starts wherever a name stands before {@code =}, so a block may be indented
 * in any way.
 */
final class AbnfReader extends StandardReader {
    /** Appendix B of RFC 5234 defines these. */
    static final Source CORE = Source.of("core rules", """
      ALPHA = %x41-5A / %x61-7A
      BIT = %x30-31
      CHAR = %x01-7F
      CR = %x0D
      CRLF = CR LF
      CTL = %x00-1F / %x7F
      DIGIT = %x30-39
      DQUOTE = %x22
      HEXDIG = DIGIT / %x41-46 / %x61-66
      HTAB = %x09
      LF = %x0A
      LWSP = *([CRLF] WSP)
      OCTET = %x00-FF
      SP = %x20
      VCHAR = %x21-7E
      WSP = SP / HTAB
      """);

    private static final Pattern HEAD = Pattern.compile("([A-Za-z][\\w-]*+)[\\s\\u00A0]*+(=/?)");

    /** The footer and the header that stand in a grammar that runs over two pages of an RFC. */
    private static final Pattern PAGE_BREAK = Pattern.compile(
            "(?m)^(?:[^\\s;=][^\\r\\n;=]{0,80}\\[Page \\d++]|RFC \\d++  [^\\r\\n=]{0,80}\\d{4})[ \\t]*+$");

    private final Matcher pageBreak;

    AbnfReader(Cursor in) {
        super(in, HEAD);
        this.pageBreak = PAGE_BREAK.matcher(in.text).useAnchoringBounds(false).useTransparentBounds(true);
    }

    @Override
    String example() {
        return "name = \"text\"";
    }

    @Override
    Optional<String> comment() {
        if (Cursor.isLetter(in.peek()) && pageBreak.region(in.at, in.end).lookingAt()) {
            in.at = pageBreak.end();
            return Optional.of("");
        }
        return lineComment(';');
    }

    @Override
    boolean adds(String operator) {
        return operator.equals("=/");
    }

    @Override
    boolean takeBar() {
        return take("/");
    }

    @Override
    Term sequence() {
        Place place = in.place();
        List<Term> items = new ArrayList<>();
        do {
            items.add(repetition());
        } while (!atEndOfRule() && "/)]".indexOf(in.peek()) < 0);
        return Term.sequence(items, place);
    }

    private Term repetition() {
        int start = in.at;
        boolean hasMin = Cursor.isDigit(in.peek(), 10);
        int min = hasMin ? in.number(10) : 0;
        boolean star = in.take("*");
        if (!hasMin && !star) {
            return element();
        }
        Count count = in.count(
                GrammarLimit.STANDARD_COUNT,
                min,
                !star ? min : Cursor.isDigit(in.peek(), 10) ? in.number(10) : Count.UNBOUNDED,
                start);
        skip();
        Term element = element();
        if (count.max() == 0) {
            return Term.sequence(List.of(), in.place(start));
        }
        return count.equals(new Count(1, 1)) ? element : new Term.Repeat(element, count, in.place(start));
    }

    private Term element() {
        int start = in.at;
        if (Cursor.isLetter(in.peek()) && !seesHead()) {
            return name(in.takeWhile(c -> Cursor.isLetter(c) || Cursor.isDigit(c, 10) || c == '-' || c == '_'), start);
        } else if (take("(")) {
            return enclosed(start, ")");
        } else if (take("[")) {
            return new Term.Repeat(enclosed(start, "]"), Count.OPTIONAL, in.place(start));
        } else if (in.sees("\"")) {
            return string(start, Term.Case.IGNORE);
        } else if (in.take("%")) {
            return value(start);
        } else if (in.sees("<")) {
            return proseValue(start);
        }
        throw unexpected(
                switch (in.peek()) {
                    case '|' -> "ABNF writes a choice with /";
                    case '\'' -> "ABNF writes a string in double quotes, and as %s\"text\" to keep its case";
                    case '#' -> "lists with # are HTTP's own; write item *( \",\" item )";
                    default -> "expected a name, a string, a % value or a bracket";
                });
    }

    private Term proseValue(int start) {
        in.takeWhile(c -> c != '>' && !Cursor.isLineEnd(c));
        if (!take(">")) {
            throw in.error(start, "this prose value is not closed on its line; add >");
        }
        return prose(start, "a prose value");
    }

    private Term value(int start) {
        int letter = Character.toLowerCase(in.peek());
        if ((letter == 's' || letter == 'i') && in.peek(1) == '"') {
            in.next();
            return string(start, letter == 's' ? Term.Case.KEEP : Term.Case.IGNORE);
        }
        int radix = switch (letter) {
            case 'b' -> 2;
            case 'd' -> 10;
            case 'x' -> 16;
            default -> throw in.error(start, "a value is written %x41, %d65, %b1000001, %s\"text\" or %i\"text\"");
        };
        in.next();
        int first = in.codePoint(radix);
        if (in.take("-")) {
            int last = Math.min(in.number(radix), Character.MAX_CODE_POINT);
            requireEndOfValue();
            return chars(new CodePointSet(List.of(range(first, last, start))), start);
        }
        StringBuilder text = new StringBuilder().appendCodePoint(first);
        while (in.take(".")) {
            text.appendCodePoint(in.codePoint(radix));
        }
        requireEndOfValue();
        return literal(text.toString(), Term.Case.KEEP, start);
    }

    private void requireEndOfValue() {
        if (in.peek() != Cursor.END && Character.isLetterOrDigit(in.peek())) {
            throw in.error(in.at, Cursor.show(in.peek()) + " is no digit of this value");
        }
    }
}
