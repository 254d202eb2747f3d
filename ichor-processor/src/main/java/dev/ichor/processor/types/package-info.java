/**
 * The Java side of a grammar. In: a grammar, and the {@link dev.ichor.processor.types.model.Declarations} of its interface.
 * Out: the type of each value, the signature of each action, and the inferred records and sealed interfaces. Internal.
 */
@NullMarked
package dev.ichor.processor.types;

import org.jspecify.annotations.NullMarked;
