package dev.ichor.processor.java;

import static dev.ichor.processor.java.Sources.compile;
import static dev.ichor.processor.java.Sources.file;
import static dev.ichor.processor.java.Sources.headings;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import java.util.List;
import org.junit.jupiter.api.Test;

class HookFinderTest {
    @Test
    void saysWhatIsWrongWithEachHook() {
        Compilation compilation = compile(file("A", """
            @Grammar(\"""
                s := @native("Nowhere", "a") | @native("H", "absent") | @native("H", "parameters")
                   | @native("H", "instance") | @native("H", "hidden") | @native("H", "result")
                   | @native("H", "checked") | @native("H", "overloaded") | @native("p.H", "fine")
                \""")
            interface A {}
            """), file("H", """
            class H {
              static Match parameters(Tokens tokens, long pos) { return null; }
              Match instance(Tokens tokens, int pos) { return null; }
              private static Match hidden(Tokens tokens, int pos) { return null; }
              static Object result(Tokens tokens, int pos) { return null; }
              static Match checked(Tokens tokens, int pos) throws Exception { return null; }
              static Match overloaded(RandomAccess tokens, long pos) { return null; }
              static Text fine(List<Token> tokens, int pos) throws IllegalStateException { return null; }
              static Text fine(Object tokens, int pos) { return null; }
            }
            """));

        assertThat(headings(compilation))
                .map(heading -> heading.replaceAll(": error: \\[bad-hook]| A:\\d+:\\d+|[;,].*", ""))
                .containsExactly(
                        "2 no class is called \"Nowhere\"",
                        "2 H has no method \"absent\"",
                        "2 H.parameters has the wrong parameters",
                        "3 H.instance must be static",
                        "3 H.hidden must be visible in the package of A",
                        "3 H.result must return Match",
                        "4 H.checked may not throw a checked exception",
                        "4 H.overloaded has the wrong parameters");
    }

    @Test
    void printsTheSignatureOfEachSortOfHook() {
        Compilation compilation = compile(file("A", """
        @Grammar(context = Set.class, value = \"""
            s := @native("A", "term", atom) @hint(builds: (atom)) | HERE | STRING | DIVIDE
            atom := 'x'
            HERE := @native("A", "here")
            STRING := @native("A", "string", atom) @hint(builds: (atom))
            SLASH := '/' @refine("A", "slash", DIVIDE)
            \""")
        interface A {}
        """));

        List<String> signatures = compilation.errors().stream()
                .map(error -> Sources.message(error).replaceAll("(?s).*write: ", ""))
                .toList();
        assertThat(signatures)
                .containsExactlyInAnyOrder(
                        "static Match term(Tokens tokens, int pos, Set<?> context, RuleMatcher atom, NodeBuilder atomNodeBuilder)",
                        "static int here(String text, int offset, Set<?> context)",
                        "static Node string(String text, int offset, Set<?> context, TextMatcher atom, NodeBuilder atomNodeBuilder)",
                        "static String slash(Token token, Tokens preceding, Set<?> context)");
    }

    @Test
    void saysHowToTypeAHookThatMayReturnSeveralRules() {
        Compilation compilation = compile(file("A", """
            @Grammar("s := '<' @native('A', 'pick', b, c) 'x' DIGIT   b := ALPHA ALPHA   c := '-' ALPHA ALPHA")
            interface A {
              static Match pick(Tokens tokens, int pos, RuleMatcher b, RuleMatcher c) { return null; }
            }
            """));

        assertThat(headings(compilation))
                .singleElement()
                .asString()
                .contains("[type-mismatch]", "either := @native(...)");
    }

    @Test
    void findsNestedClassesAndTakesAGenericContextFromItsHook() {
        Compilation compilation = compile(file("Outer", """
        class Outer {
          @Grammar(context = Set.class, value = \"""
              s := A B
              A := @native("Inner", "a")
              B := @native("Sibling", "b")
              \""")
          interface Inner {
            static int a(String text, int offset, Set<String> names) { return -1; }
          }
          static class Sibling {
            static int b(CharSequence text, int offset, Collection<String> names) { return -1; }
          }
          Parser parser = new InnerParser(Set.of("x"));
        }
        """));

        assertThat(headings(compilation)).isEmpty();
    }
}
