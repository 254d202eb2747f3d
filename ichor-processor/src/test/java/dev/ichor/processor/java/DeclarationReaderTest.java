package dev.ichor.processor.java;

import static dev.ichor.processor.java.Sources.compile;
import static dev.ichor.processor.java.Sources.file;
import static dev.ichor.processor.java.Sources.headings;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.junit.jupiter.api.Test;

class DeclarationReaderTest {
    /** Generates a class {@code Money} in the first round. */
    @SupportedAnnotationTypes("*")
    static final class Mint extends AbstractProcessor {
        private boolean done;

        @Override
        public SourceVersion getSupportedSourceVersion() {
            return SourceVersion.latestSupported();
        }

        @Override
        public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
            if (!done) {
                done = true;
                try (Writer out =
                        processingEnv.getFiler().createSourceFile("p.Money").openWriter()) {
                    out.write(
                            "package p; class Money extends Exception { private static final long serialVersionUID = 1;"
                                    + " static final String RULES = \"s := a:'x' b:'y'\"; }");
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
            return false;
        }
    }

    private static void assertReports(Compilation compilation, String... expected) {
        List<String> headings = headings(compilation);
        for (String pattern : expected) {
            assertThat(headings).anyMatch(heading -> heading.matches(pattern + ".*"), pattern);
        }
        assertThat(headings).hasSameSizeAs(expected);
    }

    @Test
    void refusesEachBadMethodWhereItStands() {
        Compilation compilation = compile(file("A", """
        class A {
          private static class Hidden {}
          @Grammar("s := a b c d e  a := 'a' b := 'b' c := 'c' d := 'd' e := 'e'")
          interface B {
            int a(int x);
            <T> T b();
            int c() throws Exception;
            Optional<List> d();
            List<? extends Hidden[]> e();
            static void mine(int x) {}
            default void alsoMine(int x) {}
          }
          @Grammar("s := 'x'") interface C {
            int lacking();
          }
        }
        """));

        assertReports(
                compilation,
                "5 B.a.*type-mismatch.*may not have parameters",
                "6 B.b.*may not have type parameters",
                "7 B.c.*may not have a throws clause",
                "8 B.d.*List is a raw type",
                "9 B.e.*cannot reach Hidden",
                "14 C.lacking.*error");
    }

    @Test
    void refusesAnAnnotationThatCannotWork() {
        Compilation compilation = compile(
                file("A", """
            class A {
              @Grammar("s := 'x'") static class Clazz {}
              @Grammar("s := 'x'") interface Generic<T> {}
              @Grammar interface Empty {}
              @Grammar(value = "s := 'x'", context = int.class) interface Primitive {}
              @Grammar("s := 'x'") interface Taken {}
              @Grammar("s := 'x'") interface Twin {}
              static class Inner { @Grammar("s := 'y'") interface Twin {} }
            }
            """),
                file("TakenActions", "class TakenActions {} "),
                file("User", "class User { TakenParser parser; }"));

        assertReports(
                compilation,
                "-1 .*TakenActions",
                "-1 .*TwinParser",
                "2 .*belongs on an interface",
                "3 .*without type parameters",
                "4 .*there is no grammar",
                "5 .*context must be a class",
                "6 .*name-clash.*TakenActions",
                "8 .*name-clash.*TwinParser");
    }

    @Test
    void readsTypesOfEveryFormAndThoseOfItsOwnTree() {
        Compilation compilation = compile(
                file("Base", "interface Base<T> { T inherited(); Object narrowed(); }"),
                file("A", """
            import p.AAst.Leaf; import p.AAst.*;
            @Grammar(\"""
                s := inherited narrowed qualified imported starred
                inherited := 'i'  narrowed := 'n'  qualified := leaf  imported := leaf '!'  starred := twig+
                leaf := 'l' x:'x'  twig := 't' x:'x'
                \""")
            interface A extends Base<Map<String, ? super int[]>> {
              @Override Integer narrowed();
              p.AAst.Leaf qualified();
              Leaf imported();
              List<Twig> starred();
            }
            """),
                file("User", """
            class User implements AActions {
              public Map<String, ? super int[]> inherited(String text) { return Map.of(); }
              public Integer narrowed(String text) { return 1; }
              public List<AAst.Twig> starred(List<AAst.Twig> twig) { return twig; }
            }
            """));

        assertThat(headings(compilation)).isEmpty();
    }

    @Test
    void waitsForWhatAnotherProcessorOrGrammarGenerates() {
        Compilation compilation = compile(
                List.of(new Mint()),
                file("A", "@Grammar(\"s := t t := 'x'\") interface A { Exception s(); Money t(); }"),
                file("B", "@Grammar(value = \"s := 'x'\", context = Money.class) interface B {}"),
                file("C", "@Grammar(Money.RULES) interface C {}"),
                file("D", "@Grammar(\"s := 'x'\") interface D { List<CAst.S> s(); }"),
                file("User", """
            class User {
              Exception passed = new AParser().run("x", text -> new Money());
              Parser withContext = new BParser(new Money());
              List<CAst.S> trees = new DParser().run("x", text -> List.of());
            }
            """));

        assertThat(headings(compilation)).isEmpty();
    }

    @Test
    void namesATypeThatNeverComes() {
        Compilation compilation = compile(file("A", "@Grammar(\"s := 'x'\") interface A {\n Mony s(); }"));

        assertThat(headings(compilation)).anyMatch(heading -> heading.matches("2 .*cannot find the type Mony.*"));
    }
}
