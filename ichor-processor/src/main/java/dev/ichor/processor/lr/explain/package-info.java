/**
 * Explains the conflicts of an {@code lr} grammar. In: an automaton with open decisions. Out: a fault for each cause,
 * with an input that reaches it, both readings and the likely fix. Internal.
 */
@NullMarked
package dev.ichor.processor.lr.explain;

import org.jspecify.annotations.NullMarked;
