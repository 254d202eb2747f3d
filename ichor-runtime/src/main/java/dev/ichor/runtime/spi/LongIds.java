package dev.ichor.runtime.spi;

import java.util.Arrays;

/** Numbers distinct longs from 0, in the order in which they come. */
final class LongIds {
    private long[] keys = new long[16];

    /** Open addressing. A slot counts only if the id in it is in use and knows that slot, so clearing costs nothing. */
    private int[] slots = new int[32];

    private int[] slotOfId = new int[16];
    private int size;

    int size() {
        return size;
    }

    long key(int id) {
        return keys[id];
    }

    void clear() {
        size = 0;
    }

    /** Returns the id of a key, which is the old size if the key is new. */
    int idOf(long key) {
        if (size == keys.length) {
            grow();
        }
        int mask = slots.length - 1;
        int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> 33) & mask;
        for (; slots[slot] < size && slotOfId[slots[slot]] == slot; slot = (slot + 1) & mask) {
            if (keys[slots[slot]] == key) {
                return slots[slot];
            }
        }
        slots[slot] = size;
        slotOfId[size] = slot;
        keys[size] = key;
        return size++;
    }

    private void grow() {
        int known = size;
        keys = Arrays.copyOf(keys, 2 * known);
        slotOfId = new int[2 * known];
        slots = new int[4 * known];
        size = 0;
        for (int id = 0; id < known; id++) {
            idOf(keys[id]);
        }
    }
}
