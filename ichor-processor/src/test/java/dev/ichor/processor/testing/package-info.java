/** Fixtures that tests share. In: grammars and Java sources as text. Out: parsers, classes and messages. */
@NullMarked
package dev.ichor.processor.testing;

import org.jspecify.annotations.NullMarked;
