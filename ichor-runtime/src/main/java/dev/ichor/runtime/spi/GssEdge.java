package dev.ichor.runtime.spi;

import org.jspecify.annotations.Nullable;

/** One symbol on the graph-structured stack: the way down from a node to another. */
class GssEdge {
    GssNode below;

    /** The least derivation of the symbol. It may improve until the next token is read. */
    Choices choices;

    /** Another edge from the same node. */
    @Nullable
    GssEdge next;

    GssEdge(GssNode below, Choices choices) {
        this.below = below;
        this.choices = choices;
    }

    /** Makes the floor under all stacks, which lies on itself. */
    GssEdge() {
        this.below = (GssNode) this;
        this.choices = Choices.NONE;
    }
}
