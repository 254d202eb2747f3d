package dev.ichor.processor.notation.standard;

import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.CodePointSet;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.processor.notation.text.Cursor;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the EBNF of section 6 of the XML recommendation. */
final class W3cEbnfReader extends StandardReader {
    private static final String NAME = "[\\p{L}_][\\p{L}\\p{N}_.-]*+";
    private static final Pattern HEAD =
            Pattern.compile("(?:\\[\\d++[a-z]?][\\s\\u00A0]*+)?(" + NAME + ")[\\s\\u00A0]*+(::=)");
    private static final Pattern CONSTRAINT = Pattern.compile("\\[ *+(?:WFC|VC|NSC|wfc|vc|nsc) *+:[^\\]\\[]*+]");

    private final Matcher constraint;

    /** Whether the first rule has a number, once it has been seen. */
    private Optional<Boolean> numbered = Optional.empty();

    W3cEbnfReader(Cursor in) {
        super(in, HEAD);
        this.constraint = CONSTRAINT.matcher(in.text);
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
    Optional<String> comment() {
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
        while (!atEndOfRule() && !in.sees("|") && !in.sees(")")) {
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
        } else if (in.take("[")) {
            return charClass(start);
        } else if (in.peek() == '_' || Character.isLetter(in.peek())) {
            in.takeWhile(c -> Character.isLetterOrDigit(c) || "_.-".indexOf(c) >= 0);
            while (in.text.charAt(in.at - 1) == '-') {
                in.at--;
            }
            return name(in.since(start), start);
        }
        throw unexpected("expected a name, a string, a #x value, a class or (");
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
