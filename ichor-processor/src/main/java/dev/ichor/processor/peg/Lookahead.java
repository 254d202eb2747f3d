package dev.ichor.processor.peg;

import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Rule;
import dev.ichor.processor.grammar.facts.Nullability;
import dev.ichor.runtime.spi.Schema;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The kinds of token that a match can start with. Predicates and order of choice are ignored, so a set may be too large
 * but never too small, and to pass over an option because of one changes no result.
 */
public final class Lookahead {
    private final Grammar grammar;
    private final Nullability nullability;
    private final List<BitSet> ruleFirsts = new ArrayList<>();

    Lookahead(Grammar grammar, CallGraph calls) {
        this.grammar = grammar;
        this.nullability = Nullability.of(grammar);
        grammar.rules().forEach(rule -> ruleFirsts.add(new BitSet()));
        boolean grew = true;
        while (grew) {
            grew = false;
            for (Rule rule : calls.calleesFirst()) {
                BitSet first = ruleFirsts.get(rule.id());
                int before = first.cardinality();
                for (Alternative alternative : rule.alternatives()) {
                    addFirst(alternative.body(), first);
                }
                grew |= first.cardinality() > before;
            }
        }
    }

    /** Whether it may match without consuming a token, and so has to be tried whatever comes next. */
    public boolean isNullable(Expr expr) {
        return nullability.expr(expr);
    }

    /** The kinds of the first token that it may consume, in a new set. */
    public BitSet first(Expr expr) {
        BitSet first = new BitSet();
        addFirst(expr, first);
        return first;
    }

    /** The same for a match of a rule. */
    public BitSet first(Rule rule) {
        return (BitSet) ruleFirsts.get(rule.id()).clone();
    }

    private void addFirst(Expr expr, BitSet into) {
        Runnable step = switch (expr.tag()) {
            case TAKE ->
                () -> grammar.token(((Expr.Take) expr).token()).acceptedKinds().forEach(into::set);
            case ANY -> () -> into.set(Schema.INVALID + 1, grammar.lexicon().kindCount());
            case NATIVE -> () -> into.set(Schema.INVALID, grammar.lexicon().kindCount());
            case CALL -> () -> into.or(ruleFirsts.get(((Expr.Call) expr).rule()));
            case AHEAD, TRIVIA -> () -> {};
            case SEQUENCE -> () -> addFirstOfSequence(expr.parts(), into);
            case CHOICE, REPEAT, TEXT_CAPTURE, ADJACENT, LAYOUT ->
                () -> expr.parts().forEach(part -> addFirst(part, into));
        };
        step.run();
    }

    private void addFirstOfSequence(List<Expr> items, BitSet into) {
        for (Expr item : items) {
            addFirst(item, into);
            if (!isNullable(item)) {
                return;
            }
        }
    }
}
