package dev.ichor.processor.types;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.processor.testing.GeneratedParser;
import dev.ichor.processor.testing.Javac;
import dev.ichor.runtime.Parser;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Generated sources pass doclint, and a grammar's text stays text in them. */
class JavadocTest {
    private static final String GRAMMAR = """
            @grammar "*/ \\\\u @see <i>"
            @root item, note
            @keywords WORD { "\\\\u002a/" -> ODD }
            WORD := [a-z\\\\0-9/]+
            item := '*/' all=item* '/*' last=WORD?     #comment
                  | '\\\\u' '{@code' ODD '}'           #escape
                  | '<b>' '&amp;' '$L' '$' note '</pre>'
                  | '\u202e' '\ud83d\ude00' '\u0001'
            note := '@deprecated' op:('\"""' | '\\\\\u00e9')
            """;

    private static Javac javac;

    @BeforeAll
    static void compile() {
        Map<String, String> files = new LinkedHashMap<>();
        files.put("p/g.aether", GRAMMAR);
        for (String engine : List.of("PEG", "LR", "GLR")) {
            files.put("p/" + engine + "$.java", """
                    package p;

                    /** A grammar. */
                    @dev.ichor.annotations.Grammar(file = "g.aether", engine = dev.ichor.annotations.Engine.%1$s)
                    %2$s
                    public interface %1$s$ {
                      %3$s
                    }
                    """.formatted(
                            engine,
                            engine.equals("PEG") ? "@dev.ichor.annotations.Located" : "",
                            engine.equals("LR") ? "/** None. */ void note();" : ""));
        }
        javac = Javac.compile(
                files,
                "-Xlint:all",
                "-Xdoclint:missing/protected",
                "-Xdoclint:html/private",
                "-Xdoclint:syntax/private",
                "-Xdoclint:reference/private",
                "-Xdoclint:accessibility/private");
    }

    @Test
    void doclintFindsNothing() {
        assertThat(javac.report()).isEmpty();
    }

    @Test
    void anActionAndItsRecordShowTheirAlternatives() {
        for (String file : List.of("p/PEG$Actions.java", "p/PEG$Ast.java")) {
            assertThat(javac.generated().get(file))
                    .contains(
                            "item := '*&#47;' all=item* '/*' last=WORD?  #comment",
                            "item := '&#92;&#92;u' '{&#64;code' ODD '}'  #escape",
                            "note := '&#64;deprecated'");
        }
        assertThat(javac.generated().get("p/PEG$Ast.java"))
                .contains("| '&lt;b&gt;' '&amp;amp;' '$L' '$' note '&lt;/pre&gt;'");
    }

    @Test
    void theSourcesArePrintableAscii() {
        assertThat(javac.generated().values())
                .isNotEmpty()
                .allMatch(source -> source.chars().allMatch(c -> c == '\n' || (c >= ' ' && c <= '~')));
    }

    @Test
    void theLiteralsStillMatch() throws ReflectiveOperationException {
        String text = "*/ \\u {@code \\u002a/ } <b> &amp; $L $ @deprecated \\\u00e9 </pre> /* a";
        for (String name : List.of("p.PEG$Parser", "p.GLR$Parser")) {
            Parser parser = javac.loader()
                    .loadClass(name)
                    .asSubclass(Parser.class)
                    .getConstructor()
                    .newInstance();
            assertThat(GeneratedParser.run(parser, text))
                    .hasToString("Comment[all=[Escape[], Note[op=\\\u00e9]], last=Optional[a]]");
        }
    }
}
