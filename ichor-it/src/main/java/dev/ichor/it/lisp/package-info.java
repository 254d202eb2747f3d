/** A Lisp with closures, evaluated by lazy actions. In: a program. Out: the value of its last expression. */
@NullMarked
package dev.ichor.it.lisp;

import org.jspecify.annotations.NullMarked;
