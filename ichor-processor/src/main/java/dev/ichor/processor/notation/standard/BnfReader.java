package dev.ichor.processor.notation.standard;

import dev.ichor.processor.diag.Place;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.processor.notation.text.Cursor;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads BNF. Its terminals are either all in quotes, or all bare as in the ALGOL 60 report. Mixing them is refused,
 * since a bare bracket among quoted terminals is most likely meant as EBNF.
 */
final class BnfReader extends StandardReader {
    private static final String NAME = "<([\\p{L}\\p{N}_][^<>|\\r\\n]*+)>";
    private static final Pattern HEAD = Pattern.compile(NAME + "[\\s\\u00A0]*+(::=)");
    private static final Pattern REFERENCE = Pattern.compile(NAME);
    private static final Pattern QUOTED = Pattern.compile("(?:::=|[|>])\\s*+(?:\"[^\"\\r\\n]*+\"|'[^'\\r\\n]*+')");

    private final Matcher reference;
    private final boolean quoted;

    BnfReader(Cursor in) {
        super(in, HEAD);
        this.reference = REFERENCE.matcher(in.text);
        this.quoted = QUOTED.matcher(in.text).find();
    }

    @Override
    String example() {
        return "<name> ::= \"text\"";
    }

    @Override
    Optional<String> comment() {
        boolean marker = in.sees(";") || in.sees("#") || in.sees("//");
        if (marker && (quoted || startsLine())) {
            return lineComment((char) in.peek());
        }
        return quoted ? blockComment("/*", "*/", false).or(() -> blockComment("(*", "*)", false)) : Optional.empty();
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
        List<Term> items = new ArrayList<>();
        while (!atEndOfRule() && !in.sees("|")) {
            if (!take("\u03B5")) {
                items.add(item());
            }
        }
        return Term.sequence(items, place);
    }

    private Term item() {
        int start = in.at;
        if (seesReference()) {
            in.at = reference.end();
            return name(reference.group(1).strip(), start);
        } else if (in.sees("::=")) {
            throw unexpected("a rule starts with its name in angle brackets");
        } else if (quoted && (in.sees("\"") || in.sees("'"))) {
            return string(start, Term.Case.KEEP);
        } else if (quoted) {
            throw unexpected(
                    "BNF has only <names>, terminals in quotes and |; for groups and repetition, use an EBNF notation");
        }
        do {
            in.next();
        } while (!in.atEnd() && !Cursor.isSpace(in.peek()) && !in.sees("|") && !seesReference());
        return literal(in.since(start), Term.Case.KEEP, start);
    }

    private boolean seesReference() {
        return reference.region(in.at, in.end).lookingAt();
    }
}
