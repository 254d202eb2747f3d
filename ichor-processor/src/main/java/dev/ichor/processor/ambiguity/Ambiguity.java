package dev.ichor.processor.ambiguity;

import dev.ichor.processor.grammar.Alternative;
import java.util.List;

/**
 * A stretch of one node that can be read in two ways. Both readings leave out the pieces that they share at the start and
 * at the end, unless their alternatives differ.
 *
 * @param from the index of its first token
 * @param to the index after its last
 * @param taken the reading of the tree
 */
public record Ambiguity(int from, int to, Reading taken, Reading other) {
    /** An alternative, and what lies directly inside it within the stretch. */
    public record Reading(Alternative alternative, List<Piece> pieces) {}
}
