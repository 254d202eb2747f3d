package dev.ichor.processor.check;

import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Pattern;
import dev.ichor.processor.grammar.TokenDef;
import java.util.function.Consumer;

/** Visits the parts of definitions, each before those inside it. */
final class Walk {
    private Walk() {}

    static void rules(Grammar grammar, Consumer<Expr> visitor) {
        grammar.alternatives().forEach(alternative -> over(alternative.body(), visitor));
    }

    static void tokens(Grammar grammar, Consumer<Pattern> visitor) {
        grammar.lexicon().tokens().forEach(token -> token.body().ifPresent(body -> over(body, visitor)));
    }

    static void over(Expr expr, Consumer<Expr> visitor) {
        visitor.accept(expr);
        for (Expr part : expr.parts()) {
            over(part, visitor);
        }
    }

    static void over(Pattern pattern, Consumer<Pattern> visitor) {
        visitor.accept(pattern);
        for (Pattern part : pattern.parts()) {
            over(part, visitor);
        }
    }

    /** Whether the resolver left a gap here for something that it reported. */
    static boolean hasGap(Grammar grammar, Expr expr) {
        for (Expr part : expr.parts()) {
            if (hasGap(grammar, part)) {
                return true;
            }
        }
        return expr instanceof Expr.Take take && grammar.token(take.token()).origin() == TokenDef.Origin.BUILT_IN;
    }
}
