package dev.ichor.processor.check.analysis;

import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Pattern;
import dev.ichor.processor.grammar.Rule;
import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.grammar.chars.LetterCase;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Makes the outlines of a grammar's parts, each once. */
public final class Outlines {
    /** A set with more ranges is not merged with others, which could take quadratic time. */
    private static final int MOST_RANGES = 100;

    private final Grammar grammar;
    private final IdentityHashMap<Object, Outline> made = new IdentityHashMap<>();
    private final Map<Integer, Outline> takes = new HashMap<>();

    public Outlines(Grammar grammar) {
        this.grammar = grammar;
    }

    public Outline of(Expr expr) {
        Outline outline = made.get(expr);
        if (outline == null) {
            outline = make(expr);
            made.put(expr, outline);
        }
        return outline;
    }

    public Outline of(Pattern pattern) {
        Outline outline = made.get(pattern);
        if (outline == null) {
            outline = make(pattern);
            made.put(pattern, outline);
        }
        return outline;
    }

    public List<Outline> ofExprs(List<Expr> exprs) {
        List<Outline> outlines = new ArrayList<>();
        for (Expr expr : exprs) {
            outlines.add(of(expr));
        }
        return outlines;
    }

    public List<Outline> ofPatterns(List<Pattern> patterns) {
        List<Outline> outlines = new ArrayList<>();
        for (Pattern pattern : patterns) {
            outlines.add(of(pattern));
        }
        return outlines;
    }

    public Outline expand(Outline.Reference reference) {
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
        return switch (expr.tag()) {
            case TAKE ->
                Walk.hasGap(grammar, expr)
                        ? Outline.UNKNOWN
                        : takes.computeIfAbsent(((Expr.Take) expr).token(), this::kindsOf);
            case ANY -> new Outline.One(CodePointSet.ALL);
            case CALL -> new Outline.Reference(true, ((Expr.Call) expr).rule());
            case TEXT_CAPTURE -> of(((Expr.TextCapture) expr).body());
            case REPEAT -> new Outline.Loop(of(((Expr.Repeat) expr).body()), ((Expr.Repeat) expr).count());
            case AHEAD -> new Outline.Ahead(of(((Expr.Ahead) expr).body()), ((Expr.Ahead) expr).negated());
            case CHOICE -> either(ofExprs(expr.parts()));
            case SEQUENCE -> row(ofExprs(expr.parts()));
            case NATIVE, TRIVIA, ADJACENT, LAYOUT -> Outline.UNKNOWN;
        };
    }

    private Outline kindsOf(int token) {
        return new Outline.One(CodePointSet.of(grammar.token(token).acceptedKinds().stream()
                .mapToInt(Integer::intValue)
                .toArray()));
    }

    private Outline make(Pattern pattern) {
        return switch (pattern.tag()) {
            case LITERAL -> literal((Pattern.Literal) pattern);
            case CHARS -> new Outline.One(((Pattern.Chars) pattern).set());
            case REFERENCE -> {
                int token = ((Pattern.Reference) pattern).token();
                yield grammar.token(token).body().isPresent() ? new Outline.Reference(false, token) : Outline.UNKNOWN;
            }
            case REPEAT -> new Outline.Loop(of(((Pattern.Repeat) pattern).body()), ((Pattern.Repeat) pattern).count());
            case AHEAD -> new Outline.Ahead(of(((Pattern.Ahead) pattern).body()), ((Pattern.Ahead) pattern).negated());
            case CHOICE -> either(ofPatterns(pattern.parts()));
            case SEQUENCE -> row(ofPatterns(pattern.parts()));
            case REMEMBER -> of(((Pattern.Remember) pattern).body());
            case RECALL, LINE_START, NATIVE, LONGEST, NON_GREEDY, END, PREDICATE -> Outline.UNKNOWN;
        };
    }

    /** The long s and the Kelvin sign are left out: they would hide that {@code [a-zA-Z]+} shadows {@code 'ask'i}. */
    private static Outline literal(Pattern.Literal literal) {
        return row(literal.text()
                .codePoints()
                .<Outline>mapToObj(
                        c -> new Outline.One(literal.ignoreCase() ? LetterCase.forms(c) : CodePointSet.of(c)))
                .toList());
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
