package dev.ichor.processor.antlr;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.processor.Interpreter;
import dev.ichor.processor.testing.GeneratedParser;
import dev.ichor.processor.testing.Javac;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Source;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;

/** Holds public grammars, unchanged, to ANTLR's results. */
@Tag("slow")
class SuiteTest {
    @TestFactory
    Stream<DynamicTest> theInterpreterGivesAntlrsResults() {
        return DynamicTest.stream(Suite.entries(Integer.MAX_VALUE).stream(), Suite.Entry::name, entry -> {
            Parser parser = Interpreter.builder().root(entry.root()).load(Source.read(entry.grammar()));
            assertThat(differences(entry, parser)).isEmpty();
        });
    }

    @TestFactory
    Stream<DynamicTest> anEmptyInterfaceCompilesAndBuildsRecords() {
        return DynamicTest.stream(Suite.entries(4).stream(), Suite.Entry::name, entry -> {
            Map<String, String> files = new TreeMap<>();
            entry.files().forEach((name, text) -> files.put("p/" + name, text));
            files.put("p/Subject.java", """
                    package p;
                    @SuppressWarnings("ichor:ignored-code")
                    @dev.ichor.annotations.Grammar(file = "%s", root = "%s")
                    public interface Subject {}
                    """.formatted(entry.grammar().getFileName(), entry.root()));
            Parser parser = Javac.strictly(files)
                    .loader()
                    .loadClass("p.SubjectParser")
                    .asSubclass(Parser.class)
                    .getConstructor()
                    .newInstance();
            assertThat(differences(entry, parser)).isEmpty();
            for (Suite.Example example : entry.examples()) {
                if (!example.result().equals(Suite.REFUSED)) {
                    assertThat(GeneratedParser.run(parser, example.text())).isNotNull();
                }
            }
        });
    }

    private static List<String> differences(Suite.Entry entry, Parser parser) {
        return entry.examples().stream()
                .flatMap(example -> Stream.of(Suite.result(parser, example.text()))
                        .filter(result -> !result.equals(example.result()))
                        .map(result -> example + " gave " + result))
                .toList();
    }
}
