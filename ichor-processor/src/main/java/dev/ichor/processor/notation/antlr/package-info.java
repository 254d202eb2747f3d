/**
 * Reads ANTLR 4's grammars. In: a {@code .g4} text, and the files that it names. Out: {@code Syntax}. Internal.
 *
 * <p>{@code Scanner} cuts a file into pieces, {@code FileReader} and {@code ElementReader} make a {@code GrammarFile} of
 * them, {@code Assembly} gathers and merges the files, and {@code Antlr} states the result in the common terms.
 */
@NullMarked
package dev.ichor.processor.notation.antlr;

import org.jspecify.annotations.NullMarked;
