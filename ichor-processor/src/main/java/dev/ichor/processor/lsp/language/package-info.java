/**
 * The server for the files of a user's language. All that it knows comes from the grammar. Internal.
 */
@NullMarked
package dev.ichor.processor.lsp.language;

import org.jspecify.annotations.NullMarked;
