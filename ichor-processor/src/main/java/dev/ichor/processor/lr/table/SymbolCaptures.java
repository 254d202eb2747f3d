package dev.ichor.processor.lr.table;

import dev.ichor.processor.grammar.Slot;
import dev.ichor.processor.lr.flat.Production;
import dev.ichor.processor.lr.flat.Step;
import dev.ichor.processor.lr.flat.Symbol;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The captures that each symbol of a production lies in, which completion asks for. */
final class SymbolCaptures {
    private final Items items;

    /** For a helper that ends its productions, the slots of the texts that are open when it starts, innermost first. */
    private final Map<Integer, List<Integer>> openTexts = new HashMap<>();

    SymbolCaptures(Items items) {
        this.items = items;
    }

    /** Pairs of the position of a symbol and a slot. */
    int[] of(Production production) {
        IntList pairs = new IntList();
        scan(production, pairs);
        return pairs.toArray();
    }

    /** Reads a plan from right to left, as a text names its slot at its end. Returns the texts that stay open. */
    private List<Integer> scan(Production production, IntList pairs) {
        Deque<Integer> texts = new ArrayDeque<>();
        int position = production.symbols().size();
        for (int i = production.plan().size() - 1; i >= 0; i--) {
            Step step = production.plan().get(i);
            if (step instanceof Step.Splice && items.flat.rightLinear()) {
                texts.addAll(openTexts((Symbol.Nonterminal) production.symbols().get(--position)));
            }
            for (; position > step.position(); position--) {
                add(pairs, position - 1, texts);
            }
            if (step instanceof Step.CloseText text) {
                texts.push(text.slot());
            } else if (step instanceof Step.OpenText) {
                texts.pop();
            } else if (step instanceof Step.Token token) {
                add(pairs, position, List.of(token.slot()));
            } else if (step instanceof Step.Node node && node.slot() != Slot.NONE) {
                add(pairs, position, List.of(node.slot()));
            }
        }
        for (; position > 0; position--) {
            add(pairs, position - 1, texts);
        }
        return List.copyOf(texts);
    }

    // Every way through a helper closes the same texts, and the shortest is sure to end.
    private List<Integer> openTexts(Symbol.Nonterminal helper) {
        List<Integer> known = openTexts.get(helper.id());
        if (known == null) {
            known = scan(items.productions.get(items.yields.production(helper.id())), new IntList());
            openTexts.put(helper.id(), known);
        }
        return known;
    }

    private static void add(IntList pairs, int position, Iterable<Integer> slots) {
        for (int slot : slots) {
            pairs.add(position);
            pairs.add(slot);
        }
    }
}
