package dev.ichor.runtime;

import org.jspecify.annotations.Nullable;

/** Lets a rule hook match one of the rules that it declared. It works only while the hook runs. */
public interface RuleMatcher {
    /** Returns the match that starts at this token index, or null. The next position is its {@link Node#to()}. */
    @Nullable
    Node match(int position);
}
