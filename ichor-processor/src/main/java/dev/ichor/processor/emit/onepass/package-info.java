/**
 * Writes the one pass that {@code run} tries first. In: the plan and the types of a grammar in which the next token settles
 * every choice. Out: a subclass of {@link dev.ichor.runtime.spi.OnePass}.
 */
@NullMarked
package dev.ichor.processor.emit.onepass;

import org.jspecify.annotations.NullMarked;
