package dev.ichor.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The measures that JMH cannot take, as its own classes and heap would be in them. Each runs in a JVM of its own. */
final class FreshJvm {
    private static final int STARTS = 9;

    private FreshJvm() {}

    /** For each parser, the median milliseconds from before it is made to the end of its first parse. They take turns. */
    static Map<String, Double> firstParse(List<String> parsers, Path file) throws IOException, InterruptedException {
        Map<String, List<Long>> nanos = new LinkedHashMap<>();
        for (int i = 0; i < STARTS; i++) {
            for (String parser : parsers) {
                nanos.computeIfAbsent(parser, key -> new ArrayList<>()).add(run("first", parser, file.toString()));
            }
        }
        Map<String, Double> medians = new LinkedHashMap<>();
        nanos.forEach((parser, all) ->
                medians.put(parser, all.stream().sorted().toList().get(STARTS / 2) / 1e6));
        return medians;
    }

    /** The bytes by which the live heap grows from after a parser's first text to after all those of an input. */
    static long heapGrowth(String parser, String input) throws IOException, InterruptedException {
        return run("heap", parser, input);
    }

    /** The bytes of heap that the result of a parse keeps alive, beyond its text. */
    static long kept(String parser, String input) throws IOException, InterruptedException {
        return run("kept", parser, input);
    }

    /** The result of {@link JsonLines#readRepeated} in a heap of 32 MB. */
    static long streamInSmallHeap(int times) throws IOException, InterruptedException {
        return run("stream", Integer.toString(times));
    }

    private static long run(String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        // These options turn off the JDK's archived module graph, which would slow the start of the other parsers.
        if (arguments[1].equals("javac")) {
            command.addAll(JavacParser.JVM_OPTIONS);
        }
        if (arguments[0].equals("stream")) {
            command.add("-Xmx32m");
        }
        // The usual collector counts a large array in whole regions.
        if (arguments[0].equals("kept")) {
            command.addAll(List.of("-XX:+UseSerialGC", "-XX:MarkSweepDeadRatio=0"));
        }
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), FreshJvm.class.getName()));
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException("the JVM failed on " + List.of(arguments));
        }
        return Long.parseLong(output.strip());
    }

    public static void main(String[] args) throws Exception {
        System.out.println(
                switch (args[0]) {
                    case "first" -> timeFirst(args[1], Path.of(args[2]));
                    case "kept" -> weighResult(args[1], args[2]);
                    case "stream" -> JsonLines.readRepeated(Integer.parseInt(args[1]));
                    default -> weigh(args[1], args[2]);
                });
    }

    private static long timeFirst(String parser, Path file) throws Exception {
        String text = Files.readString(file);
        // A missing class makes the loader open every jar, which would else be billed to whichever parser stands last.
        var unused = FreshJvm.class.getResource("absent");
        long start = System.nanoTime();
        Contender.named(parser).parse(text);
        return System.nanoTime() - start;
    }

    private static long weigh(String parser, String input) throws Exception {
        List<String> texts = ParseBenchmark.texts(input);
        Contender contender = Contender.named(parser);
        contender.parse(texts.get(0));
        liveHeap();
        long before = liveHeap();
        for (String text : texts) {
            contender.parse(text);
        }
        try {
            return liveHeap() - before;
        } finally {
            Reference.reachabilityFence(contender);
            Reference.reachabilityFence(texts);
        }
    }

    private static long weighResult(String parser, String input) throws Exception {
        String text = ParseBenchmark.texts(input).get(0);
        Contender contender = Contender.named(parser);
        contender.parse(text);
        liveHeap();
        long before = liveHeap();
        Object result = contender.parse(text);
        try {
            return liveHeap() - before;
        } finally {
            Reference.reachabilityFence(result);
            Reference.reachabilityFence(text);
        }
    }

    private static long liveHeap() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
