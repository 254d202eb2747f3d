package dev.ichor.processor.lsp.language;

import dev.ichor.processor.grammar.Form;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Rule;
import dev.ichor.processor.grammar.Shape;
import dev.ichor.processor.grammar.Slot;
import dev.ichor.runtime.Parser;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** One version of a grammar, ready for use. */
final class Language {
    /** A capture of a rule. */
    record Place(String rule, String capture) {}

    private final Parser parser;
    private final Vocabulary vocabulary;
    private final Map<String, Set<String>> rulesByCapture = new HashMap<>();
    private final Map<Place, Set<Place>> roles = new LinkedHashMap<>();

    Language(Grammar grammar, Parser parser) {
        this.parser = parser;
        vocabulary = grammar.traits().scannerless() ? new CharacterVocabulary(grammar) : new TokenVocabulary(grammar);
        for (Rule rule : grammar.rules()) {
            for (Form form : rule.forms()) {
                for (Shape.Capture capture : form.shape().captures()) {
                    rulesByCapture
                            .computeIfAbsent(capture.name(), name -> new HashSet<>())
                            .add(rule.name());
                    if (capture.slots().stream().anyMatch(vocabulary::mayHoldName)) {
                        // A role that is the same in every rule goes by none.
                        Place role = new Place(isTelling(capture, grammar) ? "" : rule.name(), capture.name());
                        roles.computeIfAbsent(role, unused -> new LinkedHashSet<>())
                                .add(new Place(rule.name(), capture.name()));
                    }
                }
            }
        }
    }

    /**
     * Whether a capture's name says what the names in it are, as {@code table} does. One that the author did not choose
     * does so only if it is that of a rule which has no other purpose, as {@code tableName := identifier}.
     */
    private static boolean isTelling(Shape.Capture capture, Grammar grammar) {
        Slot slot = capture.slots().get(0);
        return !capture.name().equals(Structure.NAME)
                && switch (slot.sort()) {
                    case TOKEN -> !grammar.token(slot.target()).name().equals(slot.name());
                    case TEXT, HOOK -> !slot.name().equals(Slot.TEXT);
                    case RULE -> {
                        Rule rule = grammar.rule(slot.target());
                        yield !rule.name().equals(slot.name())
                                || (rule.alternatives().size() == 1
                                        && rule.alternatives()
                                                .get(0)
                                                .body()
                                                .parts()
                                                .isEmpty());
                    }
                };
    }

    Parser parser() {
        return parser;
    }

    Vocabulary vocabulary() {
        return vocabulary;
    }

    /** The captures that may hold just a name, in groups that count as the same capture. */
    Collection<Set<Place>> roles() {
        return roles.values();
    }

    /** The rules that have a capture of this name. */
    Set<String> rulesWith(String capture) {
        return rulesByCapture.getOrDefault(capture, Set.of());
    }
}
