/**
 * Faults and warnings, one class each. In: a resolved grammar. Out: faults. When there is no error, later passes may
 * assume that every loop consumes, every rule can match, and the engine has every construct and can run all recursion.
 * Internal.
 */
@NullMarked
package dev.ichor.processor.check;

import org.jspecify.annotations.NullMarked;
