package dev.ichor.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ichor.bench.g4.G4Report;
import dev.ichor.it.java.JavaParser;
import dev.ichor.it.python.PythonParser;
import dev.ichor.runtime.Parser;
import java.io.File;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Runs the whole comparison, and prints its tables as Markdown. */
public final class Report {
    private static final List<String> ENGINES = List.of("peg", "lr", "glr");
    private static final List<String> JSON_PARSERS = List.of(
            "Jackson",
            "Jackson, fast doubles",
            "peg",
            "ll",
            "lr",
            "glr",
            "Gson",
            "JavaCC",
            "ANTLR",
            "ANTLR with a tree");
    private static final List<String> JAVA_PARSERS = List.of("javac", "tree", "records", "JavaParser");

    private Report() {}

    /** The arguments are a JDK's {@code src.zip}, and the tables to print, separated by commas. */
    public static void main(String[] args) throws Exception {
        List<String> tables = List.of(args[1].split(",", -1));
        checkJsonValues(List.of("small"));
        if (tables.contains("java") || tables.contains("start")) {
            JavaSources.choose(Path.of(args[0]));
        }
        File runtime = new File(
                Parser.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        System.out.println(
                "JDK " + Runtime.version() + ", " + Runtime.getRuntime().availableProcessors() + " cores; "
                        + runtime.getName() + " has " + runtime.length() + " bytes");
        G4Report g4 = new G4Report(Path.of(System.getProperty("ichor.suites", "")), Path.of(args[0]));
        for (String table : tables) {
            switch (table) {
                case "json" -> json(Documents.NAMES);
                case "real" -> real();
                case "stream" -> stream();
                case "java" -> java();
                case "turtle" -> turtle();
                case "toml" -> toml();
                case "python" -> python();
                case "small" -> small();
                case "start" -> start();
                case "scale" -> scale();
                case "edit" -> edit(Path.of(args[0]));
                case "ll" -> ll();
                case "g4", "g4-start", "g4-build", "g4-worst" -> g4.print(table);
                default -> throw new IllegalArgumentException("no table is called " + table);
            }
        }
    }

    private static void checkJsonValues(List<String> inputs) throws Exception {
        for (String input : inputs) {
            String text = ParseBenchmark.texts(input).get(0);
            Object expected = withDoubles(Contender.named("Jackson").parse(text));
            for (String parser : JSON_PARSERS) {
                if (!expected.equals(withDoubles(Contender.named(parser).parse(text)))) {
                    throw new IllegalStateException(parser + " and Jackson disagree on " + input);
                }
            }
        }
    }

    // Jackson reads whole numbers as integers.
    private static Object withDoubles(Object value) {
        if (value instanceof Map<?, ?> map) {
            Map<Object, Object> copy = new LinkedHashMap<>();
            map.forEach((key, item) -> copy.put(key, withDoubles(item)));
            return copy;
        }
        if (value instanceof List<?> list) {
            return list.stream().map(Report::withDoubles).toList();
        }
        return value instanceof Number number ? (Object) number.doubleValue() : value;
    }

    private static void real() throws Exception {
        Path folder = Path.of(System.getProperty("ichor.isoCodes", ""));
        for (String input : Documents.REAL) {
            Path file = folder.resolve(input + ".json");
            if (!Files.exists(file)) {
                System.out.println(
                        "\nNo table of real JSON, as ichor.isoCodes names no folder that holds " + file.getFileName());
                return;
            }
            Prepared.save(input, List.of(Files.readString(file)));
        }
        json(Documents.REAL);
    }

    private static void stream() throws Exception {
        String text = Documents.named("lines");
        long members = (Long) Contender.named("MappingIterator").parse(text);
        header("JSON Lines | MB/s | Jackson = 1 | allocation");
        Map<String, Speed> speeds = measureEach(List.of("MappingIterator", "runStream"), "lines");
        double jackson = speeds.get("MappingIterator").megabytes();
        speeds.forEach(
                (parser, speed) -> row(parser, speed.megabytes(), speed.megabytes() / jackson, speed.allocation()));
        int times = (int) (5e9 / text.length()) + 1;
        if (FreshJvm.streamInSmallHeap(times) != times * members) {
            throw new IllegalStateException("runStream and Jackson disagree");
        }
        System.out.println("\nrunStream has read 5 GB in a heap of 32 MB");
    }

    private static void json(List<String> inputs) throws Exception {
        checkJsonValues(inputs);
        Map<String, List<Speed>> speeds = new LinkedHashMap<>();
        for (String input : inputs) {
            measureEach(JSON_PARSERS, input)
                    .forEach((parser, speed) -> speeds.computeIfAbsent(parser, key -> new ArrayList<>())
                            .add(speed));
        }
        header("JSON, MB/s | " + String.join(" | ", inputs) + " | mean | Jackson = 1 | allocation");
        double jackson = Speed.geometricMean(speeds.get("Jackson")).megabytes();
        speeds.forEach((parser, each) -> {
            Speed mean = Speed.geometricMean(each);
            List<Double> cells =
                    new ArrayList<>(each.stream().map(Speed::megabytes).toList());
            cells.addAll(List.of(mean.megabytes(), mean.megabytes() / jackson, mean.allocation()));
            row(parser, cells.toArray(Double[]::new));
        });
    }

    private static void java() throws Exception {
        header("Java | MB/s | javac = 1 | allocation | heap growth, KB");
        Map<String, Speed> speeds = measureEach(JAVA_PARSERS, "java");
        for (String parser : JAVA_PARSERS) {
            Speed speed = speeds.get(parser);
            row(
                    parser,
                    speed.megabytes(),
                    speed.megabytes() / speeds.get("javac").megabytes(),
                    speed.allocation(),
                    FreshJvm.heapGrowth(parser, "java") / 1e3);
        }
    }

    /** JSON needs one token of look-ahead. It goes to a tree, as its values come from a pass that all engines share. */
    private static void ll() throws Exception {
        header("JSON to a tree, MB/s | peg | ll | peg = 1");
        for (String input : Documents.NAMES) {
            Map<String, Speed> speeds = measureEach(List.of("peg tree", "ll tree"), input);
            double peg = speeds.get("peg tree").megabytes();
            double ll = speeds.get("ll tree").megabytes();
            row(input, peg, ll, ll / peg);
        }
    }

    private static void turtle() throws Exception {
        Path suite = Path.of(System.getProperty("ichor.suites", ""), "turtle");
        if (!Files.isDirectory(suite)) {
            System.out.println("\nNo table of Turtle, as ichor.suites names no folder that holds its suite");
            return;
        }
        Turtle.prepare(suite);
        List<Speed.Job> jobs = new ArrayList<>();
        Documents.NAMES.forEach(input -> jobs.add(new Speed.Job("JSON tree", input, 1)));
        Turtle.INPUTS.forEach(input -> jobs.add(new Speed.Job("Turtle", input, 1)));
        List<Speed> speeds = Speed.measure(jobs);
        Speed json = Speed.geometricMean(speeds.subList(0, Documents.NAMES.size()));
        header("To a tree, on glr | MB/s | JSON = 1 | allocation");
        row("JSON, mean", json.megabytes(), 1.0, json.allocation());
        for (int i = Documents.NAMES.size(); i < jobs.size(); i++) {
            Speed speed = speeds.get(i);
            row(jobs.get(i).input(), speed.megabytes(), speed.megabytes() / json.megabytes(), speed.allocation());
        }
    }

    private static void toml() throws Exception {
        Path suite = Path.of(System.getProperty("ichor.suites", ""), "toml");
        if (!Files.isDirectory(suite)) {
            System.out.println("\nNo table of TOML, as ichor.suites names no folder that holds its suite");
            return;
        }
        Toml.prepare(suite);
        List<Speed> speeds = Speed.measure(Toml.INPUTS.stream()
                .map(input -> new Speed.Job("TOML", input, 1))
                .toList());
        header("TOML by its ABNF, to a tree | MB/s | first row = 1 | allocation | kept, for each byte");
        for (int i = 0; i < speeds.size(); i++) {
            String input = Toml.INPUTS.get(i);
            Speed speed = speeds.get(i);
            double bytes = Prepared.texts(input).get(0).getBytes(UTF_8).length;
            row(
                    input,
                    speed.megabytes(),
                    speed.megabytes() / speeds.get(0).megabytes(),
                    speed.allocation(),
                    FreshJvm.kept("TOML", input) / bytes);
        }
    }

    private static void python() throws Exception {
        if (System.getProperty(CPython.PROPERTY, "").isEmpty()) {
            System.out.println("\nNo table of Python, as " + CPython.PROPERTY + " names no executable of CPython 3.13");
            return;
        }
        new CPython().prepare();
        header("Python | MB/s | ast.parse = 1");
        Map<String, Speed> speeds =
                measureEach(List.of("ast.parse", "Python tree", "Python records"), CPython.INPUTS.get(0));
        speeds.forEach((parser, speed) -> row(
                parser,
                speed.megabytes(),
                speed.megabytes() / speeds.get("ast.parse").megabytes()));
        header("Ten times as much Python | time | allocation | kept");
        String one = CPython.INPUTS.get(1);
        String ten = CPython.INPUTS.get(2);
        List<Speed> scaled =
                Speed.measure(List.of(new Speed.Job("Python tree", one, 1), new Speed.Job("Python tree", ten, 1)));
        row(
                "Python tree",
                10 * scaled.get(0).megabytes() / scaled.get(1).megabytes(),
                10 * scaled.get(1).allocation() / scaled.get(0).allocation(),
                (double) FreshJvm.kept("Python tree", ten) / FreshJvm.kept("Python tree", one));
    }

    private static void small() throws Exception {
        header("100 bytes of JSON | ns | speed, Gson = 1");
        Map<String, Speed> speeds = measureEach(List.of("Gson", "peg", "lr", "Jackson"), "small");
        speeds.forEach((parser, speed) -> row(
                parser,
                Documents.SMALL.length() * 1e3 / speed.megabytes(),
                speed.megabytes() / speeds.get("Gson").megabytes()));
    }

    private static void start() throws Exception {
        Path json = Files.writeString(Path.of("target", "small.json"), Documents.SMALL);
        List<Path> sources = JavaSources.files().stream()
                .sorted(Comparator.comparingLong(path -> path.toFile().length()))
                .toList();
        header("First parse | ms");
        FreshJvm.firstParse(JSON_PARSERS, json).forEach((parser, millis) -> row("JSON, " + parser, millis));
        FreshJvm.firstParse(JAVA_PARSERS, sources.get(sources.size() / 2))
                .forEach((parser, millis) -> row("Java, " + parser, millis));
    }

    private static void scale() throws Exception {
        header("Scaling | time for ten times the input | allocation for it | speed on two threads");
        List<String> parsers = new ArrayList<>(ENGINES);
        parsers.add("Jackson");
        for (String parser : parsers) {
            List<Speed> speeds = Speed.measure(List.of(
                    new Speed.Job(parser, "records", 1),
                    new Speed.Job(parser, "records*10", 1),
                    new Speed.Job(parser, "records", 2)));
            Speed one = speeds.get(0);
            Speed ten = speeds.get(1);
            Speed two = speeds.get(2);
            row(
                    parser,
                    10 * one.megabytes() / ten.megabytes(),
                    10 * ten.allocation() / one.allocation(),
                    two.megabytes() / one.megabytes());
        }
    }

    private static void edit(Path sourceZip) throws Exception {
        header(Editing.TITLES);
        try (FileSystem zip = FileSystems.newFileSystem(sourceZip)) {
            row("Java", new Editing(new JavaParser(), zip.getPath("/java.base"), ".java").measure());
        }
        Path library = Path.of(System.getProperty("ichor.python", "")).resolveSibling("../lib/python3.13");
        if (Files.isDirectory(library)) {
            row("Python", new Editing(new PythonParser(), library, ".py").measure());
        } else {
            System.out.println("\nNo row of Python, as ichor.python names no CPython 3.13");
        }
    }

    private static Map<String, Speed> measureEach(List<String> parsers, String input) throws Exception {
        Map<String, Speed> speeds = new LinkedHashMap<>();
        List<Speed> measured = Speed.measure(
                parsers.stream().map(parser -> new Speed.Job(parser, input, 1)).toList());
        for (int i = 0; i < parsers.size(); i++) {
            speeds.put(parsers.get(i), measured.get(i));
        }
        return speeds;
    }

    private static void header(String titles) {
        int columns = titles.split("\\|", -1).length;
        System.out.println("\n| " + titles + " |\n|---|" + String.join("", Collections.nCopies(columns - 1, "--:|")));
    }

    private static void row(String title, Double... cells) {
        System.out.println(Arrays.stream(cells)
                .map(cell -> String.format(
                        Locale.ROOT, Math.abs(cell) < 5 ? "%.2f" : Math.abs(cell) < 50 ? "%.1f" : "%.0f", cell))
                .collect(Collectors.joining(" | ", "| " + title + " | ", " |")));
    }
}
