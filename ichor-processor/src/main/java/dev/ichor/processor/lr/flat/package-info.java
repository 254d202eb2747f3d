/**
 * Flattens a grammar. In: a checked grammar. Out: plain productions, without groups, loops or nested choices, each with
 * its capture plan. Internal.
 */
@NullMarked
package dev.ichor.processor.lr.flat;

import org.jspecify.annotations.NullMarked;
