/** A parser of Python 3.13, whose lexer has modes, lines and blocks. In: Python source. Out: an inferred tree. */
@NullMarked
package dev.ichor.it.python;

import org.jspecify.annotations.NullMarked;
