package dev.ichor.runtime.spi;

import dev.ichor.runtime.Match;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.text.Quoting;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rules, and the captures of them, that a token lies inside in some reading. */
final class Enclosures {
    private final Schema schema;
    private final Map<String, Set<String>> capturesByRule = new HashMap<>();

    Enclosures(Schema schema) {
        this.schema = schema;
    }

    /** Adds a rule, and a capture of it unless the slot stands for none. */
    void addCapture(int rule, int slot) {
        Set<String> captures = captures(schema.ruleNames[rule]);
        if (slot >= 0) {
            captures.add(schema.slotNames[slot]);
        }
    }

    /** Adds the rule of an alternative, and the text that it captures if it has no other capture. */
    void addAlternative(int alternative) {
        addCapture(ruleOf(alternative), schema.textSlots[alternative]);
    }

    int ruleOf(int alternative) {
        return schema.alternativeForms[alternative].rule;
    }

    /** Adds the reading that a tree gives to one of its tokens. */
    void addPath(Node root, int token) {
        for (Match match = root; match instanceof Node node; ) {
            Set<String> captures = captures(node.rule());
            for (String name : node.captures().names()) {
                if (holding(node.captures().list(name), token) != null) {
                    captures.add(name);
                }
            }
            match = holding(node.children(), token);
        }
    }

    private static @Nullable Match holding(Iterable<Match> matches, int token) {
        for (Match match : matches) {
            if (match.from() <= token && token < match.to()) {
                return match;
            }
        }
        return null;
    }

    private Set<String> captures(String rule) {
        return capturesByRule.computeIfAbsent(rule, name -> new HashSet<>());
    }

    boolean has(String rule) {
        return capturesByRule.containsKey(rule);
    }

    boolean has(String rule, String capture) {
        return capturesByRule.getOrDefault(rule, Set.of()).contains(capture);
    }

    /** Refuses a rule that the grammar lacks, or a capture that the rule lacks. */
    static void checkName(Schema schema, String rule, @Nullable String capture) {
        int id = Arrays.asList(schema.ruleNames).indexOf(Objects.requireNonNull(rule, "rule"));
        if (id < 0) {
            throw new IllegalArgumentException("no rule is called " + Quoting.quote(rule));
        }
        Set<String> names = new LinkedHashSet<>();
        for (Schema.Form form : schema.alternativeForms) {
            if (form.rule == id) {
                Collections.addAll(names, form.names);
            }
        }
        if (capture != null && !names.contains(capture)) {
            throw new IllegalArgumentException(
                    rule + " has no capture " + Quoting.quote(capture) + "; it has " + names);
        }
    }
}
