/**
 * What users of a parser call. In: a text. Out: its tokens, its tree, its value or its errors.
 *
 * <p>Ichor alone implements the interfaces here, and later releases may add methods to them.
 */
@NullMarked
package dev.ichor.runtime;

import org.jspecify.annotations.NullMarked;
