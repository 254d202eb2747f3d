package dev.ichor.processor.notation.standard;

import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.processor.notation.text.Cursor;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads the EBNF of section 6 of the XML recommendation. */
final class W3cEbnfReader extends StandardReader {
    /** The name under which the rule for what is skipped is read. */
    static final String PASS = "@pass";

    private static final String TERMINALS = "@terminals";
    private static final String NAME = "[\\p{L}_][\\p{L}\\p{N}_.-]*+";
    private static final Pattern HEAD = Pattern.compile("(?:\\[\\d++[a-z]?][\\s\\u00A0]*+)?(" + NAME + "|" + PASS
            + "\\b)[\\s\\u00A0]*+(::=|(?<=" + PASS + "\\s{0,80}))");
    private static final Pattern CONSTRAINT = Pattern.compile("\\[ *+(?:WFC|VC|NSC|wfc|vc|nsc) *+:[^\\]\\[]*+]");

    /** A piece of what other dialects write between brackets: a string, a name, an inner bracket or an operator. */
    private static final Pattern ITEM = Pattern.compile(
            "\\s*+(?:('[^'\\r\\n]++'|\"[^\"\\r\\n]++\")|(" + NAME + ")|\\[[^\\]\\r\\n]{0,200}+]|[|()?*+])");

    /** As XPath and XQuery cite XML: a link in brackets, and the short name of its document. */
    private static final Pattern CITATION = Pattern.compile("\\[https?://[^\\s\\]]++]\\w*+");

    private static final String FIX = "; W3C EBNF writes an option as (item)?";

    private final Matcher constraint;
    private final Matcher citation;
    private final Set<String> defined;
    private boolean inTerminals;

    /** Whether the first rule has a number, once it has been seen. */
    private Optional<Boolean> numbered = Optional.empty();

    W3cEbnfReader(Cursor in) {
        super(in, HEAD);
        this.constraint = CONSTRAINT.matcher(in.text);
        this.citation = CITATION.matcher(in.text);
        this.defined = Pattern.compile("(?<![\\p{L}\\p{N}_.-])(" + NAME + ")\\s*+::=")
                .matcher(in.text)
                .results()
                .map(rule -> rule.group(1))
                .collect(Collectors.toSet());
    }

    @Override
    String example() {
        return "Name ::= 'text'";
    }

    /** {@code [01]} at the end of a rule is a class, though it looks like the number of the next. */
    @Override
    boolean seesHead() {
        if (!super.seesHead()) {
            return false;
        }
        numbered = numbered.or(() -> Optional.of(in.sees("[")));
        return !in.sees("[")
                || in.text.substring(in.at, head.start(1)).chars().noneMatch(Cursor::isLineEnd)
                || (numbered.orElseThrow() && startsLine());
    }

    @Override
    boolean inTerminals() {
        return inTerminals;
    }

    @Override
    Optional<String> comment() {
        if (in.sees(TERMINALS) && startsLine()) {
            in.at += TERMINALS.length();
            inTerminals = true;
            return Optional.of("");
        }
        if (in.sees("[") && constraint.region(in.at, in.end).lookingAt()) {
            in.at = constraint.end();
            return Optional.of("");
        }
        return in.sees("//") ? lineComment('/') : blockComment("/*", "*/", false);
    }

    @Override
    boolean takeBar() {
        return take("|");
    }

    @Override
    Term sequence() {
        Place place = in.place();
        List<Term> items = new ArrayList<>();
        while (!atEndOfRule() && !in.sees("|") && !in.sees(")") && !in.sees("]")) {
            items.add(difference(suffixed(primary())));
        }
        return Term.sequence(items, place);
    }

    private Term difference(Term body) {
        return take("-") ? in.nested(() -> difference(new Term.Except(body, suffixed(primary()), body.place()))) : body;
    }

    private Term primary() {
        int start = in.at;
        if (atEndOfRule()) {
            throw unexpected("expected what to leave out");
        } else if (take("(")) {
            return enclosed(start, ")");
        } else if (in.sees("\"") || in.sees("'")) {
            return string(start, Term.Case.KEEP);
        } else if (in.sees("#x") && Cursor.isDigit(in.peek(2), 16)) {
            return literal(Character.toString(character()), Term.Case.KEEP, start);
        } else if (citation.region(in.at, in.end).lookingAt()) {
            in.at = citation.end();
            skip();
            return prose(start, "a rule of another document");
        } else if (in.take("[")) {
            return bracketed(start);
        } else if (in.sees("{")) {
            throw unexpected("braces repeat in ISO's and Wirth's EBNF; W3C EBNF writes (item)*");
        } else if (in.peek() == '_' || Character.isLetter(in.peek())) {
            in.takeWhile(c -> Character.isLetterOrDigit(c) || "_.-".indexOf(c) >= 0);
            while (in.text.charAt(in.at - 1) == '-') {
                in.at--;
            }
            return name(in.since(start), start);
        }
        throw unexpected("expected a name, a string, a #x value, a class or (");
    }

    /** No class needs a space at both ends, so only that is taken for another dialect's option. */
    private Term bracketed(int start) {
        int end = endOfItems();
        if (end >= 0 && Cursor.isSpace(in.peek()) && Cursor.isSpace(in.text.charAt(end - 1))) {
            warnOnce(start, "this is read as an option, as in ISO's and Wirth's EBNF, and not as a class" + FIX);
            skip();
            return new Term.Repeat(enclosed(start, "]"), Count.OPTIONAL, in.place(start));
        } else if (end - start > "[x".length()) {
            warnOnce(
                    start,
                    "this is read as a class of characters, but in ISO's and Wirth's EBNF it is an option" + FIX);
        }
        return charClass(start);
    }

    /** Where the next {@code ]} is, if strings or rules and nothing but operators stand before it; else -1. */
    private int endOfItems() {
        Matcher item = ITEM.matcher(in.text);
        boolean any = false;
        int at = in.at;
        while (item.region(at, in.end).lookingAt() && (item.group(2) == null || defined.contains(item.group(2)))) {
            any |= item.group(1) != null || item.group(2) != null;
            at = item.end();
        }
        while (at < in.end && Cursor.isSpace(in.text.charAt(at))) {
            at++;
        }
        return any && in.text.startsWith("]", at) ? at : -1;
    }

    private Term charClass(int start) {
        boolean negated = in.take("^");
        List<CodePointSet.Range> ranges = new ArrayList<>();
        while (!in.take("]")) {
            if (in.atEnd() || Cursor.isLineEnd(in.peek())) {
                throw in.error(start, "this class is not closed on its line; add ]");
            }
            int from = in.at;
            int first = character();
            boolean isRange = in.peek(1) != ']' && in.peek(1) != Cursor.END && in.take("-");
            ranges.add(range(first, isRange ? character() : first, from));
        }
        CodePointSet set = new CodePointSet(ranges);
        return chars(negated ? set.complement() : set, start);
    }

    private int character() {
        return Cursor.isDigit(in.peek(2), 16) && in.take("#x") ? in.codePoint(16) : in.next();
    }
}
