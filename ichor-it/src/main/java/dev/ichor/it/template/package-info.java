/** Strings with nested interpolation. In: an expression. Out: its value. */
@NullMarked
package dev.ichor.it.template;

import org.jspecify.annotations.NullMarked;
