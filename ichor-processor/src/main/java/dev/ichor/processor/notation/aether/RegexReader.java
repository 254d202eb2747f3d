package dev.ichor.processor.notation.aether;

import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.processor.notation.text.Cursor;
import dev.ichor.processor.notation.text.NamedClasses;
import dev.ichor.processor.notation.text.Unreadable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Reads {@code /regex/} into the terms that it is another spelling of. */
final class RegexReader {
    private static final CodePointSet DOT = CodePointSet.of('\n', '\r').complement();

    private final Cursor in;
    private final Characters characters;
    private final NamedClasses named;
    private final int start;
    private final List<Term.Repeat> possessive = new ArrayList<>();
    private final Supplier<Term.Chars> classes;

    RegexReader(Cursor in, Characters characters, NamedClasses named) {
        this(in, characters, named, new RegexClasses(in, characters)::read);
    }

    private RegexReader(Cursor in, Characters characters, NamedClasses named, Supplier<Term.Chars> classes) {
        this.classes = classes;
        this.in = in;
        this.characters = characters;
        this.named = named;
        this.start = in.at;
    }

    /**
     * Reads classes as Java does. Where Java would find no end to one, as in {@code /[^[]/} or {@code /[]/}, they are
     * Aether's plain classes, which grammars rely on. So a class in Java's reading may not run on past a slash and a space
     * that would end the plain one.
     */
    Term.Regex read() {
        int end = in.end;
        Term.Regex plain;
        try {
            plain = new RegexReader(in, characters, named, characters::charClass).regex();
        } catch (Unreadable e) {
            in.at = start;
            return regex();
        }
        int plainEnd = in.at;
        try {
            in.takeWhile(c -> !Cursor.isSpace(c));
            in.end = in.at;
            in.at = start;
            return regex();
        } catch (Unreadable e) {
            in.at = plainEnd;
            return plain;
        } finally {
            in.end = end;
        }
    }

    private Term.Regex regex() {
        if (in.sees("//") || in.sees("/*")) {
            throw in.error(start, "a comment starts with ; and runs to the end of the line");
        }
        in.next();
        Term body = choice();
        if (!in.take("/")) {
            throw in.error(in.at, "this ) closes no group; for the character, write \\)");
        }
        if (characters.suffix("i")) {
            throw in.error(in.at - 1, "a regex has no flags; write both cases, as in [aA], or a literal such as 'a'i");
        }
        return new Term.Regex(body, List.copyOf(possessive), characters.spelling(start), in.place(start));
    }

    private Term choice() {
        int from = in.at;
        List<Term> options = new ArrayList<>();
        do {
            options.add(sequence());
        } while (in.take("|"));
        return Term.choice(options, in.place(from));
    }

    private Term sequence() {
        int from = in.at;
        List<Term> items = new ArrayList<>();
        while (!in.sees("/") && !in.sees("|") && !in.sees(")")) {
            characters.requireMore(start, "this regex is never closed; add /, or for a choice write |");
            items.add(repeated(atom()));
        }
        return Term.sequence(items, in.place(from));
    }

    private Term repeated(Term atom) {
        int from = in.at;
        Optional<Count> count = quantifier();
        if (count.isEmpty()) {
            return atom;
        }
        if (in.sees("?")) {
            throw in.error(from, "a regex has no lazy quantifiers; say where to stop, as in (?:(?!-->).)* or [^>]*");
        }
        Term.Repeat repeat = new Term.Repeat(atom, count.get(), atom.place());
        if (in.take("+")) {
            possessive.add(repeat);
        }
        return repeat;
    }

    private Optional<Count> quantifier() {
        if (in.take("?")) {
            return Optional.of(Count.OPTIONAL);
        } else if (in.take("*")) {
            return Optional.of(Count.ANY);
        } else if (in.take("+")) {
            return Optional.of(Count.SOME);
        } else if (!in.sees("{")) {
            return Optional.empty();
        }
        int from = in.at;
        if (in.peek(1) == ',' && Cursor.isDigit(in.peek(2), 10)) {
            throw in.error(from, "a count needs its lower bound: write {0,n}");
        } else if (!Cursor.isDigit(in.peek(1), 10)) {
            return Optional.empty();
        }
        in.next();
        int min = in.number(10);
        int max = !in.take(",") ? min : in.sees("}") ? Count.UNBOUNDED : in.number(10);
        if (!in.take("}")) {
            throw in.expected("}");
        }
        return Optional.of(in.count(min, max, from));
    }

    private Term atom() {
        int from = in.at;
        if (in.sees("(")) {
            return in.nested(this::group);
        } else if (in.sees("[")) {
            return classes.get();
        }
        refuseWhatIsLacking();
        if (quantifier().isPresent()) {
            throw in.error(from, "there is nothing here to repeat; for the character, write \\" + in.text.charAt(from));
        }
        CodePointSet set = in.take(".")
                ? DOT
                : NamedClasses.seesEscape(in) ? named.escape(in) : CodePointSet.of(characters.character());
        return new Term.Chars(set, characters.spelling(from), in.place(from));
    }

    private void refuseWhatIsLacking() {
        int escaped = in.sees("\\") ? in.peek(1) : ' ';
        if (in.sees("^") || escaped == 'A' || escaped == 'G') {
            throw in.error(
                    in.at,
                    "a regex has no anchors, as a token starts where the last one ended; leave it out, or for a caret write \\^");
        } else if (in.sees("$") || escaped == 'z' || escaped == 'Z') {
            throw in.error(
                    in.at,
                    "a regex has no anchors; write (?![^\\n\\r]) for the end of a line, or \\$ for a dollar sign");
        } else if (escaped == 'b' || escaped == 'B') {
            throw in.error(in.at, "a regex has no anchors; write (?!\\w) for the end of a word");
        } else if (in.sees("\b")) {
            throw in.error(
                    in.at,
                    "Java read a single backslash and b as a backspace, and a regex has no anchors; write (?!\\w) for the end of a word, or \\x08");
        } else if (escaped == 'k' || (escaped >= '1' && escaped <= '9')) {
            throw in.error(
                    in.at,
                    "a regex has no back-references; write an alternative for each case, or scan the token with @native");
        }
    }

    private Term group() {
        int from = in.at;
        if (in.sees("(?<=") || in.sees("(?<!")) {
            throw in.error(from, "a regex has no look-behind; decide by the tokens before it with @refine");
        }
        boolean negated = in.take("(?!");
        boolean ahead = negated || in.take("(?=");
        if (!ahead && !in.take("(?:")) {
            if (in.sees("(?")) {
                throw in.error(from, "a regex has no flags or named groups; write ( ), (?: ), (?= ) or (?! )");
            }
            in.next();
        }
        Term body = choice();
        if (!in.take(")")) {
            throw in.error(from, "this group is not closed before the regex ends; add ), or for a slash write \\/");
        }
        return ahead ? new Term.Ahead(body, negated, in.place(from)) : body;
    }
}
