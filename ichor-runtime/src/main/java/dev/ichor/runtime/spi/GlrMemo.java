package dev.ichor.runtime.spi;

import static dev.ichor.runtime.spi.CapturePlans.FRAME;
import static dev.ichor.runtime.spi.CapturePlans.STATE;

import org.jspecify.annotations.Nullable;

/**
 * What the scout has found in one parse. Its answers depend only on the kinds that it read and on the states that its
 * reductions reached, and the same few come up again and again. This is a node of a trie whose paths are the top state,
 * those kinds, and then those states from the top down. A state stands negated.
 */
final class GlrMemo {
    private final int key;
    private final @Nullable GlrMemo sibling;
    private @Nullable GlrMemo children;
    private @Nullable Choices answers;

    GlrMemo(int key, @Nullable GlrMemo sibling) {
        this.key = key;
        this.sibling = sibling;
    }

    /** The answers of a run that met what the driver has before it and under it. */
    @Nullable
    Choices find(LrDriver driver, TokenStore tokens) {
        int[] frames = driver.frames;
        Choices found = null;
        int token = driver.position;
        int steps = 0;
        GlrMemo read = child(-frames[driver.top + STATE]);
        // No path goes on past the end of the input, or under the start state.
        while (found == null && read != null && token <= tokens.size()) {
            read = read.child(tokens.kind(token++));
            GlrMemo reached = read;
            for (int frame = driver.top - FRAME; reached != null && (found = reached.answers) == null; frame -= FRAME) {
                reached = frame < 0 ? null : reached.child(-frames[frame + STATE]);
                steps++;
            }
        }
        tokens.budget.spend(steps, tokens.start(driver.position));
        return found;
    }

    /** Keeps the answers of a run that read up to a token and reached down to a frame, both included. */
    void add(LrDriver driver, TokenStore tokens, int lastToken, int lowestFrame, Choices answers) {
        GlrMemo node = grow(-driver.frames[driver.top + STATE]);
        for (int token = driver.position; token <= lastToken; token++) {
            node = node.grow(tokens.kind(token));
        }
        for (int frame = driver.top - FRAME; frame >= lowestFrame; frame -= FRAME) {
            node = node.grow(-driver.frames[frame + STATE]);
        }
        node.answers = answers;
    }

    private @Nullable GlrMemo child(int key) {
        GlrMemo child = children;
        while (child != null && child.key != key) {
            child = child.sibling;
        }
        return child;
    }

    private GlrMemo grow(int key) {
        GlrMemo child = child(key);
        if (child == null) {
            child = new GlrMemo(key, children);
            children = child;
        }
        return child;
    }
}
