package dev.ichor.processor.limits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.ichor.annotations.Engine;
import dev.ichor.processor.testing.GeneratedParser;
import dev.ichor.processor.testing.Javac;
import dev.ichor.processor.testing.Jvm;
import dev.ichor.processor.testing.Outcomes;
import dev.ichor.processor.testing.TestGrammar;
import dev.ichor.runtime.Parser;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Nothing about the machine shows in generated code, or in what a parser gives. */
@Tag("slow")
class RepeatableBuildTest {
    /** Full of the letter whose case Turkish maps in its own way. */
    private static final String GRAMMAR = """
            @case_insensitive
            @keywords ID { "if" -> IF, "in" -> IN }
            ID      := [\\p{L}]+
            INT_LIT := /\\d{1,12}/
            items := item ++ ';'
            item  := IF if_test:item IN inner:item #if_in | 'limit' INT_LIT #is_limit | 'İ' id_list | ID
            id_list := '[' ids=ID ** ',' ']'
            """;

    private static final List<String> INPUTS = List.of("IF x IN LIMIT 1; İ [I, ı]", "ıf i ın x", "limit ıf", "if in");

    @Test
    void anotherLocaleFolderAndOrderChangeNoByte(@TempDir Path one, @TempDir Path other) throws Exception {
        String plain = build(one, "en", "US", "PEG", "LR", "GLR", "LL");
        assertThat(plain)
                .contains("class ItemsLRParser", "intLitToken", "(item#is_limit INT_LIT:\"1\")", "[undefined-name]");
        assertThat(build(other, "tr", "TR", "LL", "GLR", "LR", "PEG")).isEqualTo(plain);
        // This one has digits of its own.
        assertThat(build(other, "ar", "EG", "LR", "LL", "PEG", "GLR")).isEqualTo(plain);
    }

    private static String build(Path folder, String language, String country, String... order) throws Exception {
        List<String> arguments = new ArrayList<>(List.of(
                "-Duser.language=" + language,
                "-Duser.country=" + country,
                "-Djava.io.tmpdir=" + folder,
                RepeatableBuildTest.class.getName()));
        arguments.addAll(List.of(order));
        Jvm jvm = SmallJvm.run(folder, arguments);
        assertThat(jvm.status()).withFailMessage(jvm::err).isZero();
        return jvm.out();
    }

    /** Compiles an interface for each engine in the order given, and prints the generated code and what it parses. */
    public static void main(String[] engines) throws ReflectiveOperationException {
        Map<String, String> files = new LinkedHashMap<>(Map.of("p/items.aether", GRAMMAR));
        for (String engine : engines) {
            files.put("p/Items" + engine + ".java", """
                    package p;

                    import dev.ichor.annotations.*;

                    @Grammar(file = "items.aether", engine = Engine.%1$s)
                    public interface Items%1$s {}
                    """.formatted(engine));
        }
        Javac javac = Javac.strictly(files);
        PrintStream out = new PrintStream(System.out, true, StandardCharsets.UTF_8);
        out.println(javac.generated());
        javac.classes().forEach((name, bytes) -> out.println(name + " " + Arrays.hashCode(bytes)));
        for (Engine engine : TestGrammar.ENGINES) {
            Parser generated = javac.loader()
                    .loadClass("p.Items" + engine + "Parser")
                    .asSubclass(Parser.class)
                    .getConstructor()
                    .newInstance();
            out.println(GeneratedParser.run(generated, INPUTS.get(0)));
            for (Parser parser : List.of(generated, new TestGrammar(GRAMMAR, engine).interpret())) {
                INPUTS.forEach(input -> out.println(
                        Outcomes.of(parser, input) + parser.recover(input).errors()));
            }
        }
        out.println(catchThrowable(new TestGrammar("item := ID itme", Engine.LR)::interpret)
                .getMessage());
    }
}
