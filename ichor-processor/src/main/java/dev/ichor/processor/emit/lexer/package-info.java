/** Writes a grammar's lexer from its plan. Internal. */
@NullMarked
package dev.ichor.processor.emit.lexer;

import org.jspecify.annotations.NullMarked;
