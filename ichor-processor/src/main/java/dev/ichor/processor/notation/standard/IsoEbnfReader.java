package dev.ichor.processor.notation.standard;

import dev.ichor.processor.diag.GrammarLimit;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.processor.notation.text.Cursor;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads the EBNF of ISO/IEC 14977, with both spellings of its operators. */
final class IsoEbnfReader extends StandardReader {
    private static final String WORD = "[\\p{L}\\p{N}_]++";

    /** The standard has no hyphen in a name, but many grammars do. Only the definition tells it from an exception. */
    private static final String HYPHENATED = "\\p{L}[\\p{L}\\p{N}_]*+(?:-" + WORD + "){1,50}+";

    private static final Pattern HEAD =
            Pattern.compile("(" + HYPHENATED + "|\\p{L}[\\p{L}\\p{N}_ \\t\\u00A0]*+)\\s*+(=)");

    private final Matcher hyphenated;
    private final Set<String> hyphenatedRules;

    IsoEbnfReader(Cursor in) {
        super(in, HEAD);
        this.hyphenated = Pattern.compile(HYPHENATED).matcher(in.text);
        this.hyphenatedRules = Pattern.compile("(?<![\\p{L}\\p{N}_-])" + HYPHENATED + "(?=\\s*+=)")
                .matcher(in.text)
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toSet());
    }

    @Override
    String example() {
        return "my name = \"text\";";
    }

    @Override
    Optional<String> comment() {
        return blockComment("(*", "*)", true);
    }

    @Override
    boolean adds(String operator) {
        return true;
    }

    @Override
    boolean takeBar() {
        return take("|") || take("!") || (!in.sees("/)") && take("/"));
    }

    @Override
    void endRule() {
        if (!take(";") && !take(".")) {
            throw unexpected(
                    atEndOfRule() ? "end it with ;" : "put a comma between items, and ; at the end of the rule");
        }
    }

    @Override
    Term sequence() {
        Place place = in.place();
        List<Term> items = new ArrayList<>();
        do {
            Term factor = factor();
            items.add(take("-") ? new Term.Except(factor, factor(), factor.place()) : factor);
        } while (take(","));
        return Term.sequence(items, place);
    }

    private Term factor() {
        int start = in.at;
        if (!Cursor.isDigit(in.peek(), 10)) {
            return primary();
        }
        int times = in.number(10);
        Count count = in.count(times, times, start);
        skip();
        if (!take("*")) {
            throw unexpected("a count is written 3 * item, and a digit as a terminal needs quotes");
        }
        Term body = primary();
        return times == 0
                ? Term.sequence(List.of(), in.place(start))
                : times == 1 ? body : new Term.Repeat(body, count, in.place(start));
    }

    private Term primary() {
        int start = in.at;
        if (take("[") || take("(/")) {
            return new Term.Repeat(enclosed(start, "]", "/)"), Count.OPTIONAL, in.place(start));
        } else if (take("{") || take("(:")) {
            return new Term.Repeat(enclosed(start, "}", ":)"), Count.ANY, in.place(start));
        } else if (take("(")) {
            return enclosed(start, ")");
        } else if (in.sees("\"") || in.sees("'")) {
            return string(start, Term.Case.KEEP);
        } else if (in.sees("?")) {
            throw unsupported(
                    start,
                    "a special sequence has no defined meaning; list the characters that it describes, or use W3C EBNF, which has classes and #x values");
        }
        if (hyphenated.region(in.at, in.end).lookingAt()
                && hyphenatedRules.contains(hyphenated.group())
                && !seesHead()) {
            in.at = hyphenated.end();
            return name(hyphenated.group(), start);
        }
        // A name may hold spaces and line ends, so only the = after it tells that it starts the next rule.
        List<String> words = new ArrayList<>();
        while (!atEndOfRule() && (words.isEmpty() ? Character.isLetter(in.peek()) : isWordPart(in.peek()))) {
            words.add(in.takeWhile(IsoEbnfReader::isWordPart));
            in.check(GrammarLimit.NAME, words.size(), start);
            skip();
        }
        return words.isEmpty() ? Term.sequence(List.of(), in.place(start)) : name(String.join(" ", words), start);
    }

    private static boolean isWordPart(int c) {
        return c == '_' || Character.isLetterOrDigit(c);
    }
}
