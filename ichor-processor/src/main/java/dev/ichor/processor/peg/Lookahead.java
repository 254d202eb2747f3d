package dev.ichor.processor.peg;

import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Nullability;
import dev.ichor.processor.grammar.Rule;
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
        if (expr instanceof Expr.Take take) {
            grammar.token(take.token()).acceptedKinds().forEach(into::set);
        } else if (expr instanceof Expr.Any) {
            into.set(Schema.INVALID + 1, grammar.lexicon().kindCount());
        } else if (expr instanceof Expr.Native) {
            into.set(Schema.INVALID, grammar.lexicon().kindCount());
        } else if (expr instanceof Expr.Call call) {
            into.or(ruleFirsts.get(call.rule()));
        } else if (!(expr instanceof Expr.Ahead)) {
            for (Expr part : expr.parts()) {
                addFirst(part, into);
                if (expr instanceof Expr.Sequence && !isNullable(part)) {
                    break;
                }
            }
        }
    }
}
