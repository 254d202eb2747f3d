/** C declarations, which depend on earlier typedefs. In: statements as text. Out: what each one does. */
@NullMarked
package dev.ichor.it.typedefs;

import org.jspecify.annotations.NullMarked;
