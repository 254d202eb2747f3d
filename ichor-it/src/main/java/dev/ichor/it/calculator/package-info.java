/** A calculator, the smallest whole use of Ichor. In: an arithmetic expression. Out: its value. */
@NullMarked
package dev.ichor.it.calculator;

import org.jspecify.annotations.NullMarked;
