package dev.ichor.it.java;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.runtime.Source;
import org.junit.jupiter.api.Test;

class JavaToolsTest {
    @Test
    void theLinterPlacesItsFindings() {
        String file = """
        class A {
          void f(String s) {
            if (s.length() > s . length( ));
            try { s = s; } catch (Exception e) {} catch (Error _) {}
            boolean b = s == "x" || s.length() > s.size();
          }
        }
        """;
        assertThat(Linter.check(Source.of("A.java", file)))
                .containsExactly(
                        "A.java:3:36: this semicolon is the whole body of the if",
                        "A.java:3:9: both sides of > are the same",
                        "A.java:4:11: s is assigned to itself",
                        "A.java:4:20: e is caught and ignored; handle it, or name it _",
                        "A.java:5:17: a string is compared with ==; use equals");
    }

    @Test
    void renamingKeepsEveryCommentAndBlank() {
        String template = """
                /** size */\r
                class A {\r
                \tint size;  // size()\r
                \tint NAME ( ) { return size + /* é */ a.NAME() + "size()".length() + f(A :: NAME); }\r
                }\r
                \r
                """;
        assertThat(Rename.method(Source.of("A.java", template.replace("NAME", "size")), "size", "count"))
                .isEqualTo(template.replace("NAME", "count"));
    }
}
