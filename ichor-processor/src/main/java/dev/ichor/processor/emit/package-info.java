/**
 * Writes Java. In: a grammar, its engine's plan and its types. Out: source files. No other package touches JavaPoet.
 * Internal.
 */
@NullMarked
package dev.ichor.processor.emit;

import org.jspecify.annotations.NullMarked;
