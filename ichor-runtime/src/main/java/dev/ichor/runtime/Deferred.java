package dev.ichor.runtime;

import org.jspecify.annotations.Nullable;

/**
 * A capture that a lazy action evaluates when it chooses, as often as it chooses.
 *
 * @param <T> the type of the capture's value
 */
public interface Deferred<T extends @Nullable Object> {
    /** Runs the capture's actions, at each call. It also works after the run has returned. */
    T eval();

    /** Returns what was captured. */
    Match match();
}
