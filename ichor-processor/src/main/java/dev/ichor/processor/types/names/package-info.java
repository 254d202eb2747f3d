/** Turns the names of a grammar into Java names, and binds them to the methods of an interface. */
@NullMarked
package dev.ichor.processor.types.names;

import org.jspecify.annotations.NullMarked;
