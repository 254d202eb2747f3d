/**
 * Finds the places where an input has several readings. In: a grammar and the tree that an engine chose. Out: a list of
 * {@link dev.ichor.processor.ambiguity.Ambiguity}.
 *
 * <p>The engines drop the readings that lose as early as they can, so this package parses the tokens again, and keeps them.
 */
@NullMarked
package dev.ichor.processor.ambiguity;

import org.jspecify.annotations.NullMarked;
