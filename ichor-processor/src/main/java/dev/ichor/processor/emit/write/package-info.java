/** What all emitters write with: names, constants, switches, tables and escapes. Internal. */
@NullMarked
package dev.ichor.processor.emit.write;

import org.jspecify.annotations.NullMarked;
