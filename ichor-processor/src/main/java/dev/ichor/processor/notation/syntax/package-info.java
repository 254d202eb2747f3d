/** A grammar as it was written, whatever its notation. Its names are not yet bound. Internal. */
@NullMarked
package dev.ichor.processor.notation.syntax;

import org.jspecify.annotations.NullMarked;
