package dev.ichor.bench.g4;

import dev.ichor.runtime.ParseException;
import java.io.File;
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
import java.util.Locale;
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

        Function<String, Object> load(Path folder) throws IOException, ReflectiveOperationException {
            URL[] path = {folder.resolve(classes).toUri().toURL()};
            return make(new URLClassLoader(path).loadClass(driver));
        }

        /** The options of a JVM that has this contender on its class path, as an application would. */
        List<String> options(Path folder) {
            return List.of("-cp", folder.resolve(classes) + File.pathSeparator + Workshop.CLASS_PATH);
        }
    }

    private static final long TURN_NANOS = 100_000_000;
    private static final long WARM_UP_NANOS = 7_500_000_000L;

    /** A contender that needs seconds for one pass gets fewer rounds. */
    private static final long MOST_MEASURED_NANOS = 2_000_000_000L;

    private static final int ROUNDS = 9;

    /** Keeps the JIT from dropping a parse. */
    static volatile Object sink;

    private Trial() {}

    /** Takes a subject's folder, and then "warm", or for the contender on the class path "first", "heap" or "worst". */
    public static void main(String[] args) throws Exception {
        Path folder = Path.of(args[0]);
        List<String> texts = new ArrayList<>();
        for (Path file : Workshop.files(folder, ".txt")) {
            texts.add(Files.readString(file));
        }
        switch (args[1]) {
            case "warm" -> warm(folder, texts);
            case "worst" -> worst();
            default -> first(texts, args[1].equals("heap"));
        }
    }

    @SuppressWarnings("unchecked") // Workshop writes every driver as this function.
    private static Function<String, Object> make(Class<?> driver) throws ReflectiveOperationException {
        return (Function<String, Object>) driver.getConstructor().newInstance();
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
        while (Arrays.stream(spent).min().orElseThrow() < WARM_UP_NANOS / spent.length) {
            int least = 0;
            for (int i = 1; i < spent.length; i++) {
                least = spent[i] < spent[least] ? i : least;
            }
            long start = System.nanoTime();
            turn(parsers.get(least), texts);
            spent[least] += System.nanoTime() - start;
        }
        List<List<Double>> speeds =
                parsers.stream().<List<Double>>map(parser -> new ArrayList<>()).toList();
        Arrays.fill(spent, 0);
        for (int round = 0; round < ROUNDS; round++) {
            for (int i = 0; i < parsers.size(); i++) {
                if (spent[i] < MOST_MEASURED_NANOS) {
                    long start = System.nanoTime();
                    speeds.get(i).add(turn(parsers.get(i), texts));
                    spent[i] += System.nanoTime() - start;
                }
            }
        }
        speeds.forEach(own -> System.out.println(own.stream().sorted().toList().get(own.size() / 2)));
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
    private static void first(List<String> texts, boolean weigh) throws Exception {
        String text = texts.stream()
                .sorted(Comparator.comparingInt(String::length))
                .toList()
                .get(texts.size() / 2);
        // A missing class makes the loader open every jar, which is no part of a parse.
        sink = Trial.class.getResource("absent");
        long start = System.nanoTime();
        Function<String, Object> parser = make(Class.forName("p.Driver"));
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

    /** Prints a row for each page. In ANTLR's grammar of HTML, any tag may be closed by any later end tag, or by none. */
    private static void worst() throws ReflectiveOperationException {
        Function<String, Object> parser = make(Class.forName("p.Driver"));
        for (String item : List.of("<p>text", "<div><b>text</b><br></div>")) {
            for (int tags : new int[] {500, 5000}) {
                String result = "a tree";
                long start = System.nanoTime();
                try {
                    sink = parser.apply("<html><body>" + item.repeat(tags) + "</body></html>");
                } catch (ParseException e) {
                    result = e.error().kind().name();
                }
                double seconds = (System.nanoTime() - start) / 1e9;
                System.out.printf(Locale.ROOT, "| `%s` | %d | %s | %.1f |%n", item, tags, result, seconds);
            }
        }
    }

    private static long liveHeap() {
        sink = null;
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
