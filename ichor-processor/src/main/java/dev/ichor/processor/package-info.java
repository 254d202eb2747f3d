/**
 * The ways into Ichor. In: an annotated interface, or a grammar's text. Out: generated source, or a parser. {@link
 * dev.ichor.processor.Interpreter} and {@link dev.ichor.processor.GrammarException} are public API; all else in this
 * artifact is internal, and may change in any release.
 */
@NullMarked
package dev.ichor.processor;

import org.jspecify.annotations.NullMarked;
