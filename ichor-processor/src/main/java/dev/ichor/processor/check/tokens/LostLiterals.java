package dev.ichor.processor.check.tokens;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Form;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Rule;
import dev.ichor.processor.grammar.Slot;
import dev.ichor.processor.grammar.facts.Shapes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Alternatives that an action cannot tell apart, because all that sets them apart is not captured. */
public final class LostLiterals {
    /** What two alternatives must share to be compared. */
    private record Look(String captures, List<Integer> closer) {}

    private final Grammar grammar;
    private final Faults faults;
    private final Map<Place, Integer> textCaptures = new HashMap<>();

    private LostLiterals(Grammar grammar, Faults faults) {
        this.grammar = grammar;
        this.faults = faults;
    }

    public static void check(Grammar grammar, Faults faults) {
        LostLiterals check = new LostLiterals(grammar, faults);
        for (Rule rule : grammar.rules()) {
            for (Form form : rule.forms()) {
                check.twins(form);
                check.operators(form);
            }
        }
    }

    private void twins(Form form) {
        Map<Look, Alternative> byCaptures = new HashMap<>();
        for (Alternative alternative : form.alternatives()) {
            String captures = skeleton(alternative.body());
            boolean keepsText = captures.isEmpty() && form.label().isEmpty();
            if (keepsText || mayBeBrackets(alternative)) {
                continue;
            }
            Alternative twin = byCaptures.putIfAbsent(new Look(captures, closer(alternative)), alternative);
            if (twin != null && !telling(twin).equals(telling(alternative))) {
                faults.add(
                        Code.LOST_LITERAL,
                        alternative.place(),
                        "this differs from " + twin.spelling()
                                + " only in literals, which are not captured; give each its own #label, or capture the literal, as in op:'+'");
            }
        }
    }

    /** Any two literals around an alternative may be a pair, but for a word and a sign: {@code 'print' e ';'}. */
    private boolean mayBeBrackets(Alternative alternative) {
        List<Integer> closer = closer(alternative);
        return !closer.isEmpty() && (!isWord(telling(alternative).get(0)) || isWord(closer.get(0)));
    }

    private boolean isWord(int token) {
        return grammar.token(token)
                .literal()
                .filter(literal -> literal.text().codePoints().allMatch(Character::isLetter))
                .isPresent();
    }

    /** The last literal, if the alternative stands between two. */
    private List<Integer> closer(Alternative alternative) {
        List<Expr> items = alternative.items();
        int last = items.size() - 1;
        return last > 0 && isLiteral(items.get(0)) && isLiteral(items.get(last))
                ? literals(items.get(last))
                : List.of();
    }

    /** The literals that may carry a meaning. Between two literals, only the first is sure to. */
    private List<Integer> telling(Alternative alternative) {
        return literals(
                closer(alternative).isEmpty()
                        ? alternative.body()
                        : alternative.items().get(0));
    }

    private void operators(Form form) {
        Predicate<Slot> isValue = slot -> !slot.punctuation();
        if (form.label().isPresent()
                || Shapes.of(form.alternatives(), grammar.slots(), isValue)
                                .captures()
                                .size()
                        < 2
                || !Shapes.capturesExactlyOne(form.alternatives(), grammar.slots(), isValue)) {
            return;
        }
        for (Alternative alternative : form.alternatives()) {
            List<Expr> items = alternative.items();
            boolean oneSide = alternative.startsWithRule() != alternative.endsWithRule();
            if (oneSide && !literals(alternative.body()).isEmpty()) {
                Expr operand = items.get(alternative.startsWithRule() ? 0 : items.size() - 1);
                if (!skeleton(operand).isEmpty()) {
                    faults.add(
                            Code.LOST_LITERAL,
                            alternative.place(),
                            "the operand's value passes through here as if the literal were not there; give this alternative a #label");
                }
            }
        }
    }

    /** Equal for expressions that capture the same; empty for one that captures nothing. */
    private String skeleton(Expr expr) {
        int slot = Shapes.slotOf(expr);
        List<String> parts = new ArrayList<>();
        if (slot != Slot.NONE && !grammar.slot(slot).punctuation()) {
            parts.add(Integer.toString(slot));
        }
        for (Expr part : expr.parts()) {
            parts.add(skeleton(part));
        }
        parts.removeIf(String::isEmpty);
        String inside = String.join(expr instanceof Expr.Choice ? "|" : " ", parts);
        if (inside.isEmpty()) {
            return inside;
        }
        return switch (expr.tag()) {
            // The text itself shows which literals stood there, so no two such captures are alike.
            case TEXT_CAPTURE -> "@" + textCaptures.computeIfAbsent(expr.place(), unused -> textCaptures.size());
            case REPEAT -> "(" + inside + ")" + ((Expr.Repeat) expr).count();
            case CHOICE -> "(" + inside + ")";
            case TAKE, ANY, CALL, NATIVE, TRIVIA, SEQUENCE, AHEAD, ADJACENT, LAYOUT -> inside;
        };
    }

    /** The literals that are matched and not captured. */
    private List<Integer> literals(Expr expr) {
        return switch (expr.tag()) {
            case TAKE -> isLiteral(expr) ? List.of(((Expr.Take) expr).token()) : List.of();
            case AHEAD -> List.of();
            case ANY, CALL, NATIVE, TRIVIA, SEQUENCE, CHOICE, REPEAT, TEXT_CAPTURE, ADJACENT, LAYOUT ->
                expr.parts().stream().flatMap(part -> literals(part).stream()).toList();
        };
    }

    private boolean isLiteral(Expr expr) {
        int slot = Shapes.slotOf(expr);
        return switch (expr.tag()) {
            case TAKE -> slot == Slot.NONE || grammar.slot(slot).punctuation();
            case ADJACENT -> isLiteral(((Expr.Adjacent) expr).body());
            case ANY, CALL, NATIVE, TRIVIA, SEQUENCE, CHOICE, REPEAT, TEXT_CAPTURE, AHEAD, LAYOUT -> false;
        };
    }
}
