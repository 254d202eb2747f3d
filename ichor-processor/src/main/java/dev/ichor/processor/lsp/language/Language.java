package dev.ichor.processor.lsp.language;

import dev.ichor.processor.grammar.Form;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Rule;
import dev.ichor.processor.grammar.Shape;
import dev.ichor.runtime.Parser;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** One version of a grammar, ready for use. */
final class Language {
    private final Parser parser;
    private final Vocabulary vocabulary;
    private final Map<String, Set<String>> rulesByCapture = new HashMap<>();

    Language(Grammar grammar, Parser parser) {
        this.parser = parser;
        vocabulary = grammar.traits().scannerless() ? new CharacterVocabulary(grammar) : new TokenVocabulary(grammar);
        for (Rule rule : grammar.rules()) {
            for (Form form : rule.forms()) {
                for (Shape.Capture capture : form.shape().captures()) {
                    rulesByCapture
                            .computeIfAbsent(capture.name(), name -> new HashSet<>())
                            .add(rule.name());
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

    /** The rules that have a capture of this name. */
    Set<String> rulesWith(String capture) {
        return rulesByCapture.getOrDefault(capture, Set.of());
    }
}
