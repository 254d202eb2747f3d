package dev.ichor.processor.emit.write;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Hands out the names of one generated class's members. */
public final class UniqueNames {
    // In lower case, as a nested class becomes a file, and some file systems ignore case.
    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> repeats = new HashMap<>();

    /** Returns the wish, with a number after it if it is taken: {@code scanName2}, {@code SLOT_LEFT_2}. */
    public String take(String wish) {
        String stem = Character.isLowerCase(wish.charAt(wish.length() - 1)) ? wish : wish + "_";
        String name = wish;
        while (!taken.add(name.toLowerCase(Locale.ROOT))) {
            name = stem + (repeats.merge(wish, 1, Integer::sum) + 1);
        }
        return name;
    }

    /** Spells a name as that of a constant: {@code ifStmt} and {@code if-stmt} give {@code IF_STMT}. */
    public static String constantCase(String name) {
        return name.replaceAll("(?<=[a-z0-9])(?=[A-Z])|\\W", "_").toUpperCase(Locale.ROOT);
    }
}
