package dev.ichor.runtime.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Where {@link Doubles} gives a value, it is that of {@link Double#parseDouble}, bit for bit. */
class DoublesTest {
    private static final int TRIALS = Integer.getInteger("ichor.numbers", 20_000);

    private final Random random = new Random(1);

    /** Returns whether it gave a value. */
    private static boolean agrees(String number) {
        double value = Doubles.read("7" + number + "7", 1, number.length() + 1);
        if (!Double.isNaN(value) && Double.compare(value, Double.parseDouble(number)) != 0) {
            throw new AssertionError(number + " was read as " + value);
        }
        return !Double.isNaN(value);
    }

    private static double shareRead(Supplier<String> numbers) {
        int read = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            read += agrees(numbers.get()) ? 1 : 0;
        }
        return (double) read / TRIALS;
    }

    private double anyDouble() {
        return Math.scalb(random.nextDouble() - 0.5, random.nextInt(2_100) - 1_075);
    }

    private String digits(int most) {
        return random.ints(random.nextInt(most + 1), '0', '9' + 1)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }

    @Test
    void onWhatJavaPrints() {
        assertThat(shareRead(() -> Double.toString(anyDouble()))).isGreaterThan(0.95);
    }

    @Test
    void onAnyDigits() {
        assertThat(shareRead(() -> digits(24) + "." + digits(24) + "e" + (random.nextInt(500) - 250)))
                .isGreaterThan(0.95);
        assertThat(shareRead(() -> "0." + "0".repeat(random.nextInt(30)) + digits(20)))
                .isGreaterThan(0.95);
    }

    @Test
    void nearTheMiddleOfTwoDoubles() {
        assertThat(shareRead(() -> {
                    double below =
                            random.nextBoolean() ? anyDouble() : (double) (random.nextLong() >>> random.nextInt(14));
                    BigDecimal middle = new BigDecimal(below)
                            .add(new BigDecimal(Math.nextUp(below)))
                            .divide(BigDecimal.valueOf(2));
                    RoundingMode mode = random.nextBoolean() ? RoundingMode.UP : RoundingMode.DOWN;
                    return middle.round(new MathContext(16 + random.nextInt(8), mode))
                            .toString();
                }))
                .isGreaterThan(0.3);
    }

    @Test
    void atTheEdges() {
        assertThat(List.of("0", "-0", "-0.0", "1.", ".5", "1E+2", "9999999999999999999", "1.7976931348623157e308"))
                .allMatch(DoublesTest::agrees);
        List.of("1.7976931348623159e308", "2.2250738585072011e-308", "4.9e-324", "9007199254740993", "1e23", "0e999")
                .forEach(DoublesTest::agrees);
        assertThat(List.of("", "-", ".", "1e", "1e+", "1..2", "1x", "0x1p3", "e5", "1e5f", "1.5e99999999999"))
                .noneMatch(DoublesTest::agrees);
    }
}
