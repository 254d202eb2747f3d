package dev.ichor.processor.notation.standard;

import dev.ichor.annotations.Notation;
import dev.ichor.processor.notation.standard.StandardReader.Production;
import dev.ichor.processor.notation.standard.StandardReader.Reading;
import dev.ichor.processor.notation.syntax.Mark;
import dev.ichor.processor.notation.syntax.Mark.Role;
import dev.ichor.processor.notation.syntax.Mark.Sort;
import dev.ichor.processor.notation.syntax.MarkedText;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.processor.notation.text.Cursor;
import dev.ichor.runtime.Source;

/** Marks a text in a standard's notation, but for the rules that have a syntax error. */
public final class StandardMarks {
    private StandardMarks() {}

    public static MarkedText of(Source source, Notation notation) {
        MarkedText.Builder marks = new MarkedText.Builder(source, notation);
        Reading reading = Dialects.read(source, notation);
        for (Production rule : reading.productions()) {
            marks.entry(name(rule.name(), Role.DEFINES), rule.start(), rule.end(), rule.comments());
            rule.branches().forEach(branch -> branch.body().walk(term -> mark(term, marks)));
        }
        reading.gaps().forEach(marks::gap);
        return marks.build();
    }

    /** What all spellings of a rule's name have in common. */
    public static String key(String name, Notation notation) {
        return StandardNames.key(name, notation);
    }

    private static void mark(Term term, MarkedText.Builder marks) {
        int start = term.place().offset();
        if (term instanceof Term.Name name) {
            marks.add(name(name, Role.USES));
        } else if (term instanceof Term.Literal literal) {
            marks.add(Sort.LITERAL, start, end(literal.spelling(), term.place().source(), start));
        } else if (term instanceof Term.Chars chars) {
            marks.add(Sort.CHARACTERS, start, end(chars.spelling(), term.place().source(), start));
        }
    }

    private static Mark name(Term.Name name, Role role) {
        Source source = name.place().source();
        // A reference in BNF starts at its bracket.
        int start = Math.max(
                name.place().offset(),
                source.text().indexOf(name.text().charAt(0), name.place().offset()));
        return new Mark(Sort.STANDARD_RULE, role, name.text(), start, end(name.text(), source, start));
    }

    /** How far the text from an offset on agrees with a spelling, in which space may have been changed. */
    private static int end(String spelling, Source source, int start) {
        String text = source.text();
        int end = start;
        for (char c : spelling.replace("...", text.startsWith(spelling, start) ? "..." : "")
                .toCharArray()) {
            int at = end;
            while (at < text.length() && (Cursor.isSpace(text.charAt(at)) || isRangeSign(text.charAt(at), c))) {
                at++;
            }
            if (at < text.length() && text.charAt(at) == c) {
                end = at + 1;
            } else if (!Cursor.isSpace(c)) {
                break;
            }
        }
        return end;
    }

    /** Wirth's ranges are spelled with three periods, however they were written. */
    private static boolean isRangeSign(char written, char wanted) {
        return written != wanted && (written == '.' || written == '\u2026');
    }
}
