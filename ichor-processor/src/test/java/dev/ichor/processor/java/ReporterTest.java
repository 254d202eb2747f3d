package dev.ichor.processor.java;

import static dev.ichor.processor.java.Sources.compile;
import static dev.ichor.processor.java.Sources.file;
import static dev.ichor.processor.java.Sources.headings;
import static dev.ichor.processor.java.Sources.message;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import org.junit.jupiter.api.Test;

class ReporterTest {
    @Test
    void pointsInsideTheLiteralAndCarriesItsOwnExcerpt() {
        String text = """

        @Grammar({"s := t", \"""
            t := '\\\\n' term
               | trem
            term := 'x'
            \"""})
        interface A {}
        """;
        Compilation compilation = compile(file("A", text));

        assertThat(compilation.diagnostics()).singleElement().satisfies(error -> {
            assertThat(error.getLineNumber()).isEqualTo(4);
            assertThat(error.getColumnNumber()).isEqualTo(10);
            assertThat(message(error))
                    .startsWith("A:3:6: error: [undefined-name]")
                    .contains("3 |    | trem", "|      ^");
        });
    }

    @Test
    void fallsBackOnTheAnnotationForAConstantOrAConcatenation() {
        Compilation compilation = compile(file("A", """
        class A {
          static final String TEXT = "s := b c";
          @Grammar(TEXT) interface B {}
          @Grammar("s := "
              + "d") interface C {}
        }
        """));

        assertThat(headings(compilation))
                .map(heading -> heading.substring(0, heading.indexOf(": error")))
                .containsExactly("3 B:1:6", "3 B:1:8", "4 C:1:6");
    }

    @Test
    void aBadGrammarStopsNoOtherAndIsNotBuried() {
        Compilation compilation = compile(
                file("Bad", "@Grammar(\"s := missing\") interface Bad {}"),
                file("Good", "@Grammar(\"s := a:'x' b:'y'\") interface Good {}"),
                file("User", """
            import p.BadAst.Add; import p.BadAst.*;
            class User extends BadWalker implements BadActions {
              GoodParser good; GoodAst.S tree; BadParser bad; BadParser.Stmt root; List<BadAst.Expr> all;
              @Override public Other add(Term term) { return new BadParser().run("", this) instanceof Add ? null : null; }
            }
            """));

        assertThat(headings(compilation)).singleElement().asString().contains("Bad:1:6: error: [undefined-name]");
    }

    @Test
    void whatTheFirstReleaseDidNotWarnOfIsANote() {
        Compilation compilation = compile(file("A", """
        class A {
          @Grammar("s := T T := /a?ab/") interface Possessive {}
          @Grammar("s := T T := 'a' 'b'* 'a' | 'aa' 'c'") interface Dead {}
          @Grammar("s := alias:ALPHA?") interface Text {}
          @Grammar("s := T T := 'a'..'z'") interface Range {}
          @Grammar("s := A W @keywords W { 'a' -> A } W := 'b'+") interface Keyword {}
          @Grammar("@engine glr e := e '-' e | DIGIT") interface Minus {}
          @Grammar("s := T T := /a?ab/") @SuppressWarnings("ichor:possessive") interface Silent {}
        }
        """));

        assertThat(compilation.warnings()).isEmpty();
        assertThat(compilation.notes()).hasSize(6);
    }

    @Test
    void warningsAreSuppressedByCodeOrAltogetherButErrorsAreNot() {
        Compilation compilation = compile(file("A", """
        class A {
          @Grammar("s := 'x\\s' t := 'y'") interface Loud {}
          @Grammar("s := 'x\\s' t := 'y'") @SuppressWarnings("ichor:unused") interface One {}
          @Grammar("s := 'x\\s' t := 'y'") @SuppressWarnings("ichor") interface All {}
          @SuppressWarnings({"ichor:unused", "ichor:single-backslash"}) static class Around {
            @Grammar("s := 'x\\s' t := 'y'") interface Inner {}
          }
          @Grammar("s := t") @SuppressWarnings({"ichor", "ichor:undefined-name"}) interface Wrong {}
        }
        """));

        assertThat(headings(compilation))
                .map(heading -> heading.substring(0, heading.indexOf(']') + 1))
                .containsExactlyInAnyOrder(
                        "2 Loud:1:8: warning: [single-backslash]",
                        "2 Loud:1:11: warning: [unused]",
                        "3 One:1:8: warning: [single-backslash]",
                        "8 Wrong:1:6: error: [undefined-name]");
    }

    @Test
    void aCleanGrammarDrawsNoMessageAtAll() {
        Compilation compilation = compile(file("A", """
        @Grammar("s := W W := [\\\\\\\\s]") interface A { @Lazy @Located int s(); }
        """));

        assertThat(headings(compilation)).isEmpty();
        assertThat(compilation.generatedSourceFile("p.AParser")).isPresent();
    }
}
