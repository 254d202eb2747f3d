/** A language with real ambiguity. In: a program in a small C. Out: its inferred records. */
@NullMarked
package dev.ichor.it.minic;

import org.jspecify.annotations.NullMarked;
