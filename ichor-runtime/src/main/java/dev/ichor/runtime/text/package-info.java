/**
 * Shows users' text safely, for errors in inputs and faults in grammars alike. In: strings and offsets. Out: strings.
 *
 * <p>This package is not for users, and generated code does not link against it. It knows nothing else of Ichor.
 */
@NullMarked
package dev.ichor.runtime.text;

import org.jspecify.annotations.NullMarked;
