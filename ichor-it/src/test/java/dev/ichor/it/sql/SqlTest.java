package dev.ichor.it.sql;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ichor.runtime.Node;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Parser;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SqlTest {
    private static final List<Parser> PARSERS = List.of(new SqlParser(), new SqlGlrParser());

    private static String library() throws IOException {
        try (InputStream in = Objects.requireNonNull(SqlTest.class.getResourceAsStream("library.sql"))) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    @Test
    void bothEnginesGiveOneTreeForTheScript() throws IOException {
        String script = library();
        assertThat(new SqlGlrParser().parse(script).toString())
                .isEqualTo(new SqlParser().parse(script).toString());
        long semicolons = script.lines().filter(line -> line.endsWith(";")).count();
        assertThat(new SqlParser().run(script).statements()).hasSize((int) semicolons);
    }

    @Test
    void aWalkerFindsTheTablesThatTheScriptCreates() throws IOException {
        Set<String> tables = new TreeSet<>();
        new SqlWalker() {
            @Override
            public boolean enter(SqlAst.CreateTable table) {
                tables.add(String.join(".", table.path().parts()));
                return false;
            }
        }.walk(new SqlParser().run(library()));
        assertThat(tables)
                .containsExactly(
                        "author", "book", "branch", "copy", "credit", "fine", "hold", "loan", "member", "reminder");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
          a or b and not c           => a or b and not c, b and not c, not c
          a between 1 and 2 and b    => a between 1 and 2 and b, a between 1 and 2
          not a not between 1 and 2  => not a not between 1 and 2, a not between 1 and 2
          -a * b + c || d            => -a * b + c || d, -a * b + c, -a * b, -a
          a - b - c < d              => a - b - c < d, a - b - c, a - b
          """)
    void operatorsNestByTheirLevels(String expression, String operations) {
        Set<String> operators = Set.of("or", "and", "not", "between", "compare", "binary", "unary");
        for (Parser parser : PARSERS) {
            List<String> found = parser.parse("select " + expression)
                    .nodes()
                    .filter(node -> operators.contains(node.label().orElse("")))
                    .map(Node::text)
                    .toList();
            assertThat(String.join(", ", found)).isEqualTo(operations);
        }
    }

    @Test
    void softKeywordsAreNamesToo() {
        String sql = "select sum(rows) over (rows partition by range rows unbounded preceding) from first";
        for (Parser parser : PARSERS) {
            assertThat(parser.parse(sql)
                            .nodes()
                            .filter(node -> node.rule().equals("name"))
                            .map(Node::text))
                    .containsExactly("sum", "rows", "rows", "range", "first");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
          select a from t group a        => 1:23: unexpected "a", expected "by"
          select a from t left t2        => 1:22: unexpected "t2", expected "join" or "outer"
          create table t (id int,)       => 1:24: unexpected ")", expected a name, "check", "constraint",
          select a not null              => 1:14: unexpected "null", expected "between", "in" or "like"
          select f() over (rows between) => 1:30: unexpected ")", expected "current", "unbounded" or NUMBER
          """)
    void anErrorNamesWhatCouldStandThere(String sql, String message) {
        for (Parser parser : PARSERS) {
            assertThatThrownBy(() -> parser.parse(sql))
                    .isInstanceOf(ParseException.class)
                    .hasMessageContaining(message);
        }
    }
}
