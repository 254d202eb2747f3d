package dev.ichor.processor.types.names;

import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Rule;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * Keeps the conversions of a borrowed grammar from clashing, since nobody wants to rename a standard's rules. Beside a
 * rule {@code date-time}, the capture {@code time} of {@code date} gives {@code DateTime2}.
 */
public final class Suffixes {
    private final boolean borrowed;
    private final Stems stems;
    private final Set<String> taken = new HashSet<>();
    private final Map<List<String>, String> given = new HashMap<>();

    public Suffixes(Grammar grammar, Stems stems) {
        this.stems = stems;
        taken.addAll(stems.taken());
        borrowed = grammar.traits().borrowed();
        grammar.rules().forEach(rule -> taken.add(key(rule, "")));
    }

    /** What follows the rule's name. It is the same each time that it is asked for. */
    public String of(Rule rule, String wanted) {
        return borrowed ? given.computeIfAbsent(List.of(rule.name(), wanted), unused -> free(rule, wanted)) : wanted;
    }

    private String free(Rule rule, String wanted) {
        String suffix = wanted;
        for (int number = 2; !taken.add(key(rule, suffix)); number++) {
            suffix = wanted + number;
        }
        return suffix;
    }

    private String key(Rule rule, String suffix) {
        return (JavaNames.upperCamel(stems.of(rule)) + suffix).toLowerCase(Locale.ROOT);
    }
}
