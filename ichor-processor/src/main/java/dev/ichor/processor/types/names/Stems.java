package dev.ichor.processor.types.names;

import dev.ichor.processor.grammar.Form;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Rule;
import dev.ichor.processor.grammar.TokenDef;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * The names from which the Java names of rules, labels and tokens are made. In an ANTLR grammar, one that would clash
 * with an earlier one is numbered: beside {@code if_stmt}, the rule {@code ifStmt} gives {@code IfStmt2}.
 */
public final class Stems {
    private final Map<String, String> ofRules = new HashMap<>();
    private final Map<String, String> ofLabels = new HashMap<>();
    private final Map<String, String> ofTokens = new HashMap<>();
    private final Set<String> taken = new HashSet<>();

    /** @param astName the class around the inferred types, whose name none of them may have */
    Stems(Grammar grammar, String astName) {
        if (!grammar.traits().isAntlr()) {
            return;
        }
        taken.add(astName.toLowerCase(Locale.ROOT));
        for (Rule rule : grammar.rules()) {
            ofRules.put(rule.name(), free(rule.name(), JavaNames::upperCamel, taken));
        }
        for (Rule rule : grammar.rules()) {
            for (Form form : rule.forms()) {
                form.label().ifPresent(label -> ofLabels.put(label, free(label, JavaNames::upperCamel, taken)));
            }
        }
        for (TokenDef token : grammar.lexicon().tokens()) {
            if (Bindings.isNamed(token)) {
                ofTokens.put(token.name(), free(token.name(), JavaNames::tokenMethod, taken));
            }
        }
    }

    /** The name, with the least number that makes its Java name differ from the taken ones by more than case. */
    public static String free(String name, UnaryOperator<String> javaName, Set<String> taken) {
        String stem = name;
        for (int number = 2; !taken.add(javaName.apply(stem).toLowerCase(Locale.ROOT)); number++) {
            stem = name + "_" + number;
        }
        return stem;
    }

    public String of(Rule rule) {
        return ofRules.getOrDefault(rule.name(), rule.name());
    }

    public String of(TokenDef token) {
        return ofTokens.getOrDefault(token.name(), token.name());
    }

    public String ofLabel(String label) {
        return ofLabels.getOrDefault(label, label);
    }

    /** The Java names that were given out, in small letters. */
    Set<String> taken() {
        return Set.copyOf(taken);
    }
}
