package dev.ichor.processor.ambiguity;

import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.facts.Variants;
import dev.ichor.runtime.Tree;
import dev.ichor.runtime.spi.AbstractParser;
import java.util.HashSet;
import java.util.Set;

/** Says which nodes the tree has that the engine chose. */
final class Chosen {
    private record Range(int rule, int from, int to) {}

    private record Start(int alternative, int from) {}

    private final Set<Range> ranges = new HashSet<>();
    private final Set<Start> operators = new HashSet<>();

    Chosen(Tree tree, Grammar grammar, Variants variants) {
        tree.nodes().forEach(node -> {
            Alternative alternative = grammar.alternatives().get(AbstractParser.alternativeOf(node));
            ranges.add(new Range(variants.original(alternative.rule()).id(), node.from(), node.to()));
            if (alternative.level().isPresent()) {
                operators.add(new Start(alternative.id(), node.from()));
            }
        });
    }

    boolean has(Piece node) {
        return ranges.contains(new Range(node.rule(), node.from(), node.to()));
    }

    /** Whether a node of an alternative with a level starts at a token. */
    boolean hasOperator(Alternative alternative, int from) {
        return operators.contains(new Start(alternative.id(), from));
    }
}
