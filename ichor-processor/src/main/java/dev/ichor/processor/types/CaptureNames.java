package dev.ichor.processor.types;

import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.types.names.JavaNames;
import dev.ichor.processor.types.names.Stems;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The Java names of one form's captures, which depend on each other. */
final class CaptureNames {
    private final Set<String> besideTokens;
    private final boolean located;

    /** In an ANTLR grammar, the names with the numbers that keep them apart. */
    private final Map<String, String> stems = new HashMap<>();

    CaptureNames(Grammar grammar, List<Forms.Capture> captures, boolean located) {
        this.besideTokens = captures.stream()
                .filter(capture -> !capture.token())
                .map(capture -> JavaNames.lowerCamel(capture.name()))
                .collect(Collectors.toSet());
        this.located = located;
        if (grammar.traits().isAntlr()) {
            Set<String> taken = new HashSet<>();
            captures.forEach(capture ->
                    stems.put(capture.name(), Stems.free(capture.name(), stem -> parameter(capture, stem), taken)));
        }
    }

    String parameter(Forms.Capture capture) {
        return parameter(capture, stem(capture));
    }

    private String stem(Forms.Capture capture) {
        return stems.getOrDefault(capture.name(), capture.name());
    }

    private String parameter(Forms.Capture capture, String stem) {
        String name = needsSuffix(capture) ? JavaNames.tokenMethod(stem) : JavaNames.member(stem);
        return located && name.equals("span") ? "span_" : name;
    }

    /** What follows the rule's name in that of a conversion or its record. */
    String suffix(Forms.Capture capture) {
        return JavaNames.upperCamel(stem(capture)) + (needsSuffix(capture) ? "Token" : "");
    }

    private boolean needsSuffix(Forms.Capture capture) {
        String stem = JavaNames.lowerCamel(capture.name());
        return capture.token() && (stem.isEmpty() || besideTokens.contains(stem));
    }
}
