package dev.ichor.runtime.spi;

import dev.ichor.runtime.Captures;
import dev.ichor.runtime.Match;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;

/** The captures of a node, sorted by name. */
final class CapturesView implements Captures {
    /** The matches of all names, in source order. */
    final List<Match> all = new ArrayList<>();

    private final Map<String, List<Match>> byName = new LinkedHashMap<>();
    private final Schema schema;
    private final Schema.Form form;

    CapturesView(NodeView node) {
        NodeStore nodes = node.nodes();
        int address = node.address();
        schema = nodes.tokens.schema();
        form = node.form();
        for (int capture = nodes.first(address); capture < nodes.end(address); capture = nodes.next(capture)) {
            if (nodes.slot(capture) != NodeStore.NO_SLOT) {
                add(nodes.slot(capture), nodes.match(capture));
            }
        }
        int textSlot = schema.textSlots[nodes.alternative(address)];
        if (textSlot != NodeStore.NO_SLOT) {
            add(textSlot, nodes.implicitText(address));
        }
        for (int i = 0; i < form.names.length; i++) {
            if (form.multiplicities[i] == Schema.LIST) {
                byName.putIfAbsent(form.names[i], List.of());
            }
        }
    }

    private void add(int slot, Match match) {
        all.add(match);
        byName.computeIfAbsent(schema.slotNames[slot], name -> new ArrayList<>())
                .add(match);
    }

    boolean isList(String name) {
        return form.multiplicities[indexOf(name)] == Schema.LIST;
    }

    private int indexOf(String name) {
        int index = Arrays.asList(form.names).indexOf(name);
        if (index < 0) {
            throw new IllegalArgumentException(
                    schema.title(form) + " has no capture \"" + name + "\"; it has " + Arrays.toString(form.names));
        }
        return index;
    }

    @Override
    public List<String> names() {
        return List.copyOf(byName.keySet());
    }

    @Override
    public Match one(String name) {
        return optional(name)
                .orElseThrow(() -> new NoSuchElementException("this " + schema.title(form) + " did not capture \""
                        + name + "\"; ask for it with optional()"));
    }

    @Override
    public Optional<Match> optional(String name) {
        if (isList(name)) {
            throw new IllegalArgumentException(
                    "\"" + name + "\" is a list in " + schema.title(form) + "; ask for it with list()");
        }
        List<Match> matches = list(name);
        return matches.isEmpty() ? Optional.empty() : Optional.of(matches.get(0));
    }

    @Override
    public List<Match> list(String name) {
        return Collections.unmodifiableList(byName.getOrDefault(form.names[indexOf(name)], List.of()));
    }

    @Override
    public String toString() {
        return byName.toString();
    }
}
