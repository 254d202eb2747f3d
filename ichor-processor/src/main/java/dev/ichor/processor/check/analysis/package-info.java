/** What several checks need to know: what a definition matches, which ways lead where, and how to walk it. */
@NullMarked
package dev.ichor.processor.check.analysis;

import org.jspecify.annotations.NullMarked;
