/** The passes that rewrite a standard's rules into terms that Aether has. Internal. */
@NullMarked
package dev.ichor.processor.notation.lower;

import org.jspecify.annotations.NullMarked;
