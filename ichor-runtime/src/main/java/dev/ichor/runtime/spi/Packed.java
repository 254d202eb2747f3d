package dev.ichor.runtime.spi;

/**
 * Reads tables from string constants, which a class file holds far more compactly than array initialisers.
 *
 * <p>A table is its length and then its items, cut anywhere into chunks. A number is zigzag-coded and written five
 * bits to a character, low bits first: from {@code ]} for each group but the last, and from {@code (} for that one. A
 * string is its length and then its characters.
 */
public final class Packed {
    private final String text;
    private int next;

    private Packed(String[] chunks) {
        text = chunks.length == 1 ? chunks[0] : String.join("", chunks);
    }

    /** Unpacks a table of numbers. */
    public static int[] ints(String... chunks) {
        Packed packed = new Packed(chunks);
        int[] table = new int[packed.number()];
        for (int i = 0; i < table.length; i++) {
            table[i] = packed.number();
        }
        return table;
    }

    /** Unpacks a table of strings. */
    public static String[] strings(String... chunks) {
        Packed packed = new Packed(chunks);
        String[] table = new String[packed.number()];
        for (int i = 0; i < table.length; i++) {
            int length = packed.number();
            table[i] = packed.text.substring(packed.next, packed.next + length);
            packed.next += length;
        }
        return table;
    }

    private int number() {
        int bits = 0;
        int shift = 0;
        char c;
        while ((c = text.charAt(next++)) >= ']') {
            bits |= (c - ']') << shift;
            shift += 5;
        }
        bits |= (c - '(') << shift;
        return (bits >>> 1) ^ -(bits & 1);
    }
}
