/** Sets of characters: their algebra, their letter case and their spelling. */
@NullMarked
package dev.ichor.processor.grammar.chars;

import org.jspecify.annotations.NullMarked;
