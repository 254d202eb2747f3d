package dev.ichor.processor.lr.explain;

import static java.util.stream.Collectors.joining;

import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.lr.table.Automaton;
import dev.ichor.processor.lr.table.Core;
import dev.ichor.processor.lr.table.Items;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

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
        } else if (isBetweenNeighbours()) {
            fixes.add("mark the end of "
                    + name(example.first().outermostEnded(items).rule()) + " with a token, such as a separator");
        }
        if (conflict.shifts()) {
            fixes.add("add @prefer_shift " + tokens + " to take reading 2 every time");
        }
        fixes.add("use @engine glr, which takes an ambiguous grammar and picks one reading");
        return fixes;
    }

    private List<String> forLookahead(String tokens) {
        List<String> fixes = new ArrayList<>(List.of("use @engine glr, which follows both readings until one fails"));
        List<Integer> first = example.first().endedRules(items, conflict.kind());
        List<Integer> second = example.second().endedRules(items, conflict.kind());
        List<Integer> ended =
                Stream.concat(first.stream(), second.stream()).distinct().toList();
        if (first.size() == 1 && second.size() <= 1 && ended.stream().noneMatch(this::callsItself)) {
            fixes.add("write out the body of " + ended.stream().map(this::name).collect(joining(" and of "))
                    + " where it is used, so that no rule has to end at the dot");
        } else {
            fixes.add("let one rule match both readings as far as they look alike, and tell them apart in an action");
        }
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
        if (ending.id() != rival.id()) {
            return "let only one of the two alternatives match these tokens, or make them differ in a token";
        }
        return hasLoopInLoop(ending)
                ? "let one loop do the repeating, as (x ','?)* for (x+ ','?)*, or put a token between the rounds"
                : "rewrite the alternative so that each input has one way through it, as x{0,2} for x? x?";
    }

    static boolean hasLoopInLoop(Alternative alternative) {
        return within(alternative.body())
                .filter(Fixes::isLoop)
                .anyMatch(loop -> within(loop).skip(1).anyMatch(Fixes::isLoop));
    }

    private static boolean isLoop(Expr expr) {
        return expr instanceof Expr.Repeat repeat && repeat.count().isLoop();
    }

    private boolean callsItself(int rule) {
        return items.grammar.rule(rule).alternatives().stream()
                .flatMap(alternative -> within(alternative.body()))
                .anyMatch(expr -> expr instanceof Expr.Call call && call.rule() == rule);
    }

    /** An expression, and then all that it holds. */
    private static Stream<Expr> within(Expr expr) {
        List<Expr> all = new ArrayList<>(List.of(expr));
        for (int i = 0; i < all.size(); i++) {
            all.addAll(all.get(i).parts());
        }
        return all.stream();
    }

    private String name(int rule) {
        return "\"" + items.grammar.rule(rule).name() + "\"";
    }

    /** The alternative that takes the next token in the first reading. */
    private Alternative continued() {
        return items.alternative(example.first().spine().get(example.first().goingOn(items, conflict.kind())));
    }

    /** Whether the token may belong to what follows the rule that ends, rather than to a match around it. */
    private boolean isBetweenNeighbours() {
        return continued().rule() != example.first().outermostEnded(items).rule()
                && continued().rule()
                        != items.alternative(example.second().innermostStarted(items))
                                .rule();
    }

    /** Whether an operand stands between an alternative that ends with a rule and one that starts with a rule. */
    boolean isBetweenOperators() {
        List<Expr> earlier = example.first().outermostEnded(items).items();
        int later = example.second().innermostStarted(items);
        return earlier.size() > 1
                && earlier.get(earlier.size() - 1) instanceof Expr.Call
                && items.dot(later) == 1
                && items.flat.isRule(items.head(later))
                && items.isBeforeNonterminal(later - 1)
                && continued().id() == items.alternative(later).id();
    }

    private String forOperators() {
        Alternative earlier = example.first().outermostEnded(items);
        Alternative later = items.alternative(example.second().innermostStarted(items));
        String both = earlier.id() == later.id()
                ? ConflictReport.brief(earlier) + " an alternative"
                : ConflictReport.brief(earlier) + " and " + ConflictReport.brief(later) + " alternatives";
        int operand = ((Expr.Call) earlier.items().get(earlier.items().size() - 1)).rule();
        return "make " + both + " of " + name(operand) + " itself, with that rule for each operand and a level such as"
                + " @left(1); levels do not reach through another rule";
    }
}
