package dev.ichor.processor.notation.standard;

import static dev.ichor.processor.notation.standard.BnfDialect.BARE;
import static dev.ichor.processor.notation.standard.BnfDialect.QUOTED;
import static dev.ichor.processor.notation.standard.BnfDialect.SQL;

import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.processor.notation.text.Cursor;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads BNF, in any {@link BnfDialect}. Its terminals are either all in quotes, or all bare. */
final class BnfReader extends StandardReader {
    private static final String NAME = "<([\\p{L}\\p{N}_][^<>|\\r\\n]*+)>";
    private static final Pattern HEAD = Pattern.compile(NAME + "[\\s\\u00A0]*+(::=)");
    private static final Pattern REFERENCE = Pattern.compile(NAME);

    /** In SQL's standard, signs that are all of a rule stand for themselves: {@code <vertical bar> ::= |}. */
    private static final Pattern SIGNS = Pattern.compile("(?!!!\\h)\\p{Punct}++(?=\\h*+(?:\\R|\\z))");

    /** What other dialects would not take as terminals. */
    private static final Pattern DOUBTFUL = Pattern.compile("\\[[^\\]]|\\{[^}]|\\.\\.\\.");

    private static final String QUOTE_THEM = "; to settle it, put all terminals in quotes";

    private final Matcher reference;
    private final BnfDialect dialect;
    private final boolean bracesGroup;
    private final boolean surelySql;

    BnfReader(Cursor in) {
        super(in, HEAD);
        this.reference = REFERENCE.matcher(in.text);
        this.dialect = BnfDialect.of(in.text);
        this.surelySql = BnfDialect.isSurelySql(in.text);
        this.bracesGroup = dialect == SQL
                || Pattern.compile("[>}]\\h*+\\.\\.\\.").matcher(in.text).find();
    }

    @Override
    String example() {
        return "<name> ::= \"text\"";
    }

    @Override
    Optional<String> comment() {
        boolean marker = in.sees(";") || in.sees("#") || in.sees("//") || (dialect == SQL && in.sees("--"));
        if (marker && (dialect == QUOTED || startsLine())) {
            return lineComment((char) in.peek());
        } else if (dialect == SQL && seesParagraph()) {
            warnOnce(in.at, "this text stands apart from the rules, and is passed over; start its lines with --");
            return Optional.of(in.restOfLine());
        }
        return dialect == QUOTED
                ? blockComment("/*", "*/", false).or(() -> blockComment("(*", "*)", false))
                : Optional.empty();
    }

    /** SQL's standard indents a rule's body. Text at the margin, after a gap, would pass for terminals. */
    private boolean seesParagraph() {
        boolean atMargin = in.at == 0 || Cursor.isLineEnd(in.text.charAt(in.at - 1));
        return atMargin && !Cursor.isSpace(in.peek()) && !in.sees("|") && !seesHead() && !continuesRule();
    }

    @Override
    boolean adds(String operator) {
        return true;
    }

    @Override
    boolean takeBar() {
        return take("|");
    }

    @Override
    Term sequence() {
        Place place = in.place();
        Matcher signs = SIGNS.matcher(in.text).region(in.at, in.end);
        if (dialect == SQL && startsBody() && signs.lookingAt() && isLastOfRule(signs.end())) {
            in.at = signs.end();
            return literal(signs.group(), Term.Case.KEEP, place.offset());
        }
        List<Term> items = new ArrayList<>();
        while (!atEndOfRule() && !in.sees("|") && !seesCloser()) {
            if (dialect != BARE && in.sees("!!")) {
                remark(items);
            } else if (!take("\u03B5")) {
                items.add(repeated(item()));
            }
        }
        if (dialect == BARE) {
            doubt(items);
        }
        return Term.sequence(items, place);
    }

    private boolean isLastOfRule(int offset) {
        int start = in.at;
        in.at = offset;
        in.takeWhile(Cursor::isSpace);
        boolean last = atEndOfRule() || Cursor.isLineEnd(in.text.charAt(in.at - 1));
        in.at = start;
        return last;
    }

    private boolean seesCloser() {
        return dialect != BARE && (in.sees("]") || in.sees("}") || (dialect == QUOTED && in.sees(")")));
    }

    /** After items, {@code !!} only refers to further rules in the prose. Alone, it leaves everything to them. */
    private void remark(List<Term> items) {
        int start = in.at;
        in.restOfLine();
        skip();
        if (items.isEmpty()) {
            items.add(prose(start, "a rule that !! leaves to the standard's text"));
        }
    }

    private void doubt(List<Term> items) {
        StringBuilder shape = new StringBuilder();
        items.forEach(item -> shape.append(item instanceof Term.Literal literal ? literal.text() : "x"));
        if (DOUBTFUL.matcher(shape).find()) {
            warnOnce(
                    items.get(0).place().offset(),
                    "brackets and ... are read as terminals, as in ALGOL's BNF, but in SQL's and others they mean"
                            + " options and repetition" + QUOTE_THEM + ", and leave bare what is none");
        }
    }

    private Term repeated(Term item) {
        int start = in.at;
        if (dialect != BARE && take("...")) {
            if (dialect == SQL && !surelySql) {
                warnOnce(
                        start, "... is read as \"one or more\", as in SQL's BNF, but could be a terminal" + QUOTE_THEM);
            }
            return new Term.Repeat(item, Count.SOME, item.place());
        }
        return dialect == QUOTED ? suffixed(item) : item;
    }

    private Term item() {
        int start = in.at;
        if (seesReference()) {
            in.at = reference.end();
            return name(reference.group(1).strip(), start);
        } else if (in.sees("::=")) {
            throw unexpected("a rule starts with its name in angle brackets");
        } else if (dialect != BARE && take("[")) {
            return new Term.Repeat(enclosed(start, "]"), Count.OPTIONAL, in.place(start));
        } else if (dialect != BARE && take("{")) {
            Term body = enclosed(start, "}");
            return bracesGroup ? body : new Term.Repeat(body, Count.ANY, in.place(start));
        } else if (dialect == QUOTED) {
            return quotedItem(start);
        } else if (dialect == SQL && in.sees("...")) {
            throw unexpected("in SQL's BNF, ... repeats the item before it; to mean a range, list its members");
        }
        do {
            in.next();
        } while (!in.atEnd() && !Cursor.isSpace(in.peek()) && !in.sees("|") && !seesReference() && !seesSqlSign());
        return literal(in.since(start), Term.Case.KEEP, start);
    }

    private Term quotedItem(int start) {
        if (in.sees("\"") || in.sees("'")) {
            return string(start, Term.Case.KEEP);
        } else if (take("(")) {
            return enclosed(start, ")");
        }
        throw unexpected("other terminals of this grammar are in quotes, so put this one in quotes too");
    }

    private boolean seesSqlSign() {
        return dialect == SQL && ("[]{}".indexOf(in.peek()) >= 0 || in.sees("..."));
    }

    private boolean seesReference() {
        return reference.region(in.at, in.end).lookingAt();
    }
}
