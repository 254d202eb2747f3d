package dev.ichor.it.java;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.ichor.runtime.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JavaParserTest {
    private final JavaParser parser = new JavaParser();

    @Test
    void readsTheRuntimesSourcesAsJavacDoes() throws IOException {
        try (Stream<Path> paths = Files.walk(Path.of("../ichor-runtime/src/main/java"))) {
            List<Path> files =
                    paths.filter(path -> path.toString().endsWith(".java")).toList();
            assertThat(files).hasSizeGreaterThan(20);
            for (Path file : files) {
                assertReadAsByJavac(Source.of(file.getFileName().toString(), Files.readString(file)));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x = a >> b >>> c > d >= e; x >>= 1; x >>>= a < b ? 1 : 2;",
                "Map<String, List<int[]>> m = new HashMap<>(); boolean b = i < j && k > l;",
                "x = (a) - b + (int) - c + (T) d + (T[]) e + (a) * (b);",
                "r = (Runnable & Serializable) () -> {}; f = a -> b -> a + b; g = c ? x -> 1 : (int y) -> 2;",
                "f(List<String>::new, int[]::new, String[].class, int.class, a.b::<T>c, super::d, A.super.e());",
                "int record = 1, to = 2, sealed = 3; record++; sealed = to; record R(int a) {} var module = record;",
                "x = switch (a) { case B, C -> 1; case D -> { yield 2; } default -> throw e; };",
                "if (o instanceof String s && s.isEmpty() || o instanceof List<?> == t) new A() { void f() {} }.f();",
                "x = 0x1.8p1 + 1_000L * .5e-3f - 0b1_0 + 017 + '\\u0041' + '\\177' + \"\"\"\n a \"\" \\\n b\"\"\";",
                "outer: for (int i = 0, j[] = {1}; ; i++, j[0]--) try (A a = b; c) { continue outer; } catch (D | E f) {}",
                "@A(b = {1 + 2, @C}) final java.util.@D List<? extends @E F> a, b; o.new G<H>(1) {}; x = new int[1][];",
                "class L { sealed class A permits B {} non-sealed class B extends A { B(L L.this) { <T>super(); } } }"
            })
    void readsHardStatementsAsJavacDoes(String statements) throws IOException {
        assertReadAsByJavac(Source.of("T.java", "class T { void f() { " + statements + " } }"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "import module java.base; void main() { IO.println(1); } int count;",
                "class A extends B { A(int x) { if (x < 0) throw e; super(x); } }",
                "int f(Object o) { return switch (o) { case P(int a, Q(var _, _)) when a > b -> 1; case null, default -> 2; }; }",
                "void f() { switch (o) { case A _, B _ -> {} case C c when c.d ? e : g -> h(_ -> 1); } try {} catch (E _) {} }",
                "open module a.b { requires transitive; requires static transitive c; exports d to e, f; provides G with H; }"
            })
    void acceptsWhatCameAfterJava17(String file) {
        assertThatCode(() -> parser.run(file)).doesNotThrowAnyException();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"x = a > > b;", "int 1;", "try {}", "x = \"\\q\";", "x = 1__;", "f(a,);", "else {}", "x = int;"})
    void refusesWhatIsNotJava(String statement) {
        assertThat(parser.matches("class T { void f() { " + statement + " } }")).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            x = ;     => an expression
            x = 1 + ; => an expression
            if (a) )  => a statement
            )         => a statement or "}"
            """)
    void anErrorSaysInWordsWhatIsMissing(String statement, String expected) {
        assertThatCode(() -> parser.parse("class T { void f() { " + statement + " } }"))
                .hasMessageContaining(", expected " + expected + "\n");
    }

    private static void assertReadAsByJavac(Source source) throws IOException {
        Javac javac = Javac.parse(source);
        assertThat(javac.error()).isEmpty();
        assertThat(JdkComparison.difference(source, javac.outline()))
                .as(source.name())
                .isEmpty();
    }
}
