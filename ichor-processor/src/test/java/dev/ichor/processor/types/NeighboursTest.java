package dev.ichor.processor.types;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.processor.testing.Javac;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The user's classes may have the name of any class that generated code uses, and may be the types of values. */
@Tag("slow")
class NeighboursTest {
    private static final Pattern IMPORT = Pattern.compile("(?m)^import [\\w.]+\\.(\\w+);");

    /** Each gives its parser the name of a class of the runtime. */
    private static final Map<String, String> ENGINES =
            Map.of("Peg", "peg", "Abstract", "peg", "Lr", "lr", "Glr", "glr");

    @ParameterizedTest
    @ValueSource(strings = {"", "package p;"})
    void namedLikeEveryImport(String header) {
        Javac alone = Javac.strictly(files(header, List.of("Mine")));
        assertThat(alone.report()).isEmpty();
        List<String> imported = alone.generated().values().stream()
                .flatMap(source -> IMPORT.matcher(source).results())
                .map(match -> match.group(1))
                .filter(name -> !name.endsWith("Parser"))
                .distinct()
                .sorted()
                .toList();
        assertThat(imported).contains("Source", "Evaluator", "List", "String");
        assertThat(Javac.strictly(files(header, imported)).report()).isEmpty();
    }

    private static Map<String, String> files(String header, List<String> classes) {
        String folder = header.isEmpty() ? "" : "p/";
        Map<String, String> files = new HashMap<>();
        classes.forEach(name -> files.put(folder + name + ".java", header + " class " + name + " {}"));
        List<Integer> all = IntStream.range(0, classes.size()).boxed().toList();
        String grammar = "@root all" + all.stream().map(i -> ", r" + i).collect(joining())
                + " all := 'a' later? rest=item* '.' #call | '?' #none"
                + " item := ALPHA ':' | " + all.stream().map(i -> "r" + i).collect(joining(" | "))
                + " later := '!' item DIGIT? ';'"
                + all.stream()
                        .map(i -> " r" + i + " := 'k" + i + "' ('(' r" + i + "* ')')?")
                        .collect(joining());
        String methods =
                all.stream().map(i -> classes.get(i) + " r" + i + "();").collect(joining("\n"));
        ENGINES.forEach((name, engine) ->
                files.put(folder + name + ".java", """
                %s
                @dev.ichor.annotations.Located
                @dev.ichor.annotations.Grammar("@engine %s %s")
                interface %s {
                  @dev.ichor.annotations.Lazy int later();
                  %s
                }
                """.formatted(header, engine, grammar, name, methods)));
        return files;
    }
}
