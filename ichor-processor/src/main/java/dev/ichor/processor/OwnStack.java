package dev.ichor.processor;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** Runs passes on a thread of their own. They recurse over a definition, which may nest deeper than a small stack allows. */
final class OwnStack {
    private static final long BYTES = 16 << 20;

    private OwnStack() {}

    /** Waits for the result, and throws what the passes throw. */
    static <T> T call(Supplier<T> passes) {
        try {
            return CompletableFuture.supplyAsync(passes, job -> new Thread(null, job, "ichor", BYTES).start())
                    .join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException unchecked ? unchecked : e;
        }
    }
}
