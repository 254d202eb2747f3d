/** Writes what depends on the types of values: actions, records, the evaluator and the walker. Internal. */
@NullMarked
package dev.ichor.processor.emit.typed;

import org.jspecify.annotations.NullMarked;
