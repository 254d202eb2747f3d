package dev.ichor.processor.lr.explain;

import java.util.List;

/**
 * Two things that a state could do before one kind.
 *
 * @param ending a complete item
 * @param rivals another complete item, or all the items that would shift the kind
 */
record Conflict(int state, int kind, int ending, List<Integer> rivals, boolean shifts) {
    Conflict in(int other) {
        return new Conflict(other, kind, ending, rivals, shifts);
    }
}
