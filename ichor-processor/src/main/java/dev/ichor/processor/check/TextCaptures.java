package dev.ichor.processor.check;

import dev.ichor.processor.check.analysis.Walk;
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
                        && items.stream().anyMatch(TextCaptures::isDroppedNode)) {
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
        List<Expr> inside = switch (expr.tag()) {
            case REPEAT, CHOICE, ADJACENT, LAYOUT -> expr.parts();
            case SEQUENCE ->
                isSeparatedList((Expr.Sequence) expr) ? expr.parts().subList(0, 1) : List.of();
            case TAKE, ANY, CALL, NATIVE, TRIVIA, TEXT_CAPTURE, AHEAD -> List.of();
        };
        if (inside.isEmpty()) {
            items.add(expr);
        }
        inside.forEach(part -> addItems(part, items));
    }

    private static boolean isDroppedNode(Expr item) {
        return item instanceof Expr.Call call && call.slot() == Slot.NONE;
    }

    /** The loop that {@code ++} stands for has the place of the whole list, which a loop written second cannot have. */
    private static boolean isSeparatedList(Expr.Sequence row) {
        return row.items().size() == 2
                && row.items().get(1) instanceof Expr.Repeat loop
                && loop.place().equals(row.place());
    }
}
