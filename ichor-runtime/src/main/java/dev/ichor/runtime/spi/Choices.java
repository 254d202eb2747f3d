package dev.ichor.runtime.spi;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The actions that a part of a derivation takes at forks, each as its rank in its fork. All other steps are forced, so
 * this is all that GLR has to keep of a derivation, and a part that meets no fork costs nothing.
 *
 * <p>It is a rope (Boehm, Atkinson and Plass): derivations share their parts, and are joined in constant time.
 */
final class Choices {
    static final Choices NONE = new Choices(0, 0);

    /** The two halves. A single choice is both of its own. */
    final Choices left;

    final Choices right;
    final int length;

    /** The rope that {@link ChoiceOrder} last compared with this one. */
    @Nullable
    Choices rival;

    /**
     * For a single choice, its rank. Otherwise the length of what this has in common with {@link #rival}, inverted if
     * this comes first.
     */
    int value;

    Choices(int length, int rank) {
        this.left = this;
        this.right = this;
        this.length = length;
        this.value = rank;
    }

    private Choices(Choices left, Choices right) {
        this.left = left;
        this.right = right;
        // Only the empty matches of a grammar that doubles them thirty times get past an int, and no such tree fits.
        this.length = (int) Math.min((long) left.length + right.length, Integer.MAX_VALUE);
    }

    /** These choices, and then those. */
    Choices then(Choices next) {
        return this == NONE ? next : next == NONE ? this : new Choices(this, next);
    }

    /** Reads a rope from left to right. */
    static final class Cursor {
        /** The parts after the current one, the nearest last. */
        private Choices[] rest = new Choices[16];

        int size;

        void push(Choices part) {
            if (size == rest.length) {
                rest = Arrays.copyOf(rest, 2 * size);
            }
            rest[size++] = part;
        }

        Choices pop() {
            return rest[--size];
        }

        /** Returns the left half of a rope, and keeps the right half for later. */
        Choices open(Choices part) {
            push(part.right);
            return part.left;
        }

        /** Takes the next choice, and returns its rank. */
        int nextRank() {
            Choices part = pop();
            while (part.length > 1) {
                part = open(part);
            }
            return part.value;
        }
    }
}
