/** Writes the matcher, which is the fast pass of a {@code peg} parser. Internal. */
@NullMarked
package dev.ichor.processor.emit.peg;

import org.jspecify.annotations.NullMarked;
