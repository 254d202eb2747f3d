package dev.ichor.bench.g4;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.antlr.v4.Tool;

/**
 * Builds a subject's parsers, each with a class {@code p.Driver} that turns a text into a tree and throws at an error.
 *
 * @param folder gets {@code ichor} and {@code antlr} with the classes
 * @param cold whether each tool runs in a JVM of its own, so that its time is that of a build
 */
record Workshop(Subject subject, Path suite, Path folder, boolean cold) {
    static final String CLASS_PATH = System.getProperty("java.class.path");

    private static final String ICHOR_DRIVER = """
            package p;

            public class Driver implements java.util.function.Function<String, Object> {
                @SuppressWarnings("ichor:ignored-code")
                @dev.ichor.annotations.Grammar(file = "%s", root = "%s")
                interface Subject {}

                private final SubjectParser parser = new SubjectParser();

                public Object apply(String text) {
                    return parser.parse(text);
                }
            }
            """;

    /** The two stages are those that ANTLR's authors recommend for speed. */
    private static final String ANTLR_DRIVER = """
            package p;

            import org.antlr.v4.runtime.*;
            import org.antlr.v4.runtime.atn.PredictionMode;

            public class Driver implements java.util.function.Function<String, Object> {
                public static class TwoStage extends Driver {
                    Object tree(%1$sParser parser) {
                        parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
                        parser.setErrorHandler(new BailErrorStrategy());
                        try {
                            return super.tree(parser);
                        } catch (org.antlr.v4.runtime.misc.ParseCancellationException e) {
                            parser.reset();
                            parser.getInterpreter().setPredictionMode(PredictionMode.LL);
                            parser.setErrorHandler(new DefaultErrorStrategy());
                            return super.tree(parser);
                        }
                    }
                }

                public Object apply(String text) {
                    var parser = new %1$sParser(new CommonTokenStream(new %1$sLexer(CharStreams.fromString(text))));
                    parser.removeErrorListeners();
                    Object tree = tree(parser);
                    if (parser.getNumberOfSyntaxErrors() > 0) {
                        throw new IllegalArgumentException("ANTLR refuses the text");
                    }
                    return tree;
                }

                Object tree(%1$sParser parser) {
                    return parser.%2$s();
                }
            }
            """;

    /** The predicates of the Java grammar, which Ichor takes as true too. */
    private static final String JAVA_BASE = """
            package p;

            abstract class JavaParserBase extends org.antlr.v4.runtime.Parser {
                JavaParserBase(org.antlr.v4.runtime.TokenStream input) { super(input); }
                boolean IsNotIdentifierAssign() { return true; }
                boolean DoLastRecordComponent() { return true; }
            }
            """;

    void buildIchor() throws IOException, InterruptedException {
        Path sources = Files.createDirectories(folder.resolve("ichor/p"));
        for (Path grammar : files(grammar().getParent(), ".g4")) {
            Files.copy(grammar, sources.resolve(grammar.getFileName()));
        }
        Files.writeString(
                sources.resolve("Driver.java"), ICHOR_DRIVER.formatted(grammar().getFileName(), subject.root()));
        compile(sources, "-processor", "dev.ichor.processor.IchorProcessor");
    }

    void buildAntlr() throws IOException, InterruptedException {
        Path sources = Files.createDirectories(folder.resolve("antlr/p"));
        List<String> arguments = new ArrayList<>(
                List.of("-package", "p", "-encoding", "UTF-8", "-Xexact-output-dir", "-o", sources.toString()));
        files(grammar().getParent(), ".g4").forEach(grammar -> arguments.add(grammar.toString()));
        if (cold) {
            java(Tool.class.getName(), arguments);
        } else {
            new Tool(arguments.toArray(String[]::new)).processGrammarsOnCommandLine();
        }
        Files.writeString(sources.resolve("Driver.java"), ANTLR_DRIVER.formatted(subject.stem(), subject.root()));
        if (subject.equals(Subject.JAVA)) {
            Files.writeString(sources.resolve("JavaParserBase.java"), JAVA_BASE);
        }
        compile(sources, "-proc:none");
    }

    void check() throws IOException, InterruptedException {
        java("dev.ichor.processor.cli.Main", List.of("check", grammar().toString()));
    }

    private Path grammar() {
        return suite.resolve(subject.file());
    }

    private void compile(Path sources, String... options) throws IOException, InterruptedException {
        List<String> arguments = new ArrayList<>(List.of(options));
        arguments.addAll(List.of(
                "-encoding",
                "UTF-8",
                "-cp",
                CLASS_PATH,
                "-d",
                sources.getParent().toString()));
        files(sources, ".java").forEach(file -> arguments.add(file.toString()));
        if (cold) {
            java("com.sun.tools.javac.Main", arguments);
        } else if (ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)) != 0) {
            throw new IOException("javac failed in " + sources);
        }
    }

    static List<Path> files(Path folder, String extension) throws IOException {
        try (Stream<Path> paths = Files.list(folder)) {
            return paths.filter(path -> path.toString().endsWith(extension))
                    .sorted()
                    .toList();
        }
    }

    /** Runs a class in a new JVM, and returns what it printed. */
    static String java(String main, List<String> arguments) throws IOException, InterruptedException {
        return java(List.of("-cp", CLASS_PATH), main, arguments);
    }

    static String java(List<String> options, String main, List<String> arguments)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-Xmx1g"));
        command.addAll(options);
        command.add(main);
        command.addAll(arguments);
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(main + " failed: " + output);
        }
        return output;
    }
}
