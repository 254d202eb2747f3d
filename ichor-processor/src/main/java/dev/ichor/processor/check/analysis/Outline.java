package dev.ichor.processor.check.analysis;

import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.grammar.chars.CodePointSet;
import java.util.List;

/**
 * What a token or a {@code peg} rule matches, without its captures, so that one warning serves both. A symbol is a code
 * point in a token, and a kind of token in a rule.
 */
public sealed interface Outline {
    /** Matches something that is not known, or fails. Two of these need not match the same. */
    Outline UNKNOWN = new Unknown();

    record Unknown() implements Outline {}

    /** One symbol of a set. */
    record One(CodePointSet set) implements Outline {}

    record Reference(boolean toRule, int id) implements Outline {}

    record Row(List<Outline> items) implements Outline {}

    record Either(List<Outline> options) implements Outline {}

    record Loop(Outline body, Count count) implements Outline {}

    record Ahead(Outline body, boolean negated) implements Outline {}
}
