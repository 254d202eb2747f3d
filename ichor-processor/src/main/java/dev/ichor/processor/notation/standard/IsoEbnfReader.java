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

    /** After the end of a rule, a name may run over lines. Elsewhere that would hide a missing semicolon. */
    private static final Pattern SPLIT_HEAD = Pattern.compile("(\\p{L}[\\p{L}\\p{N}_\\s\\u00A0]{0,200}+)(=)");

    private static final Pattern STRING = Pattern.compile("'[^'\\r\\n]*+'|\"[^\"\\r\\n]*+\"");

    private final boolean quotesInComments;
    private boolean sawComma;
    private final Matcher hyphenated;
    private final Set<String> hyphenatedRules;

    /** @param quotesInComments whether a string in a comment hides the comment's brackets, as the standard has it */
    IsoEbnfReader(Cursor in, boolean quotesInComments) {
        super(in, HEAD);
        this.quotesInComments = quotesInComments;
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
    void passInComment() {
        Matcher string = STRING.matcher(in.text).region(in.at, in.end);
        if (quotesInComments && !Character.isLetter(in.text.charAt(in.at - 1)) && string.lookingAt()) {
            in.at = string.end();
        } else {
            in.next();
        }
    }

    @Override
    boolean seesHead() {
        return head.usePattern(HEAD).region(in.at, in.end).lookingAt();
    }

    @Override
    boolean startsRule() {
        return seesHead() || head.usePattern(SPLIT_HEAD).region(in.at, in.end).lookingAt();
    }

    boolean sawComma() {
        return sawComma;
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
                    atEndOfRule()
                            ? "end it with ;"
                            : "ISO EBNF has a comma between items, and ; at the end of a rule (Wirth's has none, and is read from an .ebnf file)");
        }
    }

    @Override
    Term sequence() {
        Place place = in.place();
        List<Term> items = new ArrayList<>();
        do {
            Term factor = factor();
            items.add(take("-") ? new Term.Except(factor, factor(), factor.place()) : factor);
            sawComma |= in.sees(",");
        } while (take(","));
        return Term.sequence(items, place);
    }

    private Term factor() {
        int start = in.at;
        if (!Cursor.isDigit(in.peek(), 10)) {
            return primary();
        }
        // Gaps do not count, in a number either.
        long digits = 0;
        while (Cursor.isDigit(in.peek(), 10)) {
            digits = Math.min(10 * digits + in.next() - '0', Integer.MAX_VALUE - 1);
            skip();
        }
        int times = (int) digits;
        Count count = in.count(GrammarLimit.STANDARD_COUNT, times, times, start);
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
        } else if (in.take("?")) {
            in.takeWhile(c -> c != '?');
            if (!take("?")) {
                throw in.error(start, "this special sequence is never closed; add ?");
            }
            return prose(start, "a special sequence");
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
