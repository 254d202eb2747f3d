package dev.ichor.processor.lr.explain;

import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.lr.explain.Example.Reading;
import dev.ichor.processor.lr.flat.Symbol;
import dev.ichor.processor.lr.table.IntList;
import dev.ichor.processor.lr.table.Items;
import dev.ichor.runtime.spi.Schema;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;

/** A reading spelled out in tokens, with the user's rules that span them. Helpers leave no trace here. */
final class Sentence {
    /** A rule whose shortest match is longer than this stands for itself, by name. */
    private static final int LONGEST_SPELLED = 8;

    /** A match of a rule, over the words from one index up to another. */
    record Bracket(int from, int to, String label) {}

    /** The match of the symbol after an item: the index of the word after it, and of the bracket after its own. */
    record Leaf(int item, int to, int nextBracket) {}

    /** The tokens as expected sets show them. An empty word holds the place of a rule that matches nothing. */
    final List<String> words = new ArrayList<>();

    /** Inner ones first. */
    final List<Bracket> brackets = new ArrayList<>();

    /** For the first word of each symbol that is not expanded, its match. */
    final SortedMap<Integer, Leaf> matchedBy = new TreeMap<>();

    /** The index of the first word that is drawn; those before only lead up to it. */
    final int start;

    /** The index of the first token after the conflict, or the number of words. */
    final int conflict;

    private final Items items;

    /** A production that is being spelled out. */
    private static final class Open {
        final int from;
        int item;

        Open(int from, int item) {
            this.from = from;
            this.item = item;
        }
    }

    Sentence(Items items, Example example, Reading reading) {
        this.items = items;
        List<Integer> prefix = example.prefix();
        int drawn = Math.max(example.first().reach(items), example.second().reach(items));
        prefix.subList(0, prefix.size() - drawn).forEach(this::addShortest);
        brackets.clear();
        start = words.size();
        int next = prefix.size() - reading.reach(items);
        prefix.subList(prefix.size() - drawn, next).forEach(this::addShortest);
        Deque<Open> open = new ArrayDeque<>();
        for (int i = reading.spine().size() - 1; i >= 0; i--) {
            int item = reading.spine().get(i);
            open.push(new Open(words.size(), i == 0 ? item : item + 1));
            for (int passed = item - items.dot(item); passed < item; passed++) {
                addLeaf(passed, prefix.get(next++));
            }
        }
        int firstToken = words.size();
        addRest(open, reading.choices().iterator());
        while (firstToken < words.size() && words.get(firstToken).isEmpty()) {
            firstToken++;
        }
        conflict = firstToken;
    }

    /** Adds a bracket around the leaf that starts at a word. */
    void mark(int word, String label) {
        Leaf leaf = Objects.requireNonNull(matchedBy.get(word));
        brackets.add(leaf.nextBracket(), new Bracket(word, leaf.to(), label));
    }

    private void addRest(Deque<Open> open, Iterator<Integer> choices) {
        while (!open.isEmpty()) {
            Open top = open.element();
            int item = top.item++;
            if (items.isComplete(item)) {
                open.pop();
                if (items.flat.isRule(items.head(item))) {
                    close(top.from, title(items.alternative(item)));
                }
                continue;
            }
            int choice = choices.hasNext() ? choices.next() : Example.SHORTEST;
            if (choice == Example.SHORTEST) {
                addLeaf(item, column(items.symbol(item)));
            } else if (items.isBeforeNonterminal(item)) {
                open.push(new Open(words.size(), items.start(choice)));
            } else {
                addLeaf(item, choice);
            }
        }
    }

    private String title(Alternative alternative) {
        return items.grammar.rule(alternative.rule()).name()
                + alternative.label().map(label -> "#" + label).orElse("");
    }

    private void close(int from, String label) {
        if (from == words.size()) {
            words.add("");
        }
        brackets.add(new Bracket(from, words.size(), label));
    }

    private void addLeaf(int item, int column) {
        int from = words.size();
        addShortest(column);
        if (column < items.kindCount() || items.flat.isRule(column - items.kindCount())) {
            matchedBy.put(from, new Leaf(item, words.size(), brackets.size()));
        }
    }

    /** Adds the shortest match of a symbol, with a bracket for each outermost rule in it. */
    private void addShortest(int column) {
        IntList pending = new IntList();
        pending.add(column);
        while (!pending.isEmpty()) {
            int next = pending.removeLast();
            int nonterminal = next - items.kindCount();
            if (nonterminal < 0) {
                addToken(next);
            } else if (items.flat.isRule(nonterminal)) {
                addRule(nonterminal);
            } else {
                expand(nonterminal, pending);
            }
        }
    }

    private void addRule(int rule) {
        String name = items.grammar.rule(rule).name();
        if (items.yields.length(rule) > LONGEST_SPELLED) {
            words.add(name);
            return;
        }
        int from = words.size();
        IntList pending = new IntList();
        pending.add(items.kindCount() + rule);
        while (!pending.isEmpty()) {
            int next = pending.removeLast();
            if (next < items.kindCount()) {
                addToken(next);
            } else if (!items.isNullable(next - items.kindCount())) {
                expand(next - items.kindCount(), pending);
            }
        }
        close(from, name);
    }

    private void expand(int nonterminal, IntList pending) {
        List<Symbol> symbols =
                items.productions.get(items.yields.production(nonterminal)).symbols();
        for (int i = symbols.size() - 1; i >= 0; i--) {
            pending.add(column(symbols.get(i)));
        }
    }

    private void addToken(int kind) {
        if (kind != Schema.END) {
            words.add(items.grammar.token(kind).shown());
        }
    }

    private int column(Symbol symbol) {
        return symbol instanceof Symbol.Nonterminal nonterminal
                ? items.kindCount() + nonterminal.id()
                : ((Symbol.Terminal) symbol).tokens().get(0);
    }
}
