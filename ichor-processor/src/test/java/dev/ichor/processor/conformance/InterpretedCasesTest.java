package dev.ichor.processor.conformance;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.ichor.processor.GrammarException;
import dev.ichor.processor.Pipeline;
import dev.ichor.processor.diag.FaultRenderer;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.testing.TestGrammar;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class InterpretedCasesTest {
    @ParameterizedTest(name = "{0}")
    @MethodSource("dev.ichor.processor.conformance.Cases#selected")
    void holds(Case one) {
        one.checkFaults(faults(one.grammar()));
        if (one.isRefused()) {
            assertThatExceptionOfType(GrammarException.class)
                    .isThrownBy(one.grammar()::interpret)
                    .withMessageContaining(": error: [");
        } else {
            one.checkExamples(one.grammar().interpret());
        }
    }

    // The interpreter keeps warnings to itself.
    private static String faults(TestGrammar grammar) {
        Faults faults = new Faults();
        Pipeline.Options options = new Pipeline.Options(grammar.engine(), grammar.notation(), List.of());
        var unused = Pipeline.load(List.of(grammar.source()), options, faults);
        return faults.list().stream().map(FaultRenderer::render).collect(joining("\n"));
    }
}
