package dev.ichor.processor.peg;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Collects the cells of a program, and fills in the addresses of its labels and of its sets, which it puts last. */
public final class Assembler {
    private int[] cells = new int[256];
    private int size;
    private final List<Label> labels = new ArrayList<>();
    private final Map<BitSet, Label> sets = new LinkedHashMap<>();
    private long setWords;

    /** An address that may not be known yet. */
    public static final class Label {
        private final List<Integer> uses = new ArrayList<>();
        private int address;
        private @Nullable Label same;

        private int address() {
            Label label = this;
            while (label.same != null) {
                label = label.same;
            }
            return label.address;
        }
    }

    public Label label() {
        Label label = new Label();
        labels.add(label);
        return label;
    }

    public void place(Label label) {
        label.address = size;
    }

    /** Gives a label the address of another, which may not be placed yet. */
    public void alias(Label label, Label same) {
        label.same = same;
    }

    /** The cells so far, without the sets. */
    public int size() {
        return size;
    }

    public Assembler add(int... values) {
        if (size + values.length > cells.length) {
            cells = Arrays.copyOf(cells, 2 * (size + values.length));
        }
        System.arraycopy(values, 0, cells, size, values.length);
        size += values.length;
        return this;
    }

    public Assembler add(Label label) {
        label.uses.add(size);
        return add(0);
    }

    /** Adds the address of a set, which the caller may not change any more. */
    public Assembler add(BitSet set) {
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

    public int[] link() {
        sets.forEach((set, label) -> {
            int first = firstWord(set);
            int[] words = new int[wordCount(set)];
            set.stream().forEach(kind -> words[kind / Integer.SIZE - first] |= 1 << kind);
            place(label);
            add(first, words.length).add(words);
        });
        for (Label label : labels) {
            label.uses.forEach(use -> cells[use] = label.address());
        }
        return Arrays.copyOf(cells, size);
    }
}
