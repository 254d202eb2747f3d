package dev.ichor.runtime;

import org.jspecify.annotations.Nullable;

/** Lets a token hook match one of the rules that it declared. It works only while the hook runs. */
public interface TextMatcher {
    /** Lexes from this offset as far as the rule needs, and returns its match, or null. It ends where its span ends. */
    @Nullable
    Node match(int offset);
}
