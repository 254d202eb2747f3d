package dev.ichor.processor.types;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.processor.testing.Javac;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Inferred types that hooks build, or that another interface names. */
class InferredTypesTest {
    private static final String TEMPLATE = """
            import dev.ichor.annotations.Grammar;
            import dev.ichor.runtime.*;

            @Grammar(\"""
                NAME   := [a-z]+
                STRING := @native("%1$s", "string", expr) @hint(builds: (%2$s))
                %3$s
                \""")
            public interface %1$s {
              static Node string(String text, int at, TextMatcher expr, NodeBuilder template%4$s) {
                if (text.charAt(at) != '"') {
                  return null;
                }
                Node inner = expr.match(at + 3);
                int end = inner.span().end() + 2;
                return template.node(at, end)%5$s.build();
              }

              static String show() {
                return new %1$sParser().run("\\"x{b}\\"").toString();
              }
            }
            """;

    @Test
    void aHookBuildsRecords() throws ReflectiveOperationException {
        String mixed = TEMPLATE.formatted(
                "Mixed",
                "template",
                "expr := NAME #variable | STRING  template := (parts:. | parts:expr)*",
                "",
                ".capture(\"parts\", template.text(at + 1, at + 2)).capture(\"parts\", inner)");
        String parted = TEMPLATE.formatted(
                "Parted",
                "template, part",
                "expr := NAME #variable | STRING #quoted  template := part*  part := '{' expr '}' #hole",
                ", NodeBuilder part",
                ".capture(\"part\", part.node(at + 2, end - 1).capture(\"expr\", inner).build())");
        Javac javac = Javac.strictly(Map.of("Mixed.java", mixed, "Parted.java", parted));
        ClassLoader loader = javac.loader();

        assertThat(loader.loadClass("Mixed").getMethod("show").invoke(null))
                .isEqualTo("Template[parts=[x, Variable[name=b]]]");
        assertThat(loader.loadClass("Parted").getMethod("show").invoke(null))
                .isEqualTo("Quoted[string=Template[part=[Hole[expr=Variable[name=b]]]]]");
        assertThat(javac.generated().get("PartedAst.java")).contains("record Quoted(Template string)");
    }

    @Test
    void interfacesNameEachOthersTypes() {
        String one = """
                package %s;
                %s
                @dev.ichor.annotations.Grammar("pair := left:ALPHA ',' right:other  other := '?' DIGIT DIGIT")
                public interface %s { %s other(); }
                """;
        Javac javac = Javac.strictly(Map.of(
                "p/A.java", one.formatted("p", "", "A", "java.util.List<BAst.Pair>"),
                "p/B.java", one.formatted("p", "import q.CAst;", "B", "CAst.Pair"),
                "q/C.java", one.formatted("q", "", "C", "p.AAst.Pair"),
                "q/D.java", one.formatted("q", "import q.EAst.Pair;", "D", "Pair"),
                "q/E.java", one.formatted("q", "", "E", "DAst.Pair")));
        assertThat(javac.report()).isEmpty();
        assertThat(javac.generated().get("q/DAst.java")).contains("EAst.Pair right");
    }
}
