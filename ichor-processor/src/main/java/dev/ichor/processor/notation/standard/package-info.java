/** The readers of the standards' notations, and the binding of their names. Internal. */
@NullMarked
package dev.ichor.processor.notation.standard;

import org.jspecify.annotations.NullMarked;
