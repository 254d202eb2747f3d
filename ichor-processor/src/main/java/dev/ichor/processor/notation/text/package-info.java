/** What the readers of all notations share: a position in the text, and the classes that have names. Internal. */
@NullMarked
package dev.ichor.processor.notation.text;

import org.jspecify.annotations.NullMarked;
