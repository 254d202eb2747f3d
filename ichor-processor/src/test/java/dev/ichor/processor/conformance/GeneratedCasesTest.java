package dev.ichor.processor.conformance;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.ichor.processor.testing.GeneratedParser;
import dev.ichor.processor.testing.Javac;
import dev.ichor.processor.testing.Streams;
import dev.ichor.runtime.Parser;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class GeneratedCasesTest {
    @TestFactory
    Stream<DynamicTest> parsers() {
        List<Case> cases =
                Cases.selected().stream().filter(one -> !one.isRefused()).toList();
        List<GeneratedParser> parsers =
                GeneratedParser.compile(cases.stream().map(Case::grammar).toList());
        return IntStream.range(0, cases.size())
                .mapToObj(i -> dynamicTest(
                        cases.get(i).toString(),
                        () -> check(cases.get(i), parsers.get(i).parser())));
    }

    private static void check(Case one, Parser parser) {
        one.checkExamples(parser);
        for (Case.Example example : one.examples()) {
            Streams.checkValues(parser, example.input());
            if (example.parses()) {
                assertThat(GeneratedParser.run(parser, example.input()))
                        .as("run(%s)", example.input())
                        .isNotNull()
                        .isEqualTo(GeneratedParser.run(parser, example.input()));
            }
        }
    }

    @TestFactory
    Stream<DynamicTest> faults() {
        List<Case> cases =
                Cases.selected().stream().filter(Case::speaksOfFaults).toList();
        List<List<Javac.Message>> messages =
                GeneratedParser.faults(cases.stream().map(Case::grammar).toList());
        return IntStream.range(0, cases.size())
                .mapToObj(i -> dynamicTest(cases.get(i).toString(), () -> check(cases.get(i), messages.get(i))));
    }

    private static void check(Case one, List<Javac.Message> messages) {
        one.checkFaults(messages.stream().map(Javac.Message::text).collect(joining("\n")));
        assertThat(messages.stream().anyMatch(Javac.Message::isError))
                .as("%s", messages)
                .isEqualTo(one.isRefused());
    }
}
