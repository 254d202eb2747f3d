package dev.ichor.processor.lsp.language;

import dev.ichor.processor.grammar.Slot;
import dev.ichor.runtime.Completions.Candidate;
import dev.ichor.runtime.Match;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.Tree;
import java.util.List;

/** The words of a language, as inferred from its grammar. */
sealed interface Vocabulary permits TokenVocabulary, CharacterVocabulary {
    /** A stretch of a text that a reader takes for one token. */
    record Word(TokenClass type, int start, int end) {}

    /** Those of a tree, in order. */
    List<Word> words(Tree tree);

    /** The keywords that a candidate stands for. */
    List<String> keywords(Candidate candidate);

    /** The class of a match that is one word, and else {@code OTHER}. */
    TokenClass classOf(Match match, Tree tree);

    /** Whether a match that is one word could be written where a candidate is. */
    boolean fits(Candidate candidate, Match word, Tree tree);

    /** Whether a candidate can be the start of a name. */
    boolean takesName(Candidate candidate);

    boolean mayHoldName(Slot slot);

    /** The words of a name, which may be qualified. */
    List<Match> partsOf(Match name, Tree tree);

    /** Whether a node only wraps a name, so that what the name means shows in the capture that holds the node. */
    boolean wrapsName(Node node);
}
