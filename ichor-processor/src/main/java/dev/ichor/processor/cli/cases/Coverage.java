package dev.ichor.processor.cli.cases;

import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Hook;
import dev.ichor.processor.grammar.Rule;
import dev.ichor.processor.grammar.facts.Variants;
import dev.ichor.runtime.Match;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Source;
import dev.ichor.runtime.Tree;
import dev.ichor.runtime.spi.AbstractParser;
import dev.ichor.runtime.spi.Tracer;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Which alternatives some inputs have used, of rules and of the groups in them. One counts once it is in a tree. A rule
 * that only predicates call is in no tree, so its own alternatives count once they have matched.
 */
public final class Coverage {
    /** An alternative as it was written, and a short form of it for people. */
    public record Entry(Place place, String shown, boolean used) {}

    /** Tells an alternative of a group from all others but the copies that templates, lists and variants make of it. */
    private record Option(List<Place> choice, int index) {
        static Option of(Expr choice, int index) {
            return new Option(
                    choice.parts().stream()
                            .map(option -> written(option.place()))
                            .toList(),
                    index);
        }

        /** A choice that stands for a wildcard or a negated set has all its options at one place. */
        boolean wasWritten() {
            return new HashSet<>(choice).size() == choice.size();
        }
    }

    private final Grammar grammar;
    private final Variants variants;
    private final BitSet reached;
    private final BitSet onlyInPredicates;
    private final Set<Place> used = new HashSet<>();
    private final Set<Option> usedOptions = new HashSet<>();

    public Coverage(Grammar grammar) {
        this.grammar = grammar;
        variants = new Variants(grammar);
        reached = reach(/* predicates= */ true);
        onlyInPredicates = (BitSet) reached.clone();
        onlyInPredicates.andNot(reach(/* predicates= */ false));
    }

    public void add(Tree tree) {
        // What a token hook has built is a capture, and no child.
        Set<Node> seen = new HashSet<>();
        Deque<Match> waiting = new ArrayDeque<>(List.of(tree.root()));
        while (!waiting.isEmpty()) {
            if (waiting.pop() instanceof Node node && seen.add(node)) {
                Alternative alternative = grammar.alternatives().get(AbstractParser.alternativeOf(node));
                used.add(written(alternative.place()));
                new Groups(grammar, variants, node, (choice, index) -> usedOptions.add(Option.of(choice, index)))
                        .match(alternative.body());
                waiting.addAll(node.children());
                node.captures()
                        .names()
                        .forEach(name -> waiting.addAll(node.captures().list(name)));
            }
        }
    }

    /** Adds what predicates match in an input, which need not parse: that is often why a predicate is there. */
    public void addPredicates(Parser parser, Source input) {
        if (onlyInPredicates.isEmpty()) {
            return;
        }
        ((AbstractParser) parser).trace(input, new Tracer() {
            @Override
            public void enter(int rule, int token) {}

            @Override
            public void token(int token) {}

            @Override
            public void exit(int rule, int alternative, int from, int to) {
                if (alternative >= 0 && onlyInPredicates.get(rule)) {
                    used.add(written(grammar.alternatives().get(alternative).place()));
                }
            }
        });
    }

    /** The alternatives of rules, and of the groups in those that were used. */
    public List<Entry> entries() {
        Map<Object, Entry> entries = new LinkedHashMap<>();
        for (Alternative alternative : grammar.alternatives()) {
            int rule = alternative.rule();
            // A standard's rules of one character have become part of the rules that use them.
            if (reached.get(rule) || !grammar.traits().scannerless()) {
                Place place = written(alternative.place());
                String name = variants.original(rule).name();
                String label = alternative.label().map(each -> " #" + each).orElse("");
                entries.putIfAbsent(
                        place, new Entry(place, name + " := " + alternative.spelling() + label, used.contains(place)));
                if (used.contains(place) && reached.get(rule) && !onlyInPredicates.get(rule)) {
                    addGroups(alternative.body(), name, entries);
                }
            }
        }
        return List.copyOf(entries.values());
    }

    private void addGroups(Expr expr, String rule, Map<Object, Entry> entries) {
        for (int i = 0; i < expr.parts().size() && expr.tag() != Expr.Tag.AHEAD; i++) {
            Expr part = expr.parts().get(i);
            boolean entered = true;
            if (expr.tag() == Expr.Tag.CHOICE && Option.of(expr, i).wasWritten()) {
                Option option = Option.of(expr, i);
                entered = usedOptions.contains(option);
                entries.putIfAbsent(option, new Entry(written(part.place()), show(part) + " in " + rule, entered));
            }
            if (entered) {
                addGroups(part, rule, entries);
            }
        }
    }

    /** The first token or rule of an alternative, which with its place is enough to find it. */
    private String show(Expr expr) {
        return switch (expr.tag()) {
            case TAKE -> grammar.token(((Expr.Take) expr).token()).shown();
            case CALL -> variants.original(((Expr.Call) expr).rule()).name();
            case SEQUENCE, CHOICE, REPEAT ->
                expr.parts().isEmpty() ? "()" : show(expr.parts().get(0)).replaceFirst("( \\.{3})?$", " ...");
            case TEXT_CAPTURE, ADJACENT, LAYOUT -> show(expr.parts().get(0));
            case ANY, NATIVE, TRIVIA, AHEAD -> "this alternative";
        };
    }

    /** A place in a template is one place, wherever the template is used. */
    private static Place written(Place place) {
        return new Place(place.source(), place.offset());
    }

    /** The rules that the root calls, with or without the calls in predicates. */
    private BitSet reach(boolean predicates) {
        BitSet rules = new BitSet();
        Deque<Integer> waiting = new ArrayDeque<>(grammar.roots().subList(0, 1));
        for (Hook hook : grammar.hooks()) {
            waiting.addAll(hook.dependencies());
        }
        while (!waiting.isEmpty()) {
            Rule rule = grammar.rule(waiting.remove());
            if (!rules.get(rule.id())) {
                rules.set(rule.id());
                rule.alternatives()
                        .forEach(each -> calls(each.body(), predicates).forEach(waiting::add));
            }
        }
        return rules;
    }

    private static Stream<Integer> calls(Expr expr, boolean predicates) {
        return switch (expr.tag()) {
            case CALL -> Stream.of(((Expr.Call) expr).rule());
            case AHEAD -> predicates ? calls(((Expr.Ahead) expr).body(), true) : Stream.empty();
            case TAKE, ANY, NATIVE, TRIVIA, SEQUENCE, CHOICE, REPEAT, TEXT_CAPTURE, ADJACENT, LAYOUT ->
                expr.parts().stream().flatMap(part -> calls(part, predicates));
        };
    }
}
