/** The checks of tokens: those that cannot be lexed, or that match less than they seem to. */
@NullMarked
package dev.ichor.processor.check.tokens;

import org.jspecify.annotations.NullMarked;
