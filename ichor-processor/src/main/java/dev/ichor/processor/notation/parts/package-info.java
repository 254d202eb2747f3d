/** Puts one grammar together from imported files, templates, overrides and additions. Internal. */
@NullMarked
package dev.ichor.processor.notation.parts;

import org.jspecify.annotations.NullMarked;
