package dev.ichor.processor.check;

import dev.ichor.annotations.Engine;
import dev.ichor.processor.check.analysis.Graph;
import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Hook;
import dev.ichor.processor.grammar.Pattern;
import dev.ichor.processor.grammar.facts.Nullability;
import dev.ichor.runtime.text.Quoting;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Recursion before anything is consumed: in a token, or on {@code peg} and {@code ll} other than a rule that starts with itself. */
final class LeftRecursion {
    private final Grammar grammar;
    private final Nullability nullability;
    private final Faults faults;

    private LeftRecursion(Grammar grammar, Nullability nullability, Faults faults) {
        this.grammar = grammar;
        this.nullability = nullability;
        this.faults = faults;
    }

    static void check(Grammar grammar, Nullability nullability, Faults faults) {
        LeftRecursion check = new LeftRecursion(grammar, nullability, faults);
        check.tokens();
        if (grammar.engine() == Engine.PEG || grammar.engine() == Engine.LL) {
            check.rules();
        }
    }

    private void tokens() {
        Graph graph = new Graph(grammar.lexicon().tokens().size());
        grammar.lexicon()
                .tokens()
                .forEach(token -> token.body().ifPresent(body -> addLeading(body, token.id(), graph)));
        for (List<Graph.Edge> cycle : graph.cycles()) {
            faults.add(
                    Code.LEFT_RECURSION,
                    cycle.get(0).place(),
                    "a token cannot start with itself ("
                            + Graph.show(cycle, id -> grammar.token(id).name())
                            + "); write a loop, as in 'x' 'y'* for T 'y' | 'x'");
        }
    }

    private void addLeading(Pattern pattern, int token, Graph graph) {
        List<Pattern> leading = switch (pattern.tag()) {
            case REFERENCE -> {
                graph.add(token, ((Pattern.Reference) pattern).token(), pattern.place());
                yield List.of();
            }
            case SEQUENCE -> leading(pattern.parts(), nullability::pattern);
            case LITERAL,
                    CHARS,
                    CHOICE,
                    REPEAT,
                    AHEAD,
                    REMEMBER,
                    RECALL,
                    LINE_START,
                    NATIVE,
                    LONGEST,
                    NON_GREEDY,
                    END,
                    PREDICATE -> pattern.parts();
        };
        for (Pattern part : leading) {
            addLeading(part, token, graph);
        }
    }

    /** The items of a sequence, up to the first that must consume something. */
    private static <T> List<T> leading(List<T> items, Predicate<T> nullable) {
        return items.subList(
                0,
                Math.min(items.size(), (int) items.stream().takeWhile(nullable).count() + 1));
    }

    private void rules() {
        Graph graph = new Graph(grammar.rules().size());
        for (Alternative alternative : grammar.alternatives()) {
            int rule = alternative.rule();
            if (!alternative.startsWithRule()) {
                addLeading(alternative.body(), rule, graph);
                continue;
            }
            List<Expr> extension =
                    alternative.items().subList(1, alternative.items().size());
            if (extension.stream().allMatch(nullability::expr)) {
                String name = grammar.rule(rule).name();
                faults.add(
                        Code.LEFT_RECURSION,
                        alternative.place(),
                        "this alternative can extend " + Quoting.quote(name) + " by nothing, for ever (" + name + " -> "
                                + name + "); make what follows it consume a token");
            } else if (nullability.rule(rule)) {
                addLeading(new Expr.Sequence(extension, alternative.place()), rule, graph);
            }
        }
        Set<Place> hooks = grammar.hooks().stream().map(Hook::place).collect(Collectors.toSet());
        for (List<Graph.Edge> cycle : graph.cycles()) {
            boolean byHook = cycle.stream().map(Graph.Edge::place).anyMatch(hooks::contains);
            faults.add(
                    Code.LEFT_RECURSION,
                    cycle.get(0).place(),
                    "left recursion that " + grammar.engine().name().toLowerCase(Locale.ROOT) + " cannot run ("
                            + Graph.show(cycle, id -> grammar.rule(id).name()) + "); "
                            + (byHook
                                    ? "if the hook consumes a token first, say so with @hint(leading: ()); else "
                                    : "")
                            + "make the rule the very first item of its own alternative"
                            + (!grammar.traits().isAntlr()
                                    ? ", or use the lr or glr engine"
                                    : cycle.size() > 1 ? ", by writing the other rules out in it" : ""));
        }
    }

    private void addLeading(Expr expr, int rule, Graph graph) {
        List<Integer> callees = switch (expr.tag()) {
            case CALL -> List.of(((Expr.Call) expr).rule());
            case NATIVE -> grammar.hook(((Expr.Native) expr).hook()).leading();
            case TAKE, ANY, TRIVIA, SEQUENCE, CHOICE, REPEAT, TEXT_CAPTURE, AHEAD, ADJACENT, LAYOUT -> List.of();
        };
        callees.forEach(callee -> graph.add(rule, callee, expr.place()));
        for (Expr part : expr instanceof Expr.Sequence ? leading(expr.parts(), nullability::expr) : expr.parts()) {
            addLeading(part, rule, graph);
        }
    }
}
