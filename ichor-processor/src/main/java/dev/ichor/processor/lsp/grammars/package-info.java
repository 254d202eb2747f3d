/**
 * The server for grammar files. Internal.
 */
@NullMarked
package dev.ichor.processor.lsp.grammars;

import org.jspecify.annotations.NullMarked;
