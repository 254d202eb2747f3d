/** What a user writes to ask for a parser: {@link dev.ichor.annotations.Grammar} on an interface, and its companions. */
@NullMarked
package dev.ichor.annotations;

import org.jspecify.annotations.NullMarked;
