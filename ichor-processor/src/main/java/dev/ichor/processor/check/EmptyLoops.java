package dev.ichor.processor.check;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Nullability;
import dev.ichor.processor.grammar.Pattern;
import dev.ichor.runtime.spi.Errors;
import java.util.List;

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
                faults.add(
                        Code.EMPTY_LOOP,
                        loop.place(),
                        loop.body() instanceof Pattern.Ahead
                                ? "a predicate consumes nothing, so this loop would never end; put . after it, as in (!'x' .)*"
                                : MESSAGE);
            }
        });
    }

    private static String message(Grammar grammar, Nullability nullability, Expr body) {
        for (Expr option : body instanceof Expr.Choice choice ? choice.options() : List.of(body)) {
            if (option instanceof Expr.Call call && nullability.rule(call.rule())) {
                return Errors.quote(grammar.rule(call.rule()).name())
                        + " can match nothing, so this loop would never end; make that rule consume a token, or drop the loop";
            } else if (option instanceof Expr.Trivia trivia) {
                return grammar.token(trivia.token()).name()
                        + " is skipped and consumes nothing, so this loop would never end; leave it out, or take it out of @skip";
            }
        }
        return MESSAGE;
    }
}
