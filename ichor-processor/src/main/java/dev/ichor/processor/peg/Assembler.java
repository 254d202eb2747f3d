package dev.ichor.processor.peg;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Collects the cells of a program, and fills in the addresses of its labels and of its sets, which it puts last. */
final class Assembler {
    private int[] cells = new int[256];
    private int size;
    private final List<Label> labels = new ArrayList<>();
    private final Map<BitSet, Label> sets = new LinkedHashMap<>();
    private long setWords;

    /** An address that may not be known yet. */
    static final class Label {
        private final List<Integer> uses = new ArrayList<>();
        private int address;
    }

    Label label() {
        Label label = new Label();
        labels.add(label);
        return label;
    }

    void place(Label label) {
        label.address = size;
    }

    Assembler add(int... values) {
        if (size + values.length > cells.length) {
            cells = Arrays.copyOf(cells, 2 * (size + values.length));
        }
        System.arraycopy(values, 0, cells, size, values.length);
        size += values.length;
        return this;
    }

    Assembler add(Label label) {
        label.uses.add(size);
        return add(0);
    }

    /** Adds the address of a set, which the caller may not change any more. */
    Assembler add(BitSet set) {
        return add(sets.computeIfAbsent(set, added -> {
            setWords += wordCount(added);
            return label();
        }));
    }

    /** The cells that the sets take so far. */
    long setWords() {
        return setWords;
    }

    static int wordCount(BitSet set) {
        return set.isEmpty() ? 0 : (set.length() - 1) / Integer.SIZE - firstWord(set) + 1;
    }

    private static int firstWord(BitSet set) {
        return Math.max(set.nextSetBit(0), 0) / Integer.SIZE;
    }

    int[] link() {
        sets.forEach((set, label) -> {
            int first = firstWord(set);
            int[] words = new int[wordCount(set)];
            set.stream().forEach(kind -> words[kind / Integer.SIZE - first] |= 1 << kind);
            place(label);
            add(first, words.length).add(words);
        });
        for (Label label : labels) {
            label.uses.forEach(use -> cells[use] = label.address);
        }
        return Arrays.copyOf(cells, size);
    }
}
