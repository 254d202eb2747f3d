/** The reader of Aether, Ichor's own notation. Internal. */
@NullMarked
package dev.ichor.processor.notation.aether;

import org.jspecify.annotations.NullMarked;
