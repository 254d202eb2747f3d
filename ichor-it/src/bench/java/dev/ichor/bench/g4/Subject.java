package dev.ichor.bench.g4;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * A grammar of the suite.
 *
 * @param file from the suite's folder
 */
record Subject(String name, String file, String root) {
    static final Subject TSQL = new Subject("T-SQL", "sql/tsql/TSqlParser.g4", "tsql_file");
    static final Subject HTML = new Subject("HTML", "html/HTMLParser.g4", "htmlDocument");
    static final Subject JAVA = new Subject("Java", "java/java/JavaParser.g4", "compilationUnit");

    static final List<Subject> ALL = List.of(
            new Subject("SQLite", "sql/sqlite/SQLiteParser.g4", "parse"),
            TSQL,
            new Subject("Verilog", "verilog/verilog/VerilogParser.g4", "source_text"),
            new Subject("Pascal", "pascal/pascal.g4", "program"),
            HTML,
            new Subject("XML", "xml/XMLParser.g4", "document"),
            JAVA);

    private static final int JAVA_FILES = 30;

    /** What ANTLR puts before {@code Lexer} and {@code Parser}. */
    String stem() {
        return Path.of(file).getFileName().toString().replaceFirst("(Parser)?\\.g4$", "");
    }

    /** The suite's valid examples. It has none of Java, for which a seeded sample of the JDK's sources stands in. */
    List<String> texts(Path suite, Path sourceZip) throws IOException {
        List<String> texts = new ArrayList<>();
        if (equals(JAVA)) {
            try (FileSystem zip = FileSystems.newFileSystem(sourceZip);
                    Stream<Path> paths = Files.walk(zip.getPath("/"))) {
                List<Path> all =
                        new ArrayList<>(paths.filter(path -> path.toString().endsWith(".java"))
                                .sorted()
                                .toList());
                Collections.shuffle(all, new Random(25));
                for (Path path : all.subList(0, JAVA_FILES)) {
                    texts.add(Files.readString(path));
                }
            }
        }
        for (String line : Files.readAllLines(suite.resolve("results.tsv"))) {
            String[] cells = line.split("\t", -1);
            if (cells[0].equals(file) && cells[3].equals("-") && !cells[4].equals("refused")) {
                texts.add(Files.readString(suite.resolve(cells[2])));
            }
        }
        return texts;
    }
}
