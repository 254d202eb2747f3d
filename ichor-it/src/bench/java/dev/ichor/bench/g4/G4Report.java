package dev.ichor.bench.g4;

import dev.ichor.bench.g4.Trial.Contender;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** Prints the tables on ANTLR's grammars, in Markdown. The property {@code ichor.g4} may list the subjects to keep. */
public final class G4Report {
    private static final int STARTS = 5;

    private final Path suite;
    private final Path sourceZip;
    private final Map<Subject, Path> folders = new HashMap<>();

    private interface Step {
        void run() throws IOException, InterruptedException;
    }

    /** A subject's speeds, in the order of the contenders. */
    private record Row(String name, List<Double> speeds) {
        double gain(Contender peer) {
            return speeds.get(Contender.ICHOR.ordinal()) / speeds.get(peer.ordinal());
        }
    }

    private record Start(double millis, double heapKilobytes) {}

    /** Takes the folder of the public suites, and the JDK's {@code src.zip}. */
    public G4Report(Path suites, Path sourceZip) {
        this.suite = suites.resolve("antlr").toAbsolutePath();
        this.sourceZip = sourceZip;
    }

    /** Prints {@code g4}, {@code g4-start}, {@code g4-build} or {@code g4-worst}. They share the parsers that they build. */
    public void print(String table) throws Exception {
        if (!Files.isDirectory(suite)) {
            line("%nNo table %s, as ichor.suites names no folder that holds ANTLR's grammars", table);
            return;
        }
        switch (table) {
            case "g4" -> printSpeeds();
            case "g4-start" -> printStarts();
            case "g4-build" -> printBuild();
            case "g4-worst" -> printWorst();
            default -> throw new IllegalArgumentException("no table is called " + table);
        }
    }

    private static List<Subject> subjects() {
        String chosen = System.getProperty("ichor.g4", "");
        return Subject.ALL.stream()
                .filter(subject ->
                        chosen.isEmpty() || List.of(chosen.split(",", -1)).contains(subject.name()))
                .toList();
    }

    private Workshop workshop(Subject subject, boolean cold) throws IOException {
        Path folder = Files.createTempDirectory(Files.createDirectories(Path.of("target")), "g4-");
        return new Workshop(subject, suite, folder, cold);
    }

    /** The folder with a subject's parsers and texts. */
    private Path folder(Subject subject) throws Exception {
        if (!folders.containsKey(subject)) {
            Workshop workshop = workshop(subject, false);
            workshop.buildIchor();
            workshop.buildAntlr();
            save(workshop);
        }
        return folders.get(subject);
    }

    private void printBuild() throws Exception {
        Workshop workshop = workshop(Subject.TSQL, true);
        double ichor = seconds(workshop::buildIchor);
        double antlr = seconds(workshop::buildAntlr);
        line("%n| T-SQL, seconds | `check` | generated and compiled | ANTLR's tool and javac | ANTLR = 1 |");
        line("|---|--:|--:|--:|--:|");
        line(
                "| JDK %d | %.1f | %.1f | %.1f | %.2f |",
                Runtime.version().feature(), seconds(workshop::check), ichor, antlr, ichor / antlr);
        save(workshop);
    }

    private static double seconds(Step step) throws IOException, InterruptedException {
        long start = System.nanoTime();
        step.run();
        return (System.nanoTime() - start) / 1e9;
    }

    /** Saves the texts that ANTLR accepts. The suite knows its own, but a grammar may be older than a file of the JDK. */
    private void save(Workshop workshop) throws IOException, ReflectiveOperationException {
        List<String> texts = workshop.subject().texts(suite, sourceZip);
        Function<String, Object> antlr = Contender.TWO_STAGE.load(workshop.folder());
        for (int i = 0; i < texts.size(); i++) {
            try {
                Trial.sink = workshop.subject().equals(Subject.JAVA) ? antlr.apply(texts.get(i)) : null;
                Files.writeString(workshop.folder().resolve((100 + i) + ".txt"), texts.get(i));
            } catch (IllegalArgumentException refused) {
                System.err.println("ANTLR refuses Java text " + i + ", which is left out");
            }
        }
        folders.put(workshop.subject(), workshop.folder());
    }

