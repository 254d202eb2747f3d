/**
 * Faults as data. In: a code, a place and a message from any pass. Out: the text that a user reads. Internal.
 */
@NullMarked
package dev.ichor.processor.diag;

import org.jspecify.annotations.NullMarked;
