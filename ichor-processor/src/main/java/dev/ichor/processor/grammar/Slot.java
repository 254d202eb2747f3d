package dev.ichor.processor.grammar;

/**
 * One way to capture: a name, and what stands under it. The tree stores a slot's id with each capture, which tells
 * the evaluator whose action gives its value. Equal slots are shared by all rules.
 *
 * @param target the id of the token, rule or hook; 0 for text
 * @param punctuation whether this is a bare reference to a one-literal token that stands directly under no {@code ?},
 *     loop or nested choice. Unless the interface declares that token, actions get no parameter for it
 */
public record Slot(int id, String name, Sort sort, int target, boolean punctuation) {
    /** Stands for a slot id where nothing is captured. */
    public static final int NONE = -1;

    /** The name under which an alternative with no other capture keeps its text. */
    public static final String TEXT = "text";

    /** What a slot holds. */
    public enum Sort {
        TOKEN,
        RULE,
        HOOK,
        TEXT
    }
}
