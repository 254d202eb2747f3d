/**
 * The readers of grammar text. In: sources in Aether or in the notation of a standard. Out: a
 * {@link dev.ichor.processor.notation.syntax.Syntax}, whose names are not yet bound. Internal.
 */
@NullMarked
package dev.ichor.processor.notation;

import org.jspecify.annotations.NullMarked;
