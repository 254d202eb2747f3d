package dev.ichor.bench.g4;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/**
 * One measurement in a JVM of its own, which prints a number on each line. JMH cannot take these: the parsers do not exist
 * until the benchmark runs, and its own classes would be in a first parse and in the heap.
 */
final class Trial {
    /** Each has its own class loader, so that ANTLR's two modes do not share their caches. */
    enum Contender {
        ICHOR("ichor", "p.Driver"),
        ANTLR("antlr", "p.Driver"),
        TWO_STAGE("antlr", "p.Driver$TwoStage");

        private final String classes;
        private final String driver;

        Contender(String classes, String driver) {
            this.classes = classes;
            this.driver = driver;
        }

        @SuppressWarnings("unchecked") // Workshop writes every driver as this function.
        Function<String, Object> load(Path folder) throws IOException, ReflectiveOperationException {
            ClassLoader loader = new URLClassLoader(
                    new URL[] {folder.resolve(classes).toUri().toURL()});
            return (Function<String, Object>)
                    loader.loadClass(driver).getConstructor().newInstance();
        }
    }

    private static final long TURN_NANOS = 100_000_000;
    private static final long WARM_UP_NANOS = 9_000_000_000L;
    private static final int ROUNDS = 9;

    /** Keeps the JIT from dropping a parse. */
    static volatile Object sink;

    private Trial() {}

    /** Takes a subject's folder, and then "warm", or "first" or "heap" and a contender. */
    public static void main(String[] args) throws Exception {
        Path folder = Path.of(args[0]);
        List<String> texts = new ArrayList<>();
        for (Path file : Workshop.files(folder, ".txt")) {
            texts.add(Files.readString(file));
        }
        if (args[1].equals("warm")) {
            warm(folder, texts);
        } else {
            first(Contender.valueOf(args[2]), folder, texts, args[1].equals("heap"));
        }
    }

    /** The median MB/s of each contender. They take turns, so that a change in the machine's speed meets all alike. */
    private static void warm(Path folder, List<String> texts) throws Exception {
        List<Function<String, Object>> parsers = new ArrayList<>();
        for (Contender contender : Contender.values()) {
            parsers.add(contender.load(folder));
        }
        // The first pass fills ANTLR's caches, which must not use up the time that the JIT needs.
        parsers.forEach(parser -> turn(parser, texts));
        long[] spent = new long[parsers.size()];
        while (Arrays.stream(spent).sum() < WARM_UP_NANOS) {
            int least = 0;
            for (int i = 1; i < spent.length; i++) {
                least = spent[i] < spent[least] ? i : least;
            }
            long start = System.nanoTime();
            turn(parsers.get(least), texts);
            spent[least] += System.nanoTime() - start;
        }
        double[][] speeds = new double[parsers.size()][ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            for (int i = 0; i < parsers.size(); i++) {
                speeds[i][round] = turn(parsers.get(i), texts);
            }
        }
        for (double[] own : speeds) {
            Arrays.sort(own);
            System.out.println(own[ROUNDS / 2]);
        }
    }

    /** Parses all texts, as often as fills a turn. */
    private static double turn(Function<String, Object> parser, List<String> texts) {
        long characters = 0;
        long start = System.nanoTime();
        do {
            for (String text : texts) {
                sink = parser.apply(text);
                characters += text.length();
            }
        } while (System.nanoTime() - start < TURN_NANOS);
        return 1e3 * characters / (System.nanoTime() - start);
    }

    /**
     * The milliseconds from before the parser is loaded to the end of a parse of the text of median size; and if asked,
     * the kilobytes by which the live heap then grows over all texts.
     */
    private static void first(Contender contender, Path folder, List<String> texts, boolean weigh) throws Exception {
        String text = texts.stream()
                .sorted(Comparator.comparingInt(String::length))
                .toList()
                .get(texts.size() / 2);
        // A missing class makes the loader open every jar, which is no part of a parse.
        sink = Trial.class.getResource("absent");
        long start = System.nanoTime();
        Function<String, Object> parser = contender.load(folder);
        sink = parser.apply(text);
        System.out.println((System.nanoTime() - start) / 1e6);
        if (weigh) {
            liveHeap();
            long before = liveHeap();
            for (String each : texts) {
                sink = parser.apply(each);
            }
            System.out.println((liveHeap() - before) / 1e3);
            Reference.reachabilityFence(parser);
            Reference.reachabilityFence(texts);
        }
    }

    private static long liveHeap() {
        sink = null;
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
