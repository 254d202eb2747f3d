/** Railroad diagrams. In: a grammar as it was written. Out: one HTML page that needs nothing else. Internal. */
@NullMarked
package dev.ichor.processor.diagram;

import org.jspecify.annotations.NullMarked;
