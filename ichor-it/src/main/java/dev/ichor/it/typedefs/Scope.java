package dev.ichor.it.typedefs;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The names that are types so far. As the actions it adds to them, and says what each statement does. */
public final class Scope implements TypedefsActions {
    private final Set<String> types = new HashSet<>();

    boolean isType(String name) {
        return types.contains(name);
    }

    @Override
    public String typedef(String type, String stars, String name) {
        types.add(name);
        return name + " stands for " + type + stars;
    }

    @Override
    public String declaration(String type, String stars, String name) {
        return name + " has the type " + type + stars;
    }

    @Override
    public String product(List<String> name) {
        return String.join(" times ", name);
    }
}
