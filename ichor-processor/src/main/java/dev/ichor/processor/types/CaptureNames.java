package dev.ichor.processor.types;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The Java names of one form's captures, which depend on each other. */
final class CaptureNames {
    private final Set<String> besideTokens;
    private final boolean located;

    CaptureNames(List<Forms.Capture> captures, boolean located) {
        this.besideTokens = captures.stream()
                .filter(capture -> !capture.token())
                .map(capture -> JavaNames.lowerCamel(capture.name()))
                .collect(Collectors.toSet());
        this.located = located;
    }

    String parameter(Forms.Capture capture) {
        String name = needsSuffix(capture) ? JavaNames.tokenMethod(capture.name()) : JavaNames.member(capture.name());
        return located && name.equals("span") ? "span_" : name;
    }

    /** What follows the rule's name in that of a conversion or its record. */
    String suffix(Forms.Capture capture) {
        return JavaNames.upperCamel(capture.name()) + (needsSuffix(capture) ? "Token" : "");
    }

    private boolean needsSuffix(Forms.Capture capture) {
        String stem = JavaNames.lowerCamel(capture.name());
        return capture.token() && (stem.isEmpty() || besideTokens.contains(stem));
    }
}
