/**
 * Plans a {@code peg} parser. In: a checked grammar. Out: a {@link dev.ichor.processor.peg.PegPlan}, which says how to
 * dispatch, what to memoise and how operators nest, and that plan as a program for the runtime's machine. Internal.
 */
@NullMarked
package dev.ichor.processor.peg;

import org.jspecify.annotations.NullMarked;
