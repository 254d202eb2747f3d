package dev.ichor.runtime.spi;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A reduction on its way down the stacks. All that reach one node with the same symbols left to pop go on as one, which
 * keeps GLR cubic however long the productions are, as in Scott, Johnstone and Economopoulos's BRNGLR.
 */
final class GssReduction {
    final GssNode node;

    /** With nothing left to pop, it stands for every production of its head. */
    final int production;

    final int left;

    /** The least derivation of what it has popped. */
    Choices choices;

    /** Whether it is in the queue. */
    boolean waiting;

    /** The edge that it has become, with nothing left to pop. */
    @Nullable
    GssEdge edge;

    /** The next one at the same node. */
    final @Nullable GssReduction next;

    /** The one that was made before it in this round. */
    final @Nullable GssReduction older;

    GssReduction(GssNode node, int production, int left, Choices choices, @Nullable GssReduction older) {
        this.node = node;
        this.production = production;
        this.left = left;
        this.choices = choices;
        this.next = node.reductions;
        this.older = older;
    }

    /**
     * A binary heap that yields the shortest reduction first, so that a part is settled before a whole is made of it.
     */
    static final class Queue {
        private GssReduction[] heap = new GssReduction[16];
        int size;

        void add(GssReduction reduction) {
            if (size == heap.length) {
                heap = Arrays.copyOf(heap, 2 * size);
            }
            int at = size++;
            while (at > 0 && heap[(at - 1) / 2].node.round < reduction.node.round) {
                heap[at] = heap[(at - 1) / 2];
                at = (at - 1) / 2;
            }
            heap[at] = reduction;
            reduction.waiting = true;
        }

        GssReduction take() {
            GssReduction first = heap[0];
            first.waiting = false;
            GssReduction last = heap[--size];
            int at = 0;
            for (int child = 1; child < size; child = 2 * at + 1) {
                if (child + 1 < size && heap[child + 1].node.round > heap[child].node.round) {
                    child++;
                }
                if (heap[child].node.round <= last.node.round) {
                    break;
                }
                heap[at] = heap[child];
                at = child;
            }
            heap[at] = last;
            return first;
        }
    }
}
