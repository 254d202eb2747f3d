package dev.ichor.processor.notation.aether;

import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.processor.notation.text.Cursor;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads a class as {@code java.util.regex} does: it may hold other classes and {@code &&}, and start with {@code ]}. */
final class RegexClasses {
    private final Cursor in;
    private final Characters characters;

    RegexClasses(Cursor in, Characters characters) {
        this.in = in;
        this.characters = characters;
    }

    Term.Chars read() {
        int start = in.at;
        CodePointSet set = characters.posix(false).orElseGet(this::bracketed);
        return new Term.Chars(set, characters.spelling(start), in.place(start));
    }

    private CodePointSet bracketed() {
        int start = in.at;
        in.next();
        boolean negated = in.take("^");
        CodePointSet set = members(start, true);
        in.next();
        return negated ? set.complement() : set;
    }

    /** Reads up to the closing bracket. {@code &&} binds more loosely than members that stand side by side. */
    private CodePointSet members(int start, boolean opening) {
        List<CodePointSet.Range> ranges = new ArrayList<>();
        boolean any = false;
        while ((opening && !any) || !in.sees("]")) {
            characters.requireMore(start, "this class is never closed; add ]");
            if (in.take("&&")) {
                Optional<CodePointSet> right = in.nested(() -> operand(start));
                if (right.isPresent()) {
                    CodePointSet both = any ? right.get().intersection(new CodePointSet(ranges)) : right.get();
                    ranges = new ArrayList<>(both.ranges());
                } else if (!any) {
                    throw in.error(start, "this && has no class on either side; for the character, write \\&");
                }
            } else {
                ranges.addAll((in.sees("[") ? nested() : characters.member(true)).ranges());
            }
            any = true;
        }
        return new CodePointSet(ranges);
    }

    private Optional<CodePointSet> operand(int start) {
        Optional<CodePointSet> set = Optional.empty();
        while (!in.sees("]") && !in.sees("&")) {
            CodePointSet more = in.sees("[") ? nested() : members(start, false);
            set = Optional.of(set.orElse(CodePointSet.NONE).union(more));
        }
        return set;
    }

    private CodePointSet nested() {
        return characters.posix(true).orElseGet(() -> in.nested(this::bracketed));
    }
}
