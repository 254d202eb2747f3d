package dev.ichor.processor.check;

import dev.ichor.processor.check.analysis.Walk;
import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Mode;
import dev.ichor.processor.grammar.Pattern;
import dev.ichor.processor.grammar.Rule;
import dev.ichor.processor.grammar.TokenDef;
import dev.ichor.runtime.text.Quoting;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Rules and tokens that no root reaches. A keyword that no rule names is a reserved word, and so has a use. */
final class Unused {
    private final Grammar grammar;
    private final BitSet rules = new BitSet();
    private final BitSet tokens = new BitSet();
    private final Deque<Runnable> work = new ArrayDeque<>();

    /** For each token, those that keywords or a refiner turn into it. */
    private final Map<Integer, List<Integer>> bases = new HashMap<>();

    private Unused(Grammar grammar) {
        this.grammar = grammar;
    }

    static void check(Grammar grammar, Faults faults) {
        new Unused(grammar).report(faults);
    }

    private void report(Faults faults) {
        for (TokenDef token : grammar.lexicon().tokens()) {
            grammar.targets(token)
                    .forEach(target -> bases.computeIfAbsent(target, unused -> new ArrayList<>())
                            .add(token.id()));
            if (token.skipped()) {
                reachToken(token.id());
            }
        }
        for (Mode mode : grammar.lexicon().modes().all()) {
            mode.entries().forEach((token, entry) -> {
                if (entry.skipped()) {
                    reachToken(token);
                }
            });
        }
        grammar.roots().forEach(this::reachRule);
        while (!work.isEmpty()) {
            work.remove().run();
        }
        for (Rule rule : grammar.rules()) {
            if (!rules.get(rule.id())) {
                faults.add(
                        Code.UNUSED,
                        rule.place(),
                        "no root reaches the rule " + Quoting.quote(rule.name())
                                + "; use it, list it in @root, or remove it");
            }
        }
        for (TokenDef token : grammar.lexicon().tokens()) {
            if (token.origin() == TokenDef.Origin.NAMED && !tokens.get(token.id()) && !bases.containsKey(token.id())) {
                faults.add(
                        Code.UNUSED,
                        token.place(),
                        "no root reaches the token " + token.name() + "; use it, list it in @skip, or remove it");
            }
        }
    }

    private void reachRule(int id) {
        if (!rules.get(id)) {
            rules.set(id);
            work.add(() ->
                    grammar.rule(id).alternatives().forEach(alternative -> Walk.over(alternative.body(), this::visit)));
        }
    }

    private void reachToken(int id) {
        if (!tokens.get(id)) {
            tokens.set(id);
            work.add(() -> {
                grammar.token(id).body().ifPresent(body -> Walk.over(body, this::visit));
                grammar.token(id).standIns().forEach(this::reachToken);
                bases.getOrDefault(id, List.of()).forEach(this::reachToken);
            });
        }
    }

    private void reachHook(int id) {
        grammar.hook(id).dependencies().forEach(this::reachRule);
        grammar.hook(id).builds().forEach(this::reachRule);
    }

    private void visit(Expr expr) {
        Runnable reach = switch (expr.tag()) {
            case CALL -> () -> reachRule(((Expr.Call) expr).rule());
            case TAKE -> () -> reachToken(((Expr.Take) expr).token());
            case NATIVE -> () -> reachHook(((Expr.Native) expr).hook());
            case ANY, TRIVIA, SEQUENCE, CHOICE, REPEAT, TEXT_CAPTURE, AHEAD, ADJACENT, LAYOUT -> () -> {};
        };
        reach.run();
    }

    private void visit(Pattern pattern) {
        Runnable reach = switch (pattern.tag()) {
            case REFERENCE -> () -> reachToken(((Pattern.Reference) pattern).token());
            case NATIVE -> () -> reachHook(((Pattern.Native) pattern).hook());
            case PREDICATE -> () -> reachHook(((Pattern.Predicate) pattern).hook());
            case LITERAL,
                    CHARS,
                    SEQUENCE,
                    CHOICE,
                    REPEAT,
                    AHEAD,
                    REMEMBER,
                    RECALL,
                    LINE_START,
                    LONGEST,
                    NON_GREEDY,
                    END -> () -> {};
        };
        reach.run();
    }
}
