package dev.ichor.it.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.annotations.Engine;
import dev.ichor.it.Twins;
import dev.ichor.processor.Interpreter;
import dev.ichor.runtime.Token;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ShellTest {
    private final ShellParser parser = new ShellParser();

    @ParameterizedTest
    @EnumSource(names = {"PEG", "LR", "GLR", "LL"})
    void aDocumentStartsAfterTheRestOfItsLine(Engine engine) {
        Twins twins = new Twins(parser, Interpreter.builder().engine(engine).load(Twins.grammar(Shell.class)));

        assertThat(twins.outcome("cat <<END | sort\nit's < b\nEND\nls\n"))
                .isEqualTo("(script pipeline:[(pipeline command:[(command WORD:[\"cat\"]) (command WORD:[\"sort\"])]"
                        + " DELIMITER:\"END\" EOL:\"\\n\" lines:[\"it's < b\\n\"] END:\"END\")"
                        + " (pipeline command:[(command WORD:[\"ls\"])] lines:[])] EOL:[\"\\n\" \"\\n\"])");
    }

    @Test
    void onlyTheWordAloneOnALineEndsIt() {
        assertThat(lines("cat <<A\nAB\n A\n<<B\nA\ncat << 'B'\nA\nB")).containsExactly("AB\n", " A\n", "<<B\n", "A\n");
        assertThat(lines("cat <<A\r\nx\r\nA\r\nls\r\n")).containsExactly("x\r\n");
        assertThat(parser.recover("cat <<A\nnever closed\n").errors())
                .map(error -> error.message())
                .containsExactly("unexpected end of input, expected END or LINE (missing END)");
        assertThat(lines("echo '<<A'\nA\n")).isEmpty();
    }

    @Test
    void linesAreCountedThroughADocument() {
        assertThat(Twins.of(Shell.class, parser).outcome("cat <<A\n1\n2\nA\nls | | wc"))
                .isEqualTo("input:5:6: unexpected \"|\", expected WORD");
    }

    private List<String> lines(String script) {
        return parser.parse(script).tokens().stream()
                .filter(token -> token.kind().equals("LINE"))
                .map(Token::text)
                .toList();
    }
}
