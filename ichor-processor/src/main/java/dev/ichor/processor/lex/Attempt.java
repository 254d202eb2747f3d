package dev.ichor.processor.lex;

import dev.ichor.processor.grammar.chars.CodePointSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One try at the start of a token. Of several, the longest wins, and on a tie the first. */
public sealed interface Attempt {
    /** The kinds that it can give, each once. With keywords, {@link Trie#NO_KIND} is among them. */
    Stream<Integer> kinds();

    /** The longest of some fixed words, and on a tie the first. */
    record Literals(List<Word> words) implements Attempt {
        @Override
        public Stream<Integer> kinds() {
            return words.stream().map(Word::kind).distinct();
        }
    }

    /**
     * A token with a body.
     *
     * @param keywords the whole texts that give it another kind
     */
    record Body(int kind, int part, Optional<Trie> keywords) implements Attempt {
        @Override
        public Stream<Integer> kinds() {
            Stream<Trie.State> states = keywords.stream().flatMap(trie -> trie.states().stream());
            return Stream.concat(Stream.of(kind), states.map(Trie.State::kind)).distinct();
        }
    }

    /** A literal or a single class: for each code point, what it may be. */
    record Word(List<CodePointSet> steps, int kind) {}
}
