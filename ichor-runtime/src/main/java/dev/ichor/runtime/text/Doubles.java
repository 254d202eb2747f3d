package dev.ichor.runtime.text;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * Reads plain decimal numbers in place, by the method of Eisel and Lemire ("Number Parsing at a Gigabyte per Second",
 * 2021). It gives the correctly rounded double or gives up, so a caller falls back on {@link Double#parseDouble}.
 */
public final class Doubles {
    /** So many digits always fit 64 bits without a sign. */
    private static final int MOST_DIGITS = 19;

    private static final int LEAST_EXPONENT = -342;
    private static final int GREATEST_EXPONENT = 308;

    /** The powers of ten that a double holds exactly. */
    private static final double[] EXACT = {
        1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19,
        1e20, 1e21, 1e22
    };

    /** Worked out when first needed, as a table would add 10 KB to the jar. Threads may race to store equal values. */
    private static final @Nullable Power[] POWERS = new Power[GREATEST_EXPONENT - LEAST_EXPONENT + 1];

    /** The first 128 bits of a power of ten, rounded down, and the exponent of two at which the first stands. */
    private record Power(long high, long low, int scale) {}

    private Doubles() {}

    /** Returns the value of a range of text like {@code -12.5e3}, or NaN for any other form and for a few rare values. */
    public static double read(String text, int start, int end) {
        boolean negative = start < end && text.charAt(start) == '-';
        int first = negative ? start + 1 : start;
        int point = -1;
        long digits = 0;
        int at = first;
        for (; at < end; at++) {
            char digit = (char) (text.charAt(at) - '0');
            if (digit <= 9) {
                digits = 10 * digits + digit;
            } else if (digit == (char) ('.' - '0') && point < 0) {
                point = at;
            } else {
                break;
            }
        }
        int count = at - first - (point < 0 ? 0 : 1);
        int exponent = (point < 0 ? 0 : point + 1 - at) + (at == end ? 0 : exponent(text, at, end));
        if (count == 0) {
            return Double.NaN;
        }
        double value = count <= MOST_DIGITS ? scaled(digits, exponent) : ofManyDigits(text, first, at, exponent);
        return negative ? -value : value;
    }

    /** The exponent that ends a number, or one that is far too large if the text is none. */
    private static int exponent(String text, int start, int end) {
        int none = Integer.MAX_VALUE;
        int sign = start + 1 < end ? text.charAt(start + 1) : 0;
        int first = sign == '-' || sign == '+' ? start + 2 : start + 1;
        if ((text.charAt(start) | ' ') != 'e' || first >= end || end - first > 4) {
            return none;
        }
        int exponent = 0;
        for (int at = first; at < end; at++) {
            char digit = (char) (text.charAt(at) - '0');
            if (digit > 9) {
                return none;
            }
            exponent = 10 * exponent + digit;
        }
        return sign == '-' ? -exponent : exponent;
    }

    /** The first digits settle the value, unless a rounding boundary lies among those that are left out. */
    private static double ofManyDigits(String text, int start, int end, int exponent) {
        long digits = 0;
        int taken = 0;
        long scale = exponent;
        for (int at = start; at < end; at++) {
            char c = text.charAt(at);
            if (c != '.' && taken == MOST_DIGITS) {
                scale++;
            } else if (c != '.') {
                digits = 10 * digits + (c - '0');
                taken += digits == 0 ? 0 : 1;
            }
        }
        double value = scaled(digits, scale);
        return scale == exponent || value == scaled(digits + 1, scale) ? value : Double.NaN;
    }

    /** Unsigned digits times a power of ten, or NaN. */
    private static double scaled(long digits, long exponent) {
        if (digits >>> 53 == 0 && Math.abs(exponent) < EXACT.length) {
            // Both operands are exact, so the one rounding is the right one.
            return exponent < 0 ? digits / EXACT[(int) -exponent] : digits * EXACT[(int) exponent];
        }
        boolean inRange = digits != 0 && exponent >= LEAST_EXPONENT && exponent <= GREATEST_EXPONENT;
        return inRange ? rounded(digits, power((int) exponent)) : Double.NaN;
    }

    private static double rounded(long digits, Power power) {
        int shift = Long.numberOfLeadingZeros(digits);
        long factor = digits << shift;
        // The true product lies less than two units of "low" above this one.
        long carried = highProduct(factor, power.low());
        long low = factor * power.high() + carried;
        long high = highProduct(factor, power.high()) + (Long.compareUnsigned(low, carried) < 0 ? 1 : 0);

        int spare = high < 0 ? 11 : 10;
        long half = 1L << (spare - 1);
        long rest = high & (2 * half - 1);
        boolean mayBeTie = (rest == half && low == 0) || (rest == half - 1 && low == -1);
        int binary = power.scale() - shift + spare + 53 + Double.MAX_EXPONENT;
        if (mayBeTie || binary <= 0 || binary > 2 * Double.MAX_EXPONENT) {
            return Double.NaN;
        }
        // The leading bit of the significand adds one to the exponent's field, and rounding up may carry into it.
        return Double.longBitsToDouble(((binary - 1L) << 52) + (high >>> spare) + (rest >= half ? 1 : 0));
    }

    private static long highProduct(long a, long b) {
        return Math.multiplyHigh(a, b) + (a >> 63 & b) + (b >> 63 & a);
    }

    private static Power power(int exponent) {
        Power power = POWERS[exponent - LEAST_EXPONENT];
        if (power == null) {
            BigInteger ten = BigInteger.TEN.pow(Math.abs(exponent));
            int length = ten.bitLength();
            BigInteger bits = exponent >= 0
                    ? ten.shiftLeft(128 - length)
                    : BigInteger.ONE.shiftLeft(length + 127).divide(ten);
            power = new Power(bits.shiftRight(64).longValue(), bits.longValue(), exponent >= 0 ? length - 1 : -length);
            POWERS[exponent - LEAST_EXPONENT] = power;
        }
        return power;
    }
}
