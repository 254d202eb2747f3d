/**
 * The tables of the {@code lr} and {@code glr} engines. In: a checked grammar. Out: flat productions with their capture
 * plans, their automaton as one packed table, and on {@code lr} an example of each conflict. Internal.
 */
@NullMarked
package dev.ichor.processor.lr;

import org.jspecify.annotations.NullMarked;
