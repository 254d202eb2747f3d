/**
 * Binds names and decides captures. In: syntax. Out: a {@link dev.ichor.processor.grammar.Grammar} within the limits of
 * size, and the faults about names and misplaced constructs. Internal.
 */
@NullMarked
package dev.ichor.processor.resolve;

import org.jspecify.annotations.NullMarked;
