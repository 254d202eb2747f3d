/**
 * The tables of the {@code lr} and {@code glr} engines. In: a checked grammar. Out: one packed table. {@link
 * dev.ichor.processor.lr.LrPlan} runs the three steps: {@code flat}, {@code table} and {@code explain}. Internal.
 */
@NullMarked
package dev.ichor.processor.lr;

import org.jspecify.annotations.NullMarked;
