package dev.ichor.processor.check;

import dev.ichor.processor.check.analysis.Walk;
import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Pattern;
import dev.ichor.processor.grammar.facts.Nullability;
import dev.ichor.runtime.text.Quoting;
import java.util.Optional;

/** A loop whose body can match nothing would never end. */
final class EmptyLoops {
    private static final String MESSAGE =
            "the body of this loop can match nothing; make it consume something, as in a* for (a?)*";

    private EmptyLoops() {}

    static void check(Grammar grammar, Nullability nullability, Faults faults) {
        Walk.rules(grammar, expr -> {
            if (expr instanceof Expr.Repeat loop && loop.count().isLoop() && nullability.expr(loop.body())) {
                faults.add(Code.EMPTY_LOOP, loop.place(), message(grammar, nullability, loop.body()));
            }
        });
        Walk.tokens(grammar, pattern -> {
            if (pattern instanceof Pattern.Repeat loop && loop.count().isLoop() && nullability.pattern(loop.body())) {
                faults.add(Code.EMPTY_LOOP, loop.place(), message(loop.body()));
            }
        });
    }

    private static String message(Pattern body) {
        return body instanceof Pattern.Ahead
                ? "a predicate consumes nothing, so this loop would never end; put . after it, as in (!'x' .)*"
                : MESSAGE;
    }

    private static String message(Grammar grammar, Nullability nullability, Expr body) {
        return body.asChoice().stream()
                .filter(nullability::expr)
                .flatMap(option -> reason(grammar, option).stream())
                .findFirst()
                .orElse(MESSAGE);
    }

    /** Why an option matches nothing, where the text does not show it. */
    private static Optional<String> reason(Grammar grammar, Expr option) {
        return switch (option.tag()) {
            case CALL ->
                Optional.of(
                        Quoting.quote(grammar.rule(((Expr.Call) option).rule()).name())
                                + " can match nothing, so this loop would never end; make that rule consume a token, or drop the loop");
            case TRIVIA ->
                Optional.of(
                        grammar.token(((Expr.Trivia) option).token()).name()
                                + " is skipped and consumes nothing, so this loop would never end; leave it out, or take it out of @skip");
            case TAKE, ANY, NATIVE, SEQUENCE, CHOICE, REPEAT, TEXT_CAPTURE, AHEAD, ADJACENT, LAYOUT -> Optional.empty();
        };
    }
}
