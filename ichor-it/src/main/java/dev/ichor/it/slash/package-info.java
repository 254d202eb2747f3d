/** JavaScript's slash, which divides or starts a regular expression. In: an expression. Out: its tree. */
@NullMarked
package dev.ichor.it.slash;

import org.jspecify.annotations.NullMarked;
