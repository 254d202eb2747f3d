package dev.ichor.processor.notation.files;

import dev.ichor.runtime.Source;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Finds the files that a grammar names. The annotation processor has its own way, and all others use {@link DiskFiles}. */
public interface GrammarFiles {
    /** For a grammar that is only a text. */
    GrammarFiles NONE = (from, path) -> new Lookup.Missing(List.of());

    /**
     * Looks for a file beside another, or with a leading {@code /} for a resource. One file always gives an equal
     * source, however its path is spelled, even if it is one of those that the grammar started from.
     *
     * @param from the text that names the file
     */
    Lookup find(Source from, String path);

    /** The name of what a path means in the file with the given name. */
    static String beside(String name, String path) {
        return normal(path.startsWith("/") ? path : name.substring(0, name.lastIndexOf('/') + 1) + path);
    }

    /** A path with slashes, without the dots that can be removed. */
    static String normal(String path) {
        Deque<String> steps = new ArrayDeque<>();
        for (String step : path.split("/", -1)) {
            if (step.equals("..") && !steps.isEmpty() && !steps.getLast().equals("..")) {
                steps.removeLast();
            } else if (!step.isEmpty() && !step.equals(".")) {
                steps.addLast(step);
            }
        }
        return (path.startsWith("/") ? "/" : "") + String.join("/", steps);
    }
}
