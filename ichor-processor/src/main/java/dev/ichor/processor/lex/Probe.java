package dev.ichor.processor.lex;

import dev.ichor.processor.automaton.Dfa;
import dev.ichor.processor.grammar.chars.CodePointSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Works out what a scan does on text that starts with a word, in any of its spellings and whatever follows it. */
final class Probe {
    /** It never matches. */
    static final int FAILS = -1;

    /** It depends on the spelling or on what follows, or is too hard to tell. */
    static final int UNKNOWN = -2;

    private static final int MOST_STEPS = 2000;

    private final Parts parts;
    private final List<CodePointSet> word;
    private int steps;

    private Probe(Parts parts, List<CodePointSet> word) {
        this.parts = parts;
        this.word = word;
    }

    /** Returns how many of the word's code points the scan is sure to match; if all, then perhaps more. */
    static int run(Parts parts, Scan scan, List<CodePointSet> word) {
        return new Probe(parts, word).after(scan, 0);
    }

    private int after(Scan scan, int at) {
        if (at < 0) {
            return at;
        } else if (at == word.size()) {
            return scan.alwaysMatches() ? at : UNKNOWN;
        } else if (++steps > MOST_STEPS) {
            return UNKNOWN;
        } else if (scan instanceof Scan.One one) {
            return one(one.set(), at);
        } else if (scan instanceof Scan.Run run) {
            return loop(new Scan.Loop(new Scan.One(run.set()), 0, Integer.MAX_VALUE), at);
        } else if (scan instanceof Scan.Text text) {
            return sequence(
                    text.text()
                            .codePoints()
                            .<Scan>mapToObj(c -> new Scan.One(CodePointSet.of(c)))
                            .toList(),
                    at);
        } else if (scan instanceof Scan.Longest longest) {
            return longest(longest.dfa(), at);
        } else if (scan instanceof Scan.Sequence) {
            return sequence(scan.parts(), at);
        } else if (scan instanceof Scan.Choice) {
            return choice(scan.parts(), at);
        } else if (scan instanceof Scan.Loop loop) {
            return loop(loop, at);
        } else if (scan instanceof Scan.Ahead ahead) {
            int end = after(ahead.body(), at);
            return end == UNKNOWN ? UNKNOWN : (end == FAILS) == ahead.negated() ? at : FAILS;
        } else if (scan instanceof Scan.Call call && !parts.get(call.part()).guarded()) {
            return after(parts.get(call.part()).body(), at);
        }
        return one(parts.start(scan).possible(), at) == FAILS ? FAILS : UNKNOWN;
    }

    private int one(CodePointSet set, int at) {
        boolean some = false;
        boolean all = true;
        for (CodePointSet.Range range : word.get(at).ranges()) {
            for (int c = range.first(); c <= range.last(); c++) {
                some |= set.contains(c);
                all &= set.contains(c);
            }
        }
        return all ? at + 1 : some ? UNKNOWN : FAILS;
    }

    /** Follows every spelling of the word at once. */
    private int longest(Dfa dfa, int start) {
        Set<Integer> states = Set.of(dfa.start(0));
        boolean mayMatch = dfa.mayBeEmpty(0);
        for (CodePointSet step : word.subList(start, word.size())) {
            Set<Integer> next = new HashSet<>();
            for (CodePointSet.Range range : step.ranges()) {
                for (int c = range.first(); c <= range.last(); c++) {
                    for (int state : states) {
                        next.add(dfa.after(state, c));
                    }
                }
            }
            states = next;
            mayMatch |= states.stream().anyMatch(state -> dfa.winner(state) != Dfa.NONE);
        }
        if (states.stream().allMatch(state -> dfa.winner(state) != Dfa.NONE)) {
            return word.size();
        }
        return !mayMatch && states.equals(Set.of(Dfa.DEAD)) ? FAILS : UNKNOWN;
    }

    private int sequence(List<Scan> items, int start) {
        int at = start;
        for (Scan item : items) {
            at = after(item, at);
        }
        return at;
    }

    private int choice(List<Scan> options, int at) {
        for (Scan option : options) {
            int end = after(option, at);
            if (end != FAILS) {
                return end;
            }
        }
        return FAILS;
    }

    private int loop(Scan.Loop loop, int start) {
        int at = start;
        for (int round = 0; round < loop.max(); round++) {
            if (at == word.size() && round >= loop.min()) {
                break;
            }
            int end = after(loop.body(), at);
            if (end < 0) {
                return end == FAILS && round >= loop.min() ? at : end;
            } else if (end == at) {
                break;
            }
            at = end;
        }
        return at;
    }
}
