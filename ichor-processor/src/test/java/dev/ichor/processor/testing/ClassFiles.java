package dev.ichor.processor.testing;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** Reads the sizes of methods from a class file (JVMS 4). */
public final class ClassFiles {
    /** HotSpot does not compile a method with more bytes of code than this. */
    public static final int LARGEST_COMPILED = 8_000;

    private ClassFiles() {}

    /** Returns the bytes of code of the largest method. */
    public static int largestMethod(byte[] classFile) {
        ByteBuffer in = ByteBuffer.wrap(classFile).position(8);
        int codeName = skipConstants(in);
        skip(in, 6);
        skip(in, 2 * in.getChar());
        largestCode(in, codeName); // The fields have the same layout as the methods.
        return largestCode(in, codeName);
    }

    /** Returns the index of the constant that names the attribute {@code Code}. */
    private static int skipConstants(ByteBuffer in) {
        int codeName = -1;
        for (int i = 1, count = in.getChar(); i < count; i++) {
            switch (in.get()) {
                case 1 -> {
                    byte[] text = new byte[in.getChar()];
                    in.get(text);
                    codeName = new String(text, StandardCharsets.UTF_8).equals("Code") ? i : codeName;
                }
                case 5, 6 -> {
                    skip(in, 8);
                    i++;
                }
                case 7, 8, 16, 19, 20 -> skip(in, 2);
                case 15 -> skip(in, 3);
                default -> skip(in, 4);
            }
        }
        return codeName;
    }

    private static int largestCode(ByteBuffer in, int codeName) {
        int largest = 0;
        for (int members = in.getChar(); members > 0; members--) {
            skip(in, 6);
            for (int attributes = in.getChar(); attributes > 0; attributes--) {
                int name = in.getChar();
                int length = in.getInt();
                largest = Math.max(largest, name == codeName ? in.getInt(in.position() + 4) : 0);
                skip(in, length);
            }
        }
        return largest;
    }

    private static void skip(ByteBuffer in, int bytes) {
        in.position(in.position() + bytes);
    }
}
