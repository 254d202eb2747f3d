package dev.ichor.processor.lsp.language;

import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.grammar.chars.LetterCase;
import java.util.List;
import java.util.stream.Stream;

/**
 * What the texts of a definition look like, roughly.
 *
 * @param first the characters that they can start with
 * @param all the characters that they can hold
 * @param quoted whether each holds a quotation mark
 * @param words the texts themselves if they are few, in one of their cases; else none
 * @param prefix what each starts with
 */
record Texts(
        CodePointSet first, CodePointSet all, boolean nullable, boolean quoted, List<String> words, String prefix) {
    static final CodePointSet QUOTES = CodePointSet.of('"', '\'', '`', 0xAB, 0x2018, 0x201C, 0x201E);
    static final Texts EMPTY = new Texts(CodePointSet.NONE, CodePointSet.NONE, true, false, List.of(""), "");

    /** For what a hook or the input decides. */
    static final Texts UNKNOWN = new Texts(CodePointSet.NONE, CodePointSet.NONE, false, false, List.of(), "");

    private static final int MOST_WORDS = 200;
    private static final int LONGEST_WORD = 100;

    static Texts of(CodePointSet set) {
        if (set.isEmpty()) {
            return UNKNOWN;
        }
        int lowest = set.ranges().get(0).first();
        boolean isOne = LetterCase.variants(lowest).containsAll(set);
        int small = Character.toLowerCase(lowest);
        String word = isOne ? Character.toString(set.contains(small) ? small : lowest) : "";
        return new Texts(set, set, false, QUOTES.containsAll(set), isOne ? List.of(word) : List.of(), word);
    }

    /** The same, spelled as a literal has it. */
    Texts spelled(String word) {
        return new Texts(first, all, nullable, quoted, List.of(word), word);
    }

    Texts then(Texts next) {
        List<String> joined = words.size() * next.words.size() > MOST_WORDS
                ? List.of()
                : words.stream()
                        .flatMap(word -> next.words.stream().map(word::concat))
                        .toList();
        boolean isShort = joined.stream().allMatch(word -> word.length() <= LONGEST_WORD);
        return new Texts(
                nullable ? first.union(next.first) : first,
                all.union(next.all),
                nullable && next.nullable,
                quoted || next.quoted,
                isShort ? joined : List.of(),
                words.size() == 1 ? prefix + next.prefix : prefix);
    }

    Texts or(Texts other) {
        boolean few = !words.isEmpty() && !other.words.isEmpty() && words.size() + other.words.size() <= MOST_WORDS;
        int common = 0;
        while (common < prefix.length() && other.prefix.startsWith(prefix.substring(0, common + 1))) {
            common++;
        }
        return new Texts(
                first.union(other.first),
                all.union(other.all),
                nullable || other.nullable,
                quoted && other.quoted,
                few
                        ? Stream.concat(words.stream(), other.words.stream())
                                .distinct()
                                .toList()
                        : List.of(),
                prefix.substring(0, common));
    }

    Texts times(Count count) {
        Texts some = count.max() > 1 ? new Texts(first, all, nullable, quoted, List.of(), prefix) : this;
        return count.min() == 0 ? some.or(EMPTY) : some;
    }
}