    /** The contenders take turns. The last run of each also weighs its heap. */
    private static Map<Contender, Start> starts(Path folder) throws IOException, InterruptedException {
        Map<Contender, List<Double>> millis = new EnumMap<>(Contender.class);
        Map<Contender, Start> starts = new EnumMap<>(Contender.class);
        for (int run = 1; run <= STARTS; run++) {
            for (Contender contender : List.of(Contender.ICHOR, Contender.ANTLR)) {
                List<Double> figures = trial(folder, contender, run < STARTS ? "first" : "heap");
                List<Double> own = millis.computeIfAbsent(contender, key -> new ArrayList<>());
                own.add(figures.get(0));
                if (run == STARTS) {
                    starts.put(
                            contender, new Start(own.stream().sorted().toList().get(STARTS / 2), figures.get(1)));
                }
            }
        }
        return starts;
    }

    private static List<Double> trial(Path folder, Contender contender, String what)
            throws IOException, InterruptedException {
        return numbers(
                Workshop.java(contender.options(folder), Trial.class.getName(), List.of(folder.toString(), what)));
    }

    private static List<Double> numbers(String lines) {
        return lines.lines().map(Double::valueOf).toList();
    }

    private void printSpeeds() throws Exception {
        List<Row> rows = new ArrayList<>();
        for (Subject subject : subjects()) {
            List<String> arguments = List.of(folder(subject).toString(), "warm");
            rows.add(new Row(subject.name(), numbers(Workshop.java(Trial.class.getName(), arguments))));
        }
        line(
                "%n| JDK %d: text to a tree, MB/s | Ichor | ANTLR | in two stages | ANTLR = 1 | two stages = 1 |",
                Runtime.version().feature());
        line("|---|--:|--:|--:|--:|--:|");
        for (Row row : rows) {
            line(
                    "| %s | %.2f | %.3f | %.3f | %.1f | %.1f |",
                    row.name(),
                    row.speeds().get(0),
                    row.speeds().get(1),
                    row.speeds().get(2),
                    row.gain(Contender.ANTLR),
                    row.gain(Contender.TWO_STAGE));
        }
        line(
                "| geometric mean | | | | %.1f | %.1f |",
                meanGain(rows, Contender.ANTLR), meanGain(rows, Contender.TWO_STAGE));
    }

    private static double meanGain(List<Row> rows, Contender peer) {
        return Math.exp(rows.stream()
                .mapToDouble(row -> Math.log(row.gain(peer)))
                .average()
                .orElseThrow());
    }

    private void printStarts() throws Exception {
        line("%n| In a fresh JVM | first parse, ms | ANTLR's | ANTLR = 1 | heap kept, KB | ANTLR's |");
        line("|---|--:|--:|--:|--:|--:|");
        double logs = 0;
        for (Subject subject : subjects()) {
            Map<Contender, Start> starts = starts(folder(subject));
            Start ichor = starts.get(Contender.ICHOR);
            Start antlr = starts.get(Contender.ANTLR);
            double share = ichor.millis() / antlr.millis();
            logs += Math.log(share);
            line(
                    "| %s | %.0f | %.0f | %.2f | %.0f | %.0f |",
                    subject.name(),
                    ichor.millis(),
                    antlr.millis(),
                    share,
                    ichor.heapKilobytes(),
                    antlr.heapKilobytes());
        }
        line("| geometric mean | | | %.2f | | |", Math.exp(logs / subjects().size()));
    }

    private void printWorst() throws Exception {
        Path folder = folder(Subject.HTML);
        List<String> options = new ArrayList<>(Contender.ICHOR.options(folder));
        options.add("-Xmx512m");
        line("%n| HTML in 512 MB | unclosed tags | result | seconds |");
        line("|---|--:|---|--:|");
        System.out.print(Workshop.java(options, Trial.class.getName(), List.of(folder.toString(), "worst")));
    }

    private static void line(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
