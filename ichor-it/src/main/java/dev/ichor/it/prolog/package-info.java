/** A Prolog reader, whose operators the input declares. In: clauses as text. Out: terms. */
@NullMarked
package dev.ichor.it.prolog;

import org.jspecify.annotations.NullMarked;
