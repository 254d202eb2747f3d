package dev.ichor.processor.lr;

import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Expr;
import java.util.ArrayList;
import java.util.List;

/** What is likely to settle a conflict, judged by the shape of its example. */
final class Fixes {
    private final Automaton automaton;
    private final Items items;
    private final Conflict conflict;
    private final Example example;
    private final Alternative ending;

    Fixes(Automaton automaton, Conflict conflict, Example example) {
        this.automaton = automaton;
        this.items = automaton.items;
        this.conflict = conflict;
        this.example = example;
        this.ending = items.alternative(conflict.ending());
    }

    /** The likeliest first. The tokens are those of the conflict, as a pragma would list them. */
    List<String> list(String tokens) {
        List<String> fixes = new ArrayList<>();
        Core core = automaton.states.get(conflict.state()).core();
        if (conflict.shifts() && automaton.decisions.levelsDisagree(core, conflict.ending(), conflict.kind())) {
            fixes.add("give one level to all the operators that go on with "
                    + items.grammar.token(conflict.kind()).shown() + ", as the parser sees no further when it decides");
        } else if (!example.ambiguous()) {
            return forLookahead(tokens);
        } else if (!conflict.shifts()) {
            fixes.add(forTwoEnds());
        } else if (isBetweenOperators()) {
            fixes.add(forOperators());
        }
        if (conflict.shifts()) {
            fixes.add("add @prefer_shift " + tokens + " to take reading 2 every time");
        }
        fixes.add("use @engine glr, which takes an ambiguous grammar and picks one reading");
        return fixes;
    }

    private List<String> forLookahead(String tokens) {
        List<String> fixes = new ArrayList<>(List.of("use @engine glr, which follows both readings until one fails"));
        Alternative rival = items.alternative(example.second().innermostStarted(items));
        fixes.add(
                rival.rule() == ending.rule()
                        ? "add a token, such as a separator, that tells the readings apart at the dot"
                        : "write out the body of \""
                                + items.grammar.rule(ending.rule()).name()
                                + "\" where it is used, so that it need not end at the dot");
        if (conflict.shifts()) {
            fixes.add("add @prefer_shift " + tokens + " if no input needs reading 1");
        }
        return fixes;
    }

    private String forTwoEnds() {
        Alternative rival = items.alternative(conflict.rivals().get(0));
        int longer = example.first().innermostReach(items) - example.second().innermostReach(items);
        if (longer != 0) {
            return "give the inner parts of " + ConflictReport.brief(longer > 0 ? ending : rival)
                    + " a narrower rule, which cannot match " + ConflictReport.brief(longer > 0 ? rival : ending);
        }
        return ending.id() == rival.id()
                ? "rewrite the alternative so that each input has one way through it, as x{0,2} for x? x?"
                : "remove one of the two alternatives, or make them differ in a token";
    }

    /** Whether an operand stands between an alternative that ends with a rule and one that starts with a rule. */
    private boolean isBetweenOperators() {
        List<Expr> earlier = example.first().outermostEnded(items).items();
        List<Integer> spine = example.first().spine();
        int later = example.second().innermostStarted(items);
        return earlier.size() > 1
                && earlier.get(earlier.size() - 1) instanceof Expr.Call
                && items.dot(later) == 1
                && items.flat.isRule(items.head(later))
                && items.isBeforeNonterminal(later - 1)
                && items.alternative(spine.get(spine.size() - 1)).id()
                        == items.alternative(later).id();
    }

    private String forOperators() {
        Alternative earlier = example.first().outermostEnded(items);
        Alternative later = items.alternative(example.second().innermostStarted(items));
        String what = earlier.id() == later.id() ? " a level" : " and " + ConflictReport.brief(later) + " levels";
        return "give " + ConflictReport.brief(earlier) + what
                + ", such as @left(1), in one rule that is also the operand; levels do not reach through another rule";
    }
}
