package dev.ichor.processor.lsp.language;

import dev.ichor.processor.grammar.Form;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Rule;
import dev.ichor.processor.grammar.Shape;
import dev.ichor.runtime.Parser;
import java.util.HashMap;
import java.util.HashSet;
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
    private final Set<Place> namePlaces = new LinkedHashSet<>();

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
                        namePlaces.add(new Place(rule.name(), capture.name()));
                    }
                }
            }
        }
    }

    Parser parser() {
        return parser;
    }

    Vocabulary vocabulary() {
        return vocabulary;
    }

    /** The captures that may hold just a name. */
    Set<Place> namePlaces() {
        return namePlaces;
    }

    /** The rules that have a capture of this name. */
    Set<String> rulesWith(String capture) {
        return rulesByCapture.getOrDefault(capture, Set.of());
    }
}
