/** Finds the files that a grammar names, on a disk or among resources. Internal. */
@NullMarked
package dev.ichor.processor.notation.files;

import org.jspecify.annotations.NullMarked;
