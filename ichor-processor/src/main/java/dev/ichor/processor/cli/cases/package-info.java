/** What the command {@code test} needs: files of inputs with their results, and the alternatives that they cover. */
@NullMarked
package dev.ichor.processor.cli.cases;

import org.jspecify.annotations.NullMarked;
