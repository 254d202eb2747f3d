package dev.ichor.processor.check;

import dev.ichor.annotations.Engine;
import dev.ichor.processor.check.analysis.Walk;
import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Hook;
import java.util.Locale;
import java.util.Optional;

/** The constructs that only {@code peg} has, and those of ANTLR that only {@code ll} has. */
final class Unsupported {
    private Unsupported() {}

    static void check(Grammar grammar, Faults faults) {
        if (grammar.traits().isAntlr()) {
            if (grammar.engine() != Engine.LL) {
                Walk.rules(
                        grammar,
                        expr -> ofAntlr(grammar, expr).ifPresent(what -> report(grammar, what, expr.place(), faults)));
            }
            return;
        } else if (grammar.engine() == Engine.PEG) {
            return;
        }
        Walk.rules(
                grammar,
                expr -> construct(grammar, expr).ifPresent(what -> report(grammar, what, expr.place(), faults)));
        for (Hook hook : grammar.hooks()) {
            if (hook.sort() == Hook.Sort.TOKEN && !hook.dependencies().isEmpty()) {
                report(grammar, "token hooks that call rules", hook.place(), faults);
            }
        }
    }

    private static Optional<String> construct(Grammar grammar, Expr expr) {
        return switch (expr.tag()) {
            case AHEAD -> Optional.of("predicates (& and !) in rules");
            case ADJACENT -> Optional.of("~");
            case LAYOUT -> Optional.of("layout (@indent and @samecol)");
            case ANY -> Optional.of("\".\" in rules");
            case NATIVE -> Optional.of("hooks in rules");
            case TRIVIA ->
                Optional.of("test for a skip token, which "
                        + grammar.token(((Expr.Trivia) expr).token()).name() + " is");
            case TAKE, CALL, SEQUENCE, CHOICE, REPEAT, TEXT_CAPTURE -> Optional.empty();
        };
    }

    private static Optional<String> ofAntlr(Grammar grammar, Expr expr) {
        return switch (expr.tag()) {
            case AHEAD ->
                ((Expr.Ahead) expr).isEnd()
                        ? Optional.of("EOF inside rules").filter(what -> grammar.engine() != Engine.PEG)
                        : Optional.of("predicates of ANTLR's");
            case REPEAT -> Optional.of("non-greedy loops").filter(what -> !((Expr.Repeat) expr).greedy());
            case CHOICE ->
                Optional.of("sets that hold no token")
                        .filter(what -> expr.parts().isEmpty());
            case TAKE, ANY, CALL, NATIVE, TRIVIA, SEQUENCE, TEXT_CAPTURE, ADJACENT, LAYOUT -> Optional.empty();
        };
    }

    private static void report(Grammar grammar, String what, Place place, Faults faults) {
        String engine = grammar.engine().name().toLowerCase(Locale.ROOT);
        faults.add(
                Code.UNSUPPORTED,
                place,
                "the " + engine + " engine has no " + what + "; remove this, or use the "
                        + (grammar.traits().isAntlr() ? "ll" : "peg") + " engine");
    }
}
