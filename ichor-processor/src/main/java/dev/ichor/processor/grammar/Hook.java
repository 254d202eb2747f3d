package dev.ichor.processor.grammar;

import dev.ichor.processor.diag.Place;
import java.util.List;

/**
 * One use of {@code @native}, {@code @refine} or a predicate, with the defaults of {@code @hint} filled in.
 *
 * @param className as written: qualified, or in the package of the annotated interface
 * @param owner the id of the rule or token that holds it
 * @param dependencies the rules that it may match
 * @param leading the dependencies that it may match before it consumes a token
 * @param builds the rules whose nodes it may build
 * @param targets the tokens that a refiner may return
 */
public record Hook(
        int id,
        Sort sort,
        String className,
        String method,
        int owner,
        List<Integer> dependencies,
        boolean nullable,
        List<Integer> leading,
        List<Integer> builds,
        List<Integer> targets,
        PredicateCall call,
        Place place) {

    /** What a hook does. */
    public enum Sort {
        RULE,
        TOKEN,
        REFINER,
        /** An ANTLR predicate in a parser rule. */
        RULE_PREDICATE,
        /** One in a lexer rule. */
        TOKEN_PREDICATE;

        /** Whether its owner is a rule. */
        public boolean isInRule() {
            return this == RULE || this == RULE_PREDICATE;
        }
    }

    /** Whether it scans a token whose value is a node, and so returns that node in place of an offset. */
    public boolean scansNode() {
        return sort == Sort.TOKEN && !builds.isEmpty();
    }
}
