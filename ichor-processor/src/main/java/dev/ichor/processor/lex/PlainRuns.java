package dev.ichor.processor.lex;

import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.grammar.Lexicon;
import dev.ichor.processor.grammar.Pattern;
import dev.ichor.processor.grammar.chars.CodePointSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Spares a {@code @longest} token its automaton where no loop would ever give back: it is a row of classes, and none
 * that repeats shares a character with what may come next. Most names, numbers and blanks of standards are such.
 */
final class PlainRuns {
    /** Bounds the look into parts of parts. */
    private static final int MOST_STEPS = 200;

    private final Lexicon lexicon;
    private int steps;

    private PlainRuns(Lexicon lexicon) {
        this.lexicon = lexicon;
    }

    /** An ordinary pattern that matches the same text, if it is of that form. */
    static Optional<Pattern> of(Pattern.Longest longest, Lexicon lexicon) {
        PlainRuns runs = new PlainRuns(lexicon);
        List<Pattern> written = longest.body() instanceof Pattern.Sequence row ? row.items() : List.of(longest.body());
        List<Pattern> items = new ArrayList<>();
        CodePointSet open = CodePointSet.NONE;
        for (Pattern item : written) {
            boolean repeats = item.tag() == Pattern.Tag.REPEAT;
            Count count = repeats ? ((Pattern.Repeat) item).count() : new Count(1, 1);
            Optional<CodePointSet> set = runs.asClass(repeats ? item.parts().get(0) : item);
            if (set.isEmpty() || !set.get().intersection(open).isEmpty()) {
                return Optional.empty();
            }
            open = count.min() > 0 ? CodePointSet.NONE : open;
            open = count.max() > count.min() ? open.union(set.get()) : open;
            Pattern one = new Pattern.Chars(set.get(), item.place());
            items.add(repeats ? new Pattern.Repeat(one, count, item.place()) : one);
        }
        return Optional.of(new Pattern.Sequence(items, longest.place()));
    }

    /** The characters of a pattern that always matches exactly one. */
    private Optional<CodePointSet> asClass(Pattern pattern) {
        if (++steps > MOST_STEPS) {
            return Optional.empty();
        }
        return switch (pattern.tag()) {
            case CHARS -> Optional.of(((Pattern.Chars) pattern).set());
            case LITERAL ->
                Optional.of(((Pattern.Literal) pattern).steps())
                        .filter(sets -> sets.size() == 1)
                        .map(sets -> sets.get(0));
            case REFERENCE ->
                lexicon.tokens()
                        .get(((Pattern.Reference) pattern).token())
                        .body()
                        .flatMap(this::asClass);
            case CHOICE, LONGEST ->
                pattern.parts().stream()
                        .map(this::asClass)
                        .reduce(
                                Optional.of(CodePointSet.NONE),
                                (all, next) -> all.flatMap(set -> next.map(set::union)));
            case SEQUENCE, REPEAT, AHEAD, REMEMBER, RECALL, LINE_START, NATIVE, NON_GREEDY, END, PREDICATE ->
                Optional.empty();
        };
    }
}
