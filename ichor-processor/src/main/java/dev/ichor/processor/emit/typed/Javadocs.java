package dev.ichor.processor.emit.typed;

import com.palantir.javapoet.CodeBlock;
import dev.ichor.processor.emit.write.Escapes;
import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.types.model.Action;
import dev.ichor.processor.types.model.Subject;
import java.util.List;

/** The Javadoc of actions and inferred types, which shows the alternatives that they stand for. */
final class Javadocs {
    private static final int MOST_SHOWN = 200;

    private Javadocs() {}

    /** A sentence that starts with the lead and ends with the subject, and then the alternatives. */
    static CodeBlock of(String lead, Subject subject, Grammar grammar) {
        StringBuilder text = new StringBuilder(lead + " " + Escapes.javadoc(subject.phrase()) + ".\n");
        List<Alternative> alternatives = subject.alternatives().stream()
                .filter(each -> !grammar.rule(each.rule()).isVariant())
                .toList();
        if (!alternatives.isEmpty()) {
            text.append("\n<pre>\n");
            for (int i = 0; i < Math.min(alternatives.size(), MOST_SHOWN); i++) {
                Alternative alternative = alternatives.get(i);
                String rule = grammar.rule(alternative.rule()).name();
                boolean continues = i > 0 && alternatives.get(i - 1).rule() == alternative.rule();
                String head = continues ? " ".repeat(rule.length()) + "  | " : rule + " := ";
                String label = alternative.label().map(name -> "  #" + name).orElse("");
                text.append(Escapes.javadoc(head + alternative.spelling() + label))
                        .append('\n');
            }
            if (alternatives.size() > MOST_SHOWN) {
                text.append("... and ").append(alternatives.size() - MOST_SHOWN).append(" more\n");
            }
            text.append("</pre>\n");
        }
        return CodeBlock.of("$L", text);
    }

    /** The tags for the parameters of an action, or for the components of its record. */
    static CodeBlock parameters(Action action) {
        StringBuilder text = new StringBuilder(action.located() ? "@param span where it stands in the input\n" : "");
        for (Action.Parameter parameter : action.parameters()) {
            String extent = switch (parameter.multiplicity()) {
                case REQUIRED -> "";
                case OPTIONAL -> ", if anything";
                case LIST -> ", in source order";
            };
            text.append(
                    "@param " + parameter.name() + " what {@code " + parameter.capture() + "} matched" + extent + "\n");
        }
        return CodeBlock.of("$L", text);
    }
}
