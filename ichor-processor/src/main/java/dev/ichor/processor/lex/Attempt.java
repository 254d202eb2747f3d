package dev.ichor.processor.lex;

import dev.ichor.processor.grammar.chars.CodePointSet;
import java.util.List;
import java.util.Optional;

/** One try at the start of a token. Of several, the longest wins, and on a tie the first. */
public sealed interface Attempt {
    /** The longest of some fixed words, and on a tie the first. */
    record Literals(List<Word> words) implements Attempt {}

    /**
     * A token with a body.
     *
     * @param keywords the whole texts that give it another kind
     */
    record Body(int kind, int part, Optional<Trie> keywords) implements Attempt {}

    /** A literal or a single class: for each code point, what it may be. */
    record Word(List<CodePointSet> steps, int kind) {}
}
