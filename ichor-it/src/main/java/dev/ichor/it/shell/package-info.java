/** Shell pipelines with here-documents. In: a script. Out: its tree. */
@NullMarked
package dev.ichor.it.shell;

import org.jspecify.annotations.NullMarked;
