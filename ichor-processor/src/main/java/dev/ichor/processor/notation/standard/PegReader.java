package dev.ichor.processor.notation.standard;

import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.processor.notation.text.Cursor;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads the notation of Ford, "Parsing expression grammars" (2004), figure 1, and the negated classes of later tools. */
final class PegReader extends StandardReader {
    private static final Pattern HEAD = Pattern.compile("([A-Za-z_]\\w*+)[\\s\\u00A0]*+(<-|\u2190)");

    /** A class that starts with a caret, and is no mere list of operators such as {@code [^*&]}. */
    private static final Pattern NEGATED =
            Pattern.compile("\\[\\^(?:[-+*/%&|~!<>=]++]\\h*+[*+]|[-+*/%&|~!<>=]*+[^\\]+*/%&|~!<>=-])");

    /** Whether a caret at the start of a class negates it. For Ford, it is a member like any other. */
    private final boolean negates;

    PegReader(Cursor in) {
        super(in, HEAD);
        this.negates = NEGATED.matcher(in.text).find();
    }

    @Override
    String example() {
        return "Name <- 'text'";
    }

    @Override
    Optional<String> comment() {
        return lineComment('#');
    }

    @Override
    boolean takeBar() {
        return take("/");
    }

    @Override
    Term sequence() {
        Place place = in.place();
        List<Term> items = new ArrayList<>();
        while (!atEndOfRule() && !in.sees("/") && !in.sees(")")) {
            items.add(prefixed());
        }
        return Term.sequence(items, place);
    }

    private Term prefixed() {
        Place place = in.place();
        boolean negated = take("!");
        return negated || take("&") ? new Term.Ahead(in.nested(this::prefixed), negated, place) : suffixed(primary());
    }

    private Term primary() {
        int start = in.at;
        if ((Cursor.isLetter(in.peek()) || in.peek() == '_') && !seesHead()) {
            return name(in.takeWhile(c -> Cursor.isLetter(c) || Cursor.isDigit(c, 10) || c == '_'), start);
        } else if (take("(")) {
            return enclosed(start, ")");
        } else if (in.take(".")) {
            return chars(CodePointSet.ALL, start);
        } else if (in.take("[")) {
            return charClass(start);
        } else if (in.sees("\"") || in.sees("'")) {
            String quote = Character.toString(in.next());
            StringBuilder text = new StringBuilder();
            while (!in.take(quote)) {
                text.appendCodePoint(character(start, quote));
            }
            return literal(text.toString(), Term.Case.KEEP, start);
        }
        throw unexpected(in.sees("|") ? "PEG writes a choice with /" : "expected a name, a literal, a class, . or (");
    }

    private Term charClass(int start) {
        boolean doubtful = in.sees("^") && !in.sees("^]");
        boolean negated = doubtful && negates && in.take("^");
        if (doubtful) {
            warnOnce(
                    start,
                    (negated
                                    ? "[^...] is read as \"any other character\", but in Ford's PEG the caret is a member"
                                    : "the caret is read as a member of the class, as in Ford's PEG, but other tools negate with it")
                            + "; to settle it, write ![...] . to negate, or move the caret back for a member");
        }
        List<CodePointSet.Range> ranges = new ArrayList<>();
        while (!in.take("]")) {
            int from = in.at;
            int first = character(start, "]");
            ranges.add(range(first, in.peek(1) != ']' && in.take("-") ? character(start, "]") : first, from));
        }
        CodePointSet set = new CodePointSet(ranges);
        return chars(negated ? set.complement() : set, start);
    }

    /** One character of the literal or class that began at {@code start}. It may be a raw line end. */
    private int character(int start, String closer) {
        if (in.atEnd() || (Cursor.isLineEnd(in.text.charAt(in.at - 1)) && seesHead())) {
            throw in.error(start, "this is never closed; add " + closer);
        }
        int from = in.at;
        if (!in.take("\\")) {
            return in.next();
        } else if (Cursor.isDigit(in.peek(), 8)) {
            int value = 0;
            for (int digits = in.peek() <= '3' ? 3 : 2; digits > 0 && Cursor.isDigit(in.peek(), 8); digits--) {
                value = value * 8 + in.next() - '0';
            }
            return value;
        }
        int known = "nrt'\"[]\\-".indexOf(in.peek());
        if (known < 0) {
            throw in.error(
                    from,
                    "the escapes are \\n \\r \\t \\' \\\" \\[ \\] \\\\ \\- and octal ones such as \\033; in a Java text block, double every backslash");
        }
        in.next();
        return "\n\r\t'\"[]\\-".charAt(known);
    }
}
