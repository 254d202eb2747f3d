package dev.ichor.processor.peg;

import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Rule;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** What the program and the generated methods of a {@code peg} grammar share, so that they cannot disagree. */
public final class PegPlan {
    private final Grammar grammar;
    private final CallGraph calls;
    private final Lookahead lookahead;
    private final boolean openChoice;
    private final Operators operators = new Operators();
    private final List<RulePlan> rules = new ArrayList<>();

    private PegPlan(Grammar grammar) {
        this.grammar = grammar;
        this.calls = new CallGraph(grammar);
        this.lookahead = new Lookahead(grammar, calls);
        List<List<PlannedAlternative>> alternatives =
                grammar.rules().stream().map(operators::alternatives).toList();
        Backtracking backtracking = Backtracking.of(grammar, alternatives, calls, lookahead);
        this.openChoice = backtracking.hasOpenChoice();
        BitSet memoised = backtracking.rulesToMemoise();
        for (Rule rule : grammar.rules()) {
            List<PlannedAlternative> own = alternatives.get(rule.id());
            rules.add(new RulePlan(
                    rule,
                    own.stream().filter(planned -> !planned.isExtension()).toList(),
                    own.stream().filter(PlannedAlternative::isExtension).toList(),
                    Operators.isRanked(rule),
                    memoised.get(rule.id()),
                    calls.headsCycle(rule.id())));
        }
    }

    /** Plans a grammar that has passed the checks for {@code peg}. */
    public static PegPlan of(Grammar grammar) {
        return new PegPlan(grammar);
    }

    public Grammar grammar() {
        return grammar;
    }

    public Lookahead lookahead() {
        return lookahead;
    }

    /** By rule id. */
    public List<RulePlan> rules() {
        return List.copyOf(rules);
    }

    public RulePlan rule(int id) {
        return rules.get(id);
    }

    /** The rules that a root reaches. */
    public List<RulePlan> reachable() {
        BitSet roots = new BitSet();
        grammar.roots().forEach(roots::set);
        return calls.reachedFrom(roots).stream().mapToObj(rules::get).toList();
    }

    /** The lowest rank of extension that this very call may take. */
    public int floor(Expr.Call call) {
        return operators.floor(call);
    }

    /** The most calls that can be nested from one rule that {@linkplain RulePlan#checksDepth checks the depth} on. */
    public int untestedCalls() {
        return calls.longestChain();
    }

    /** Whether {@code ~e} matches nothing where trivia stands before it. Any other fails there, {@code ~()} too. */
    public boolean mayMatchNothing(Expr.Adjacent adjacent) {
        Expr body = adjacent.body();
        return lookahead.isNullable(body)
                && !(body instanceof Expr.Sequence && body.parts().isEmpty());
    }

    boolean hasOpenChoice() {
        return openChoice;
    }

    CallGraph calls() {
        return calls;
    }
}
