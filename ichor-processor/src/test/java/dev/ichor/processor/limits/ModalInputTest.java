package dev.ichor.processor.limits;

import static dev.ichor.runtime.ParseError.Kind.LIMIT;
import static dev.ichor.runtime.ParseError.Kind.SYNTAX;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.annotations.Engine;
import dev.ichor.processor.testing.TestGrammar;
import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.ParseException;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Inputs that pile up the state of a lexer. */
@Tag("slow")
@ExtendWith(SmallJvm.class)
class ModalInputTest {
    private static final String BLOCKS = """
            @skip BLANK
            @lines NL
            @blocks INDENT, DEDENT
            @mode main     { '(' @push(brackets), '"' @push(string), OPEN @push(document) }
            @mode brackets { main, NL @skip, ')' @pop }
            @mode string   { '{' @push(code), '"' @pop }
            @mode code     { main, '}' @pop }
            @mode document { CLOSE @pop, OPEN @push(document), LINE }
            BLANK := ' '+
            NL    := '\\n'
            OPEN  := '<<' tag:[A-Z0-9]+ '\\n'
            CLOSE := ^ $tag &'\\n'
            LINE  := !CLOSE [^\\n]* '\\n'
            file  := line*
            line  := value NL (INDENT file DEDENT)?
            value := 'x' | '(' value ')' | '"' ('{' value '}')? '"' | here
            here  := OPEN (LINE | here)* CLOSE
            """;

    @Test
    void aMillionNestedModes() {
        String closed = "\"{".repeat(500_000) + "x" + "}\"".repeat(500_000);
        for (Subject subject : subjects()) {
            assertThat(subject.parser().tokenize(closed)).hasSize(2_000_002);
            assertResultOrLimit(
                    subject, "closed", 0, () -> subject.parser().parse(closed).errors());
            assertThat(subject.refusal("open", "(".repeat(1_000_000)).kind()).isIn(SYNTAX, LIMIT);
            assertResultOrLimit(
                    subject,
                    "recover",
                    1,
                    () -> subject.parser().recover("(".repeat(1_000_000)).errors());
        }
    }

    /** Each block needs a longer indentation, so a text of the default length has room for some 20,000 nested ones. */
    @Test
    void deepBlocksAndAMillionBlocks() {
        String deep = Subject.many(8_000, depth -> " ".repeat(depth) + "x\n", "");
        String many = "x\n x\n".repeat(1_000_000);
        for (Subject subject : subjects()) {
            assertThat(subject.step("deep", () -> subject.parser().parse(deep)).tokens())
                    .hasSize(4 * 8_000 - 2);
            assertThat(subject.step("many", () -> subject.parser().parse(many)).tokens())
                    .hasSize(6_000_000);
            assertResultOrLimit(
                    subject,
                    "recover",
                    1,
                    () -> subject.parser().recover(deep + ")").errors());
        }
    }

    @Test
    void unclosedHereDocuments() {
        String text = Subject.many(100_000, tag -> "<<T" + tag + "\nsome text\n", "");
        for (Subject subject : subjects()) {
            assertThat(subject.refusal("nested", text).kind()).isIn(SYNTAX, LIMIT);
            assertResultOrLimit(
                    subject, "recover", 1, () -> subject.parser().recover(text).errors());
        }
        String oneToken = """
                TEXT := '<<' tag:[A-Z0-9]+ (!(^ $tag) .)* ^ $tag
                all  := (TEXT | '<' | ALNUM)*
                """;
        for (Subject subject : Subject.on(List.of(Engine.PEG), oneToken)) {
            assertThat(subject.refusal("as one token", text).kind()).isEqualTo(LIMIT);
        }
    }

    /** The lexer's state is kept by the same code whether the parser is generated or not. */
    private static List<Subject> subjects() {
        return TestGrammar.ENGINES.stream()
                .map(engine -> new Subject(engine, false, new TestGrammar(BLOCKS, engine).interpret()))
                .toList();
    }

    private static void assertResultOrLimit(Subject subject, String what, int errors, Supplier<List<ParseError>> step) {
        try {
            assertThat(subject.step(what, step)).hasSize(errors);
        } catch (ParseException refusal) {
            assertThat(refusal.error().kind()).isEqualTo(LIMIT);
        }
    }
}
