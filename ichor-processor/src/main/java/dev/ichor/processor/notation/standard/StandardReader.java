package dev.ichor.processor.notation.standard;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Fault;
import dev.ichor.processor.diag.GrammarLimit;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.notation.syntax.Syntax.Branch;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.processor.notation.text.Cursor;
import dev.ichor.processor.notation.text.Unreadable;
import dev.ichor.runtime.text.Quoting;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What the readers of the standards' notations share. Each step of a reader ends by passing over the space and the
 * comments after it. After a syntax error, reading goes on at the next line that starts a rule.
 */
abstract class StandardReader {
    /**
     * One definition, with its names as they were written.
     *
     * @param adds whether it may add alternatives to another definition of its name
     * @param terminal whether the text says that it is a token
     */
    record Production(
            Term.Name name,
            boolean adds,
            boolean terminal,
            List<Branch> branches,
            List<String> comments,
            int start,
            int end) {}

    /**
     * What came of reading one text.
     *
     * @param unread the names of the rules that have an error
     * @param gaps the end of each run of space and comments, by its start
     */
    record Reading(List<Production> productions, Set<String> unread, Map<Integer, Integer> gaps, List<Fault> faults) {
        long errors() {
            return faults.stream().filter(fault -> fault.code().isError()).count();
        }

        Reading with(Fault fault) {
            return new Reading(
                    productions,
                    unread,
                    gaps,
                    Stream.concat(faults.stream(), Stream.of(fault)).toList());
        }
    }

    /** The start of a rule in any notation. */
    private static final Pattern ANY_HEAD =
            Pattern.compile("(?:\\[\\w++]\\h*+)?<?\\p{L}[\\p{L}\\p{N}_. -]*+>?\\h*+(?:::=|:=|<-|=)");

    final Cursor in;

    /** Matches the start of a rule; its first group is the name, and its second the operator. */
    final Matcher head;

    /** The end of each run of space and comments, by its start. */
    private final Map<Integer, Integer> gaps = new HashMap<>();

    private final List<String> comments = new ArrayList<>();
    private final List<Fault> faults = new ArrayList<>();
    private final Set<String> warnings = new HashSet<>();
    private int lastEnd;

    /** Where the operator of the current rule ends, or -1 before the first rule. */
    private int bodyStart = -1;

    private boolean adjoining;

    StandardReader(Cursor in, Pattern head) {
        this.in = in;
        this.head = head.matcher(in.text);
    }

    /** How a rule is written, for messages. */
    abstract String example();

    /** Passes over one comment if it sees one, and returns its text. */
    abstract Optional<String> comment();

    /** Takes the operator between alternatives, if it sees one. */
    abstract boolean takeBar();

    abstract Term sequence();

    /** Checks what follows the last alternative. */
    void endRule() {
        if (!atEndOfRule()) {
            throw unexpected("");
        }
    }

    /** Whether a rule with this operator may add to an earlier one. */
    boolean adds(String operator) {
        return false;
    }

    /** Whether the rules from here on are tokens. */
    boolean inTerminals() {
        return false;
    }

    final Reading readAll() {
        Set<String> unread = new HashSet<>();
        List<Production> productions = new ArrayList<>();
        while (!in.atEnd()) {
            int start = in.at;
            Optional<String> name = Optional.empty();
            try {
                skip();
                if (!in.atEnd()) {
                    start = in.at;
                    name = startsRule() ? Optional.of(head.group(1)) : name;
                    productions.add(production());
                }
            } catch (Unreadable e) {
                faults.add(e.fault());
                name.ifPresent(unread::add);
                resume(start);
            }
        }
        return new Reading(productions, unread, gaps, faults);
    }

