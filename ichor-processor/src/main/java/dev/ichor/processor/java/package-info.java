/**
 * Everything that knows the Java compiler, with all its quirks. In: the elements of an annotated interface. Out: its
 * grammar texts and declarations as plain data, and faults as compiler messages. Internal.
 */
@NullMarked
package dev.ichor.processor.java;

import org.jspecify.annotations.NullMarked;
