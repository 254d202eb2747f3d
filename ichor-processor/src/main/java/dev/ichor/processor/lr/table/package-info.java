/**
 * Builds the automaton. In: flat productions. Out: its states and decisions, and the packed table that the runtime
 * reads. Internal.
 */
@NullMarked
package dev.ichor.processor.lr.table;

import org.jspecify.annotations.NullMarked;
