package dev.ichor.processor.lr.table;

import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.lr.flat.Effort;
import dev.ichor.processor.lr.flat.FlatGrammar;
import dev.ichor.processor.lr.flat.Production;
import dev.ichor.processor.lr.flat.Symbol;
import dev.ichor.runtime.spi.Schema;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The productions with a dot at each position, as numbers: the item after a symbol is one more than the item before it.
 * Each root gets a goal, a further nonterminal that matches the root and the end of the input.
 */
public final class Items {
    private static final int NONE = -1;

    public final FlatGrammar flat;
    public final Grammar grammar;
    final KindSets sets;
    public final Yields yields;

    /** Those of the flat grammar, then those of the goals. */
    public final List<Production> productions;

    private final int[] starts;
    private final int[][] startsByHead;

    // By item.
    private final int[] owners;
    private final int[] nonterminals;
    private final BitSet[] kinds;
    private final BitSet[] firsts;
    private final int[] shortest;

    private final BitSet[] headFirsts;

    Items(FlatGrammar flat, Effort effort) {
        this.flat = flat;
        grammar = flat.grammar();
        sets = new KindSets(effort);
        productions = withGoals(flat);
        int headCount = flat.nonterminalCount() + grammar.roots().size();
        yields = new Yields(productions, headCount);
        starts = new int[productions.size() + 1];
        List<IntList> byHead = new ArrayList<>();
        for (int head = 0; head < headCount; head++) {
            byHead.add(new IntList());
        }
        for (int p = 0; p < productions.size(); p++) {
            starts[p + 1] = starts[p] + productions.get(p).symbols().size() + 1;
            byHead.get(productions.get(p).head()).add(starts[p]);
        }
        startsByHead = byHead.stream().map(IntList::toArray).toArray(int[][]::new);
        int count = starts[productions.size()];
        effort.spend(count);
        owners = new int[count];
        nonterminals = new int[count];
        kinds = new BitSet[count];
        firsts = new BitSet[count];
        shortest = new int[count];
        numberSymbols();
        headFirsts = solveFirsts(headCount);
        for (int item = count - 1; item >= 0; item--) {
            boolean passable = isBeforeNonterminal(item) && isNullable(nonterminals[item]);
            BitSet own = isBeforeNonterminal(item) ? headFirsts[nonterminals[item]] : kinds[item];
            firsts[item] = passable ? sets.union(own, firsts[item + 1]) : own;
            int length = isBeforeNonterminal(item) ? yields.length(nonterminals[item]) : 1;
            shortest[item] = isComplete(item) ? 0 : Math.min(length + shortest[item + 1], Yields.LONGEST);
        }
    }

    private static List<Production> withGoals(FlatGrammar flat) {
        List<Production> all = new ArrayList<>(flat.productions());
        int goal = flat.nonterminalCount();
        for (int root : flat.grammar().roots()) {
            List<Symbol> symbols = List.of(new Symbol.Nonterminal(root), new Symbol.Terminal(List.of(Schema.END)));
            all.add(new Production(
                    goal++,
                    symbols,
                    List.of(),
                    flat.grammar().rule(root).alternatives().get(0)));
        }
        return all;
    }

    private void numberSymbols() {
        Map<Symbol.Terminal, BitSet> accepted = new HashMap<>();
        for (int p = 0; p < productions.size(); p++) {
            for (int item = starts[p]; item < starts[p + 1]; item++) {
                owners[item] = p;
                Symbol symbol = isComplete(item) ? null : symbol(item);
                nonterminals[item] = symbol instanceof Symbol.Nonterminal nonterminal ? nonterminal.id() : NONE;
                kinds[item] = symbol instanceof Symbol.Terminal terminal
                        ? accepted.computeIfAbsent(terminal, this::acceptedKinds)
                        : sets.empty;
            }
        }
    }

    private BitSet acceptedKinds(Symbol.Terminal terminal) {
        BitSet accepted = new BitSet();
        terminal.tokens().forEach(token -> grammar.token(token).acceptedKinds().forEach(accepted::set));
        return sets.share(accepted);
    }

    private BitSet[] solveFirsts(int headCount) {
        Flow flow = new Flow(headCount, sets);
        for (int head = 0; head < headCount; head++) {
            BitSet own = new BitSet();
            for (int start : startsByHead[head]) {
                for (int item = start; ; item++) {
                    own.or(kinds[item]);
                    if (isBeforeNonterminal(item)) {
                        flow.addSource(head, nonterminals[item]);
                    }
                    if (!isBeforeNonterminal(item) || !isNullable(nonterminals[item])) {
                        break;
                    }
                }
            }
            flow.addOwn(head, sets.share(own));
        }
        return flow.solve();
    }

    public int kindCount() {
        return grammar.lexicon().kindCount();
    }

    /** The rules, the helpers and the goals. */
    int headCount() {
        return startsByHead.length;
    }

    /** The goal of the root with this index. */
    int goal(int root) {
        return flat.nonterminalCount() + root;
    }

    public boolean isGoal(int nonterminal) {
        return nonterminal >= flat.nonterminalCount();
    }

    /** The first items of a nonterminal's productions. */
    public int[] startsOf(int nonterminal) {
        return startsByHead[nonterminal];
    }

    /** The first item of a production. */
    public int start(int production) {
        return starts[production];
    }

    public int production(int item) {
        return owners[item];
    }

    public int head(int item) {
        return productions.get(owners[item]).head();
    }

    public Alternative alternative(int item) {
        return productions.get(owners[item]).alternative();
    }

    /** The number of symbols before the dot. */
    public int dot(int item) {
        return item - starts[owners[item]];
    }

    /** The number of symbols after the dot. */
    public int remaining(int item) {
        return starts[owners[item] + 1] - 1 - item;
    }

    public boolean isComplete(int item) {
        return remaining(item) == 0;
    }

    /** The symbol after the dot. */
    public Symbol symbol(int item) {
        return productions.get(owners[item]).symbols().get(dot(item));
    }

    public boolean isBeforeNonterminal(int item) {
        return nonterminals[item] != NONE;
    }

    /** The nonterminal after the dot, or a negative number. */
    public int nonterminal(int item) {
        return nonterminals[item];
    }

    /** The kinds that the terminal after the dot accepts; empty if there is none. */
    public BitSet kinds(int item) {
        return kinds[item];
    }

    /** The kinds that can start what stands after the dot. */
    public BitSet first(int item) {
        return firsts[item];
    }

    /** Whether all that stands after the dot can match nothing. */
    public boolean mayEnd(int item) {
        return shortest[item] == 0;
    }

    /** The fewest tokens that match what stands after the dot. */
    public int shortest(int item) {
        return shortest[item];
    }

    public boolean isNullable(int nonterminal) {
        return yields.length(nonterminal) == 0;
    }
}
