/**
 * The language servers. Only the command line reaches this package, and only {@code ichor.jar} has the library that it needs. Internal.
 */
@NullMarked
package dev.ichor.processor.lsp;

import org.jspecify.annotations.NullMarked;
