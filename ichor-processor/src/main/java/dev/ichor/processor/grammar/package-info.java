/**
 * The resolved, immutable model that all notations share and all engines read. In: syntax. Out: a {@link
 * dev.ichor.processor.grammar.Grammar} whose names are bound, whose tokens are numbered and whose captures and shapes
 * are known. Internal.
 */
@NullMarked
package dev.ichor.processor.grammar;

import org.jspecify.annotations.NullMarked;