    private Production production() {
        if (!startsRule()) {
            throw notARule();
        }
        int first = in.at;
        List<String> above = List.copyOf(comments);
        in.check(GrammarLimit.NAME, head.group(1).length(), in.at);
        Term.Name name = new Term.Name(head.group(1).strip().replaceAll("\\s*\\R\\s*", " "), in.place(head.start(1)));
        boolean adds = adds(head.group(2));
        boolean terminal = inTerminals();
        in.at = head.end();
        bodyStart = in.at;
        skip();
        List<Branch> branches = new ArrayList<>();
        do {
            int start = in.at;
            Term body = sequence();
            branches.add(Branch.of(body, spelling(start), in.place(start)));
        } while (takeBar());
        endRule();
        return new Production(name, adds, terminal, List.copyOf(branches), above, first, lastEnd);
    }

    private Unreadable notARule() {
        Matcher other = ANY_HEAD.matcher(in.text).region(in.at, Math.min(in.end, in.at + GrammarLimit.NAME.most()));
        return other.lookingAt()
                ? in.error(
                        in.at,
                        "in this notation a rule cannot start with " + Quoting.quote(other.group())
                                + "; write it like (" + example() + "), or set the notation that the grammar is in")
                : in.expected("a rule (such as " + example() + ")");
    }

    private void resume(int failed) {
        if (in.at > failed && startsLine() && seesHead()) {
            return;
        }
        do {
            in.restOfLine();
            in.takeWhile(Cursor::isSpace);
        } while (!in.atEnd() && !seesHead());
    }

    boolean seesHead() {
        return head.region(in.at, in.end).lookingAt();
    }

    /** As {@link #seesHead}, where the rule before has ended. */
    boolean startsRule() {
        return seesHead();
    }

    final int bodyStart() {
        return bodyStart;
    }

    /** Whether nothing of the current rule's body has been read. */
    final boolean startsBody() {
        return lastEnd == bodyStart;
    }

    /** While space is being passed over: whether a rule is open, with no blank line or comment since its last part. */
    final boolean continuesRule() {
        return bodyStart >= 0 && adjoining;
    }

    final boolean atEndOfRule() {
        return in.atEnd() || seesHead();
    }

    /** Whether nothing but space stands before the cursor on its line. */
    final boolean startsLine() {
        int before = in.at - 1;
        while (before >= 0 && !Cursor.isLineEnd(in.text.charAt(before))) {
            if (!Cursor.isSpace(in.text.charAt(before)) && in.text.charAt(before) != '\uFEFF') {
                return false;
            }
            before--;
        }
        return true;
    }

    final Term choice() {
        Place place = in.place();
        List<Term> options = new ArrayList<>();
        do {
            options.add(sequence());
        } while (takeBar());
        return Term.choice(options, place);
    }

    /** Reads what stands in brackets, after the one that opened them at {@code start}. */
    final Term enclosed(int start, String... closers) {
        Term body = in.nested(this::choice);
        if (Arrays.stream(closers).noneMatch(this::take)) {
            throw atEndOfRule()
                    ? in.error(start, "this bracket is never closed; add " + closers[0])
                    : unexpected("expected " + closers[0]);
        }
        return body;
    }

    /** Reads a string that has no escapes and ends on its line. */
    final Term.Literal string(int start, Term.Case letterCase) {
        int quote = in.next();
        String text = in.takeWhile(c -> c != quote && !Cursor.isLineEnd(c));
        if (!in.take(Character.toString(quote))) {
            throw in.error(
                    start,
                    "this string is not closed on its line; add " + Character.toString(quote)
                            + " (this notation has no backslash escapes)");
        }
        return literal(text, letterCase, start);
    }

    /** Ends the literal that began at {@code start}. */
    final Term.Literal literal(String text, Term.Case letterCase, int start) {
        in.check(GrammarLimit.LITERAL, text.codePointCount(0, text.length()), start);
        Term.Literal literal = new Term.Literal(text, letterCase, Cursor.oneLine(in.since(start)), in.place(start));
        skip();
        return literal;
    }

    /** Ends the class that began at {@code start}. */
    final Term.Chars chars(CodePointSet set, int start) {
        Term.Chars chars = new Term.Chars(set, Cursor.oneLine(in.since(start)), in.place(start));
        skip();
        return chars;
    }

    /** Ends the reference that began at {@code start}. */
    final Term.Name name(String text, int start) {
        in.check(GrammarLimit.NAME, text.length(), start);
        skip();
        return new Term.Name(text, in.place(start));
    }

