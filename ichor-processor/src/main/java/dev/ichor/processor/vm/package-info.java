/**
 * The interpreter's parts. In: a checked grammar and its plans. Out: objects that do at once what generated code would
 * do. Internal.
 */
@NullMarked
package dev.ichor.processor.vm;

import org.jspecify.annotations.NullMarked;
