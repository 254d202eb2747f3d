package dev.ichor.processor.check;

import dev.ichor.processor.grammar.CodePointSet;
import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Pattern;
import dev.ichor.processor.grammar.Rule;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Makes the outlines of a grammar's parts, each once. */
final class Outlines {
    /** A set with more ranges is not merged with others, which could take quadratic time. */
    private static final int MOST_RANGES = 100;

    private final Grammar grammar;
    private final IdentityHashMap<Object, Outline> made = new IdentityHashMap<>();
    private final Map<Integer, Outline> takes = new HashMap<>();

    Outlines(Grammar grammar) {
        this.grammar = grammar;
    }

    Outline of(Expr expr) {
        Outline outline = made.get(expr);
        if (outline == null) {
            outline = make(expr);
            made.put(expr, outline);
        }
        return outline;
    }

    Outline of(Pattern pattern) {
        Outline outline = made.get(pattern);
        if (outline == null) {
            outline = make(pattern);
            made.put(pattern, outline);
        }
        return outline;
    }

    List<Outline> ofExprs(List<Expr> exprs) {
        List<Outline> outlines = new ArrayList<>();
        for (Expr expr : exprs) {
            outlines.add(of(expr));
        }
        return outlines;
    }

    List<Outline> ofPatterns(List<Pattern> patterns) {
        List<Outline> outlines = new ArrayList<>();
        for (Pattern pattern : patterns) {
            outlines.add(of(pattern));
        }
        return outlines;
    }

    Outline expand(Outline.Reference reference) {
        if (!reference.toRule()) {
            return grammar.token(reference.id()).body().map(this::of).orElse(Outline.UNKNOWN);
        }
        Rule rule = grammar.rule(reference.id());
        Outline outline = made.get(rule);
        if (outline == null) {
            outline = make(rule);
            made.put(rule, outline);
        }
        return outline;
    }

    private Outline make(Rule rule) {
        List<Outline> seeds = rule.alternatives().stream()
                .filter(alternative -> !alternative.startsWithRule())
                .map(alternative -> of(alternative.body()))
                .toList();
        if (seeds.isEmpty()) {
            return Outline.UNKNOWN;
        }
        Outline seed = either(seeds);
        return seeds.size() == rule.alternatives().size()
                ? seed
                : new Outline.Row(List.of(seed, new Outline.Loop(Outline.UNKNOWN, Count.ANY)));
    }

    private Outline make(Expr expr) {
        if (expr instanceof Expr.Take take && !Walk.hasGap(grammar, take)) {
            return takes.computeIfAbsent(
                    take.token(),
                    id -> new Outline.One(CodePointSet.of(grammar.token(id).acceptedKinds().stream()
                            .mapToInt(Integer::intValue)
                            .toArray())));
        } else if (expr instanceof Expr.Any) {
            return new Outline.One(CodePointSet.ALL);
        } else if (expr instanceof Expr.Call call) {
            return new Outline.Reference(true, call.rule());
        } else if (expr instanceof Expr.TextCapture text) {
            return of(text.body());
        } else if (expr instanceof Expr.Repeat repeat) {
            return new Outline.Loop(of(repeat.body()), repeat.count());
        } else if (expr instanceof Expr.Ahead ahead) {
            return new Outline.Ahead(of(ahead.body()), ahead.negated());
        } else if (expr instanceof Expr.Choice) {
            return either(ofExprs(expr.parts()));
        }
        return expr instanceof Expr.Sequence ? row(ofExprs(expr.parts())) : Outline.UNKNOWN;
    }

    private Outline make(Pattern pattern) {
        if (pattern instanceof Pattern.Literal literal) {
            return row(literal.steps().stream().<Outline>map(Outline.One::new).toList());
        } else if (pattern instanceof Pattern.Chars chars) {
            return new Outline.One(chars.set());
        } else if (pattern instanceof Pattern.Reference reference
                && grammar.token(reference.token()).body().isPresent()) {
            return new Outline.Reference(false, reference.token());
        } else if (pattern instanceof Pattern.Repeat repeat) {
            return new Outline.Loop(of(repeat.body()), repeat.count());
        } else if (pattern instanceof Pattern.Ahead ahead) {
            return new Outline.Ahead(of(ahead.body()), ahead.negated());
        } else if (pattern instanceof Pattern.Choice) {
            return either(ofPatterns(pattern.parts()));
        }
        return pattern instanceof Pattern.Sequence ? row(ofPatterns(pattern.parts())) : Outline.UNKNOWN;
    }

    /** A test of one symbol and the symbol after it, as in {@code !'"' .}, become one set. */
    private static Outline row(List<Outline> items) {
        Deque<Outline> row = new ArrayDeque<>();
        for (int i = items.size() - 1; i >= 0; i--) {
            if (items.get(i) instanceof Outline.Ahead ahead
                    && ahead.body() instanceof Outline.One test
                    && row.peek() instanceof Outline.One next
                    && next.set().ranges().size() <= MOST_RANGES) {
                row.pop();
                row.push(new Outline.One(
                        ahead.negated()
                                ? next.set().minus(test.set())
                                : next.set().intersection(test.set())));
            } else {
                row.push(items.get(i));
            }
        }
        return row.size() == 1 ? row.pop() : new Outline.Row(List.copyOf(row));
    }

    /** A choice of single symbols becomes one set. */
    private static Outline either(List<Outline> options) {
        List<CodePointSet.Range> ranges = new ArrayList<>();
        for (Outline option : options) {
            if (!(option instanceof Outline.One one) || ranges.size() > MOST_RANGES) {
                return options.size() == 1 ? option : new Outline.Either(options);
            }
            ranges.addAll(one.set().ranges());
        }
        return new Outline.One(new CodePointSet(ranges));
    }
}
