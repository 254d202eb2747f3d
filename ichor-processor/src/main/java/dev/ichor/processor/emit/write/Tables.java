package dev.ichor.processor.emit.write;

import com.palantir.javapoet.CodeBlock;
import dev.ichor.runtime.spi.Packed;
import java.util.ArrayList;
import java.util.List;

/** Writes tables as the string constants that {@link Packed} reads, and which it describes. */
public final class Tables {
    private static final int LINE = 96;

    /** A character takes at most three bytes of a constant's 65,534. */
    private static final int CHUNK = 200 * LINE;

    private Tables() {}

    /** An expression of the type {@code int[]}. */
    public static CodeBlock ints(int[] table) {
        StringBuilder packed = new StringBuilder();
        pack(table.length, packed);
        for (int number : table) {
            pack(number, packed);
        }
        return call("ints", packed.toString());
    }

    /** An expression of the type {@code String[]}. */
    public static CodeBlock strings(List<String> table) {
        StringBuilder packed = new StringBuilder();
        pack(table.size(), packed);
        for (String item : table) {
            pack(item.length(), packed);
            packed.append(item);
        }
        return call("strings", packed.toString());
    }

    private static void pack(int number, StringBuilder packed) {
        int bits = (number << 1) ^ (number >> 31);
        for (; (bits & ~31) != 0; bits >>>= 5) {
            packed.append((char) (']' + (bits & 31)));
        }
        packed.append((char) ('(' + bits));
    }

    private static CodeBlock call(String method, String packed) {
        CodeBlock chunks = cut(packed, CHUNK).stream()
                .map(chunk -> cut(chunk, LINE).stream()
                        .map(line -> CodeBlock.of("$L", Escapes.quoted(line)))
                        .collect(CodeBlock.joining("\n+ ")))
                .collect(CodeBlock.joining(",\n"));
        return CodeBlock.of("$T.$L($>$>\n$L$<$<)", Packed.class, method, chunks);
    }

    private static List<String> cut(String text, int length) {
        List<String> pieces = new ArrayList<>();
        for (int start = 0; start < text.length(); start += length) {
            pieces.add(text.substring(start, Math.min(text.length(), start + length)));
        }
        return pieces;
    }
}
