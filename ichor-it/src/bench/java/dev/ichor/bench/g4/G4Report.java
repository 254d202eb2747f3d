package dev.ichor.bench.g4;

import dev.ichor.bench.g4.Trial.Contender;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Prints the tables on ANTLR's grammars, in Markdown. The property {@code ichor.g4} may list the subjects to keep. */
public final class G4Report {
    private static final int STARTS = 3;

    private interface Step {
        void run() throws IOException, InterruptedException;
    }

    /** A subject's speeds, in the order of the contenders, and Ichor's and ANTLR's starts. */
    private record Row(String name, List<Double> speeds, Start ichor, Start antlr) {
        double gain(Contender peer) {
            return speeds.get(Contender.ICHOR.ordinal()) / speeds.get(peer.ordinal());
        }
    }

    private record Start(double millis, double heapKilobytes) {}

    private G4Report() {}

    /** Takes the folder of the public suites, and the JDK's {@code src.zip}. */
    public static void main(String[] args) throws Exception {
        print(Path.of(args[0]), Path.of(args[1]));
    }

    public static void print(Path suites, Path sourceZip) throws Exception {
        Path suite = suites.resolve("antlr").toAbsolutePath();
        if (!Files.isDirectory(suite)) {
            System.out.println("No table on ANTLR's grammars: " + suite + " does not exist; set ichor.suites");
            return;
        }
        Path scratch = Files.createTempDirectory(Files.createDirectories(Path.of("target")), "g4-");
        String chosen = System.getProperty("ichor.g4", "");
        List<Row> rows = new ArrayList<>();
        for (Subject subject : Subject.ALL) {
            if (chosen.isEmpty() || List.of(chosen.split(",", -1)).contains(subject.name())) {
                Path folder = Files.createDirectory(scratch.resolve(subject.name()));
                build(new Workshop(subject, suite, folder, subject.equals(Subject.TSQL)));
                save(subject.texts(suite, sourceZip), folder);
                rows.add(new Row(
                        subject.name(),
                        trial(folder, "warm"),
                        start(folder, Contender.ICHOR),
                        start(folder, Contender.ANTLR)));
            }
        }
        printSpeeds(rows);
        printStarts(rows);
    }

    private static void build(Workshop workshop) throws IOException, InterruptedException {
        double ichor = seconds(workshop::buildIchor);
        double antlr = seconds(workshop::buildAntlr);
        if (workshop.cold()) {
            line(
                    "%n| %s, seconds | `check` | generated and compiled | ANTLR's tool and javac |",
                    workshop.subject().name());
            line("|---|--:|--:|--:|");
            line(
                    "| JDK %d | %.1f | %.1f | %.1f |",
                    Runtime.version().feature(), seconds(workshop::check), ichor, antlr);
        }
    }

    private static double seconds(Step step) throws IOException, InterruptedException {
        long start = System.nanoTime();
        step.run();
        return (System.nanoTime() - start) / 1e9;
    }

    /** Saves the texts that ANTLR accepts. A grammar may be older than a file of the JDK. */
    private static void save(List<String> texts, Path folder) throws IOException, ReflectiveOperationException {
        Function<String, Object> antlr = Contender.TWO_STAGE.load(folder);
        for (int i = 0; i < texts.size(); i++) {
            try {
                Trial.sink = antlr.apply(texts.get(i));
                Files.writeString(folder.resolve((100 + i) + ".txt"), texts.get(i));
            } catch (IllegalArgumentException refused) {
                System.err.println("ANTLR refuses text " + i + " of " + folder.getFileName() + ", which is left out");
            }
        }
    }

    private static Start start(Path folder, Contender contender) throws IOException, InterruptedException {
        List<Double> weighed = trial(folder, "heap", contender.name());
        List<Double> millis = new ArrayList<>(List.of(weighed.get(0)));
        while (millis.size() < STARTS) {
            millis.addAll(trial(folder, "first", contender.name()));
        }
        return new Start(millis.stream().sorted().toList().get(STARTS / 2), weighed.get(1));
    }

    private static List<Double> trial(Path folder, String... what) throws IOException, InterruptedException {
        List<String> arguments = new ArrayList<>(List.of(folder.toString()));
        arguments.addAll(List.of(what));
        return Workshop.java(Trial.class.getName(), arguments)
                .lines()
                .map(Double::valueOf)
                .toList();
    }

    private static void printSpeeds(List<Row> rows) {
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

    private static void printStarts(List<Row> rows) {
        line("%n| In a fresh JVM | first parse, ms | ANTLR's | ANTLR = 1 | heap kept, KB | ANTLR's |");
        line("|---|--:|--:|--:|--:|--:|");
        for (Row row : rows) {
            line(
                    "| %s | %.0f | %.0f | %.2f | %.0f | %.0f |",
                    row.name(),
                    row.ichor().millis(),
                    row.antlr().millis(),
                    row.ichor().millis() / row.antlr().millis(),
                    row.ichor().heapKilobytes(),
                    row.antlr().heapKilobytes());
        }
    }

    private static void line(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
