package dev.ichor.processor.lr.flat;

import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Slot;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Flattens a grammar into the productions whose numbers break the ties of {@code glr}. They are numbered by rule and
 * then by alternative, and those of a helper come before the production that uses it.
 *
 * <pre>
 * a | b   H := a | b        e?   H := () | e        e{n,m}   n copies, and nested optionals
 * x:(e)   H := e            e*   H := () | H e      e{n,}    n copies, and e*
 *                           e+   H := e | H e
 * </pre>
 *
 * <p>Where one reduction always follows another at once, no two derivations can part between them, so they are made
 * one. That is why {@code (a | b)*} is {@code H := H a | H b | ()} here, and the text of a choice has no helper of its
 * own.
 */
public final class GlrProductions {
    private final List<Production> productions = new ArrayList<>();

    /** The helpers that capture something. The others are never spliced, so the driver keeps nothing of them. */
    private final BitSet capturing = new BitSet();

    private int nonterminalCount;

    private GlrProductions(Grammar grammar) {
        this.nonterminalCount = grammar.rules().size();
    }

    public static FlatGrammar of(Grammar grammar) {
        GlrProductions flat = new GlrProductions(grammar);
        for (Alternative alternative : grammar.alternatives()) {
            flat.new Body(alternative).add(alternative.body()).define(alternative.rule());
        }
        return new FlatGrammar(grammar, flat.nonterminalCount, List.copyOf(flat.productions), false);
    }

    /** The right side of a production as it grows. */
    private final class Body {
        private final Alternative alternative;
        private final List<Symbol> symbols = new ArrayList<>();
        private final List<Step> plan = new ArrayList<>();

        Body(Alternative alternative) {
            this.alternative = alternative;
        }

        Body add(Expr expr) {
            Runnable step = switch (expr.tag()) {
                case TAKE -> () -> addToken((Expr.Take) expr);
                case CALL -> () -> addCall((Expr.Call) expr);
                case SEQUENCE -> () -> expr.parts().forEach(this::add);
                case CHOICE -> () -> addHelper(choice((Expr.Choice) expr));
                case REPEAT -> () -> addRepeat(((Expr.Repeat) expr).body(), ((Expr.Repeat) expr).count());
                case TEXT_CAPTURE -> () -> addTextCapture((Expr.TextCapture) expr);
                case ANY, NATIVE, TRIVIA, AHEAD, ADJACENT, LAYOUT ->
                    throw new IllegalArgumentException("the checks let through what only peg has: " + expr);
            };
            step.run();
            return this;
        }

        private void addToken(Expr.Take take) {
            if (take.slot() != Slot.NONE) {
                plan.add(new Step.Token(symbols.size(), take.slot()));
            }
            symbols.add(new Symbol.Terminal(List.of(take.token())));
        }

        private void addCall(Expr.Call call) {
            plan.add(new Step.Node(symbols.size(), call.slot()));
            symbols.add(new Symbol.Nonterminal(call.rule()));
        }

        private void addTextCapture(Expr.TextCapture text) {
            boolean endsAtOnce = switch (text.body().tag()) {
                case CHOICE -> true;
                case REPEAT -> ((Expr.Repeat) text.body()).count().equals(Count.OPTIONAL);
                case TAKE, ANY, CALL, NATIVE, TRIVIA, SEQUENCE, TEXT_CAPTURE, AHEAD, ADJACENT, LAYOUT -> false;
            };
            if (endsAtOnce) {
                addText(text);
            } else {
                Body body = new Body(alternative).addText(text);
                int helper = nonterminalCount++;
                body.define(helper);
                addHelper(helper);
            }
        }

        private Body addText(Expr.TextCapture text) {
            plan.add(new Step.OpenText(symbols.size()));
            add(text.body());
            plan.add(new Step.CloseText(symbols.size(), text.slot()));
            return this;
        }

        private void addRepeat(Expr item, Count count) {
            if (count.equals(Count.SOME)) {
                addHelper(loop(item, false));
                return;
            }
            for (int i = 0; i < count.min(); i++) {
                add(item);
            }
            if (count.isLoop()) {
                addHelper(loop(item, true));
            } else if (count.max() > count.min()) {
                addHelper(optionals(item, count.max() - count.min()));
            }
        }

        private int choice(Expr.Choice choice) {
            int helper = nonterminalCount++;
            for (Expr option : choice.options()) {
                new Body(alternative).add(option).define(helper);
            }
            return helper;
        }

        private int loop(Expr item, boolean mayBeEmpty) {
            int helper = nonterminalCount++;
            // The helper splices itself in, so whether it captures has to be known before its first production.
            capturing.set(helper, captures(item));
            Body empty = new Body(alternative);
            boolean isChoice = item instanceof Expr.Choice;
            for (Expr option : isChoice ? item.parts() : List.of(item)) {
                Body once = new Body(alternative).add(option);
                if (!mayBeEmpty) {
                    once.define(helper);
                } else if (!isChoice) {
                    empty.define(helper);
                }
                new Body(alternative).addHelper(helper).append(once).define(helper);
            }
            if (mayBeEmpty && isChoice) {
                empty.define(helper);
            }
            return helper;
        }

        /** The outermost helper of {@code (e (e (e)?)?)?}. */
        private int optionals(Expr item, int count) {
            List<Body> copies = new ArrayList<>();
            for (int i = 0; i < count; i++) {
                copies.add(new Body(alternative).add(item));
            }
            for (int i = count - 1; ; i--) {
                int helper = nonterminalCount++;
                new Body(alternative).define(helper);
                copies.get(i).define(helper);
                if (i == 0) {
                    return helper;
                }
                copies.get(i - 1).addHelper(helper);
            }
        }

        private Body addHelper(int helper) {
            if (capturing.get(helper)) {
                plan.add(new Step.Splice(symbols.size()));
            }
            symbols.add(new Symbol.Nonterminal(helper));
            return this;
        }

        private Body append(Body other) {
            other.plan.forEach(step -> plan.add(moved(step, symbols.size())));
            symbols.addAll(other.symbols);
            return this;
        }

        void define(int head) {
            if (!plan.isEmpty()) {
                capturing.set(head);
            }
            productions.add(new Production(head, List.copyOf(symbols), List.copyOf(plan), alternative));
        }
    }

    private static boolean captures(Expr expr) {
        return switch (expr.tag()) {
            case CALL, NATIVE, TEXT_CAPTURE -> true;
            case TAKE -> ((Expr.Take) expr).slot() != Slot.NONE;
            case ANY, TRIVIA, SEQUENCE, CHOICE, REPEAT, AHEAD, ADJACENT, LAYOUT ->
                expr.parts().stream().anyMatch(GlrProductions::captures);
        };
    }

    private static Step moved(Step step, int distance) {
        int position = step.position() + distance;
        if (step instanceof Step.Token token) {
            return new Step.Token(position, token.slot());
        } else if (step instanceof Step.Node node) {
            return new Step.Node(position, node.slot());
        } else if (step instanceof Step.CloseText text) {
            return new Step.CloseText(position, text.slot());
        }
        return step instanceof Step.Splice ? new Step.Splice(position) : new Step.OpenText(position);
    }
}
