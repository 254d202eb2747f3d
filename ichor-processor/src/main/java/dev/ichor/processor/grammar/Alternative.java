package dev.ichor.processor.grammar;

import dev.ichor.processor.diag.Place;
import java.util.List;
import java.util.Optional;

/**
 * A top-level alternative. Each node of a tree records the alternative that matched.
 *
 * @param id its index in {@link Grammar#alternatives()}
 * @param textSlot the slot of {@code text} if it is unlabelled and has no capture names, else {@link Slot#NONE}. The
 *     body does not hold that capture and no engine records it: the tree derives it from the node's range
 * @param spelling the alternative as its author wrote it, on one line, without label or level; for messages and Javadoc
 */
public record Alternative(
        int id,
        int rule,
        Expr body,
        Optional<String> label,
        Optional<Level> level,
        int textSlot,
        String spelling,
        Place place) {

    /** The body as a sequence. */
    public List<Expr> items() {
        return body instanceof Expr.Sequence sequence ? sequence.items() : List.of(body);
    }

    public boolean startsWithRule() {
        return !items().isEmpty() && isOwnRule(items().get(0));
    }

    public boolean endsWithRule() {
        return !items().isEmpty() && isOwnRule(items().get(items().size() - 1));
    }

    private boolean isOwnRule(Expr item) {
        return switch (item.tag()) {
            case CALL -> ((Expr.Call) item).rule() == rule;
            case ADJACENT -> isOwnRule(((Expr.Adjacent) item).body());
            case TAKE, ANY, NATIVE, TRIVIA, SEQUENCE, CHOICE, REPEAT, TEXT_CAPTURE, AHEAD, LAYOUT -> false;
        };
    }
}
