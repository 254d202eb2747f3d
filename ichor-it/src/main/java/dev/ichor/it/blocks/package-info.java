/** A block language in the manner of YAML. In: indented text. Out: maps, lists and strings. */
@NullMarked
package dev.ichor.it.blocks;

import org.jspecify.annotations.NullMarked;
