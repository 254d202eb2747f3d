package dev.ichor.processor.check;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Slot;
import java.util.ArrayList;
import java.util.List;

/** {@code x:} before a repetition or a choice of rules keeps only text, where the nodes were most likely meant. */
final class TextCaptures {
    private TextCaptures() {}

    static void check(Grammar grammar, Faults faults) {
        Walk.rules(grammar, expr -> {
            if (expr instanceof Expr.TextCapture capture) {
                List<Expr> items = new ArrayList<>();
                addItems(capture.body(), items);
                if (items.stream().noneMatch(Expr.Sequence.class::isInstance)
                        && items.stream()
                                .anyMatch(item -> item instanceof Expr.Call call && call.slot() == Slot.NONE)) {
                    String name = grammar.slot(capture.slot()).name();
                    faults.add(
                            Code.TEXT_CAPTURE,
                            capture.place(),
                            name + ": captures only the text here, and drops the nodes; write " + name
                                    + "= to capture each of them");
                }
            }
        });
    }

    /** Adds what {@code =} would reach. */
    private static void addItems(Expr expr, List<Expr> items) {
        if (isSeparatedList(expr)) {
            addItems(expr.parts().get(0), items);
        } else if (expr instanceof Expr.Repeat
                || expr instanceof Expr.Choice
                || expr instanceof Expr.Adjacent
                || expr instanceof Expr.Layout) {
            for (Expr part : expr.parts()) {
                addItems(part, items);
            }
        } else {
            items.add(expr);
        }
    }

    /** The loop that {@code ++} stands for has the place of the whole list, which a loop written second cannot have. */
    private static boolean isSeparatedList(Expr expr) {
        return expr instanceof Expr.Sequence row
                && row.items().size() == 2
                && row.items().get(1) instanceof Expr.Repeat loop
                && loop.place().equals(row.place());
    }
}