    final CodePointSet.Range range(int first, int last, int start) {
        if (last < first) {
            throw in.error(start, "this range runs backwards; swap its ends");
        }
        return new CodePointSet.Range(first, last);
    }

    /** Reads any {@code ?}, {@code *} and {@code +} after a term. */
    final Term suffixed(Term term) {
        Count count = take("?") ? Count.OPTIONAL : take("*") ? Count.ANY : take("+") ? Count.SOME : null;
        return count == null ? term : in.nested(() -> suffixed(new Term.Repeat(term, count, term.place())));
    }

    final boolean take(String symbol) {
        boolean taken = in.take(symbol);
        if (taken) {
            skip();
        }
        return taken;
    }

    /** Reads a comment with these ends, if it sees one. */
    final Optional<String> blockComment(String open, String close, boolean nests) {
        int start = in.at;
        if (!in.take(open)) {
            return Optional.empty();
        }
        for (int depth = 1; depth > 0; ) {
            if (in.atEnd()) {
                throw in.error(start, "this comment is never closed; add " + close);
            } else if (in.take(close)) {
                depth--;
            } else if (nests && in.take(open)) {
                depth++;
            } else {
                passInComment();
            }
        }
        return Optional.of(in.text.substring(start + open.length(), in.at - close.length()));
    }

    /** Passes over one piece of a comment. */
    void passInComment() {
        in.next();
    }

    final Optional<String> lineComment(char marker) {
        return in.takeWhile(c -> c == marker).isEmpty() ? Optional.empty() : Optional.of(in.restOfLine());
    }

    final void skip() {
        int start = in.at;
        boolean ownLine = start == 0 || startsLine();
        boolean blankLine = ownLine;
        List<String> found = new ArrayList<>();
        adjoining = true;
        while (!in.atEnd()) {
            Optional<String> comment = comment();
            if (comment.isPresent()) {
                found.addAll(
                        ownLine
                                ? comment.get()
                                        .strip()
                                        .lines()
                                        .map(String::strip)
                                        .toList()
                                : List.of());
                blankLine = false;
                adjoining = false;
            } else if (!Cursor.isSpace(in.peek())) {
                break;
            } else if (in.take("\r\n") || Cursor.isLineEnd(in.next())) {
                if (blankLine) {
                    found.clear();
                    adjoining = false;
                }
                ownLine = true;
                blankLine = true;
            }
        }
        // A second call at the end of a gap must not forget it.
        if (in.at > start || !Objects.equals(gaps.get(lastEnd), start)) {
            lastEnd = start;
            gaps.put(start, in.at);
            comments.clear();
            comments.addAll(found);
        }
    }

    /** What was read since {@code start}, on one line and without comments. */
    private String spelling(int start) {
        StringBuilder spelling = new StringBuilder();
        for (int at = start; at < lastEnd; ) {
            int next = gaps.getOrDefault(at, at);
            spelling.append(next > at ? ' ' : in.text.charAt(at));
            at = Math.max(next, at + 1);
        }
        return Cursor.oneLine(spelling.toString());
    }

    /** What is missing at the end of a rule is placed there, not at the start of the next one. */
    final Unreadable unexpected(String fix) {
        String what = atEndOfRule() ? "the rule ends too soon" : "unexpected " + Cursor.show(in.peek());
        return in.error(atEndOfRule() ? lastEnd : in.at, what + (fix.isEmpty() ? "" : "; " + fix));
    }

    /** What the standard leaves to words. It is an error only if a root reaches it. */
    final Term prose(int start, String what) {
        String message =
                what + " cannot be parsed; write what it describes, or import this file and @override the rule";
        return new Term.Gap(new Fault(Code.UNSUPPORTED, in.place(start), message, List.of()));
    }

    /** Says that another dialect would read this otherwise. One warning of each kind is enough for a file. */
    final void warnOnce(int start, String message) {
        if (warnings.add(message)) {
            faults.add(new Fault(Code.DIALECT, in.place(start), message, List.of(), /* quiet= */ true));
        }
    }
}
