package dev.ichor.processor.notation.antlr;

import java.util.Optional;
import java.util.Set;

/**
 * The methods that a grammar's predicates may call. It is known before the grammar is read, so that a predicate
 * without a method leaves no trace for the lexer or the engine to pay for.
 *
 * @param className the qualified name of the annotated interface
 * @param names those of its methods that have a body; for lookup only
 * @param context the simple name of its context's type
 */
public record PredicateMethods(String className, Set<String> names, Optional<String> context) {
    /** For a grammar without an interface. */
    public static final PredicateMethods NONE = new PredicateMethods("", Set.of(), Optional.empty());
}
