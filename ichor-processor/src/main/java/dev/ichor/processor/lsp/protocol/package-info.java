/**
 * What both servers share: the connection, the open documents, and the forms in which the protocol wants its answers. Internal.
 */
@NullMarked
package dev.ichor.processor.lsp.protocol;

import org.jspecify.annotations.NullMarked;
