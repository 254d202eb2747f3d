package dev.ichor.it.actions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ichor.annotations.Grammar;
import dev.ichor.it.actions.RunsAst.Call;
import dev.ichor.it.actions.RunsAst.Set_;
import dev.ichor.it.actions.RunsAst.Stmt;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Source;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.Tree;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The typed methods of a parser. */
class RunMethodsTest {
    @Grammar("""
      @root stmt, word, quiet
      @soft NAME { "call" }
      NAME  := [a-z]+
      stmt  := NAME '=' DIGIT ';' #set | 'call' NAME '(' ')' ';' #call
      word  := NAME
      quiet := skip*
      skip  := '.' quiet ';'
      """)
    interface Runs {
        void quiet();

        void skip();
    }

    private final List<String> names = new ArrayList<>();
    private final RunsActions noting = new RunsActions() {
        @Override
        public String nameToken(Token token) {
            names.add(token.kind() + " " + token);
            return token.text();
        }

        @Override
        public void skip() {
            names.add("skip");
        }
    };

    @Test
    void eachRootHasItsOwnType() {
        Stmt stmt = new RunsParser().run(Source.of("a.txt", "a = 1;"));
        String word = new RunsParser.Word().run(CharBuffer.wrap("b"));
        new RunsParser.Quiet().run(". . ; ;", noting);
        assertThat(stmt).isEqualTo(new Set_("a", "1"));
        assertThat(word).isEqualTo("b");
        assertThat(names).containsExactly("skip", "skip");
    }

    @Test
    void aSoftKeywordReachesTheActionOfItsBase() {
        assertThat(new RunsParser().run("call call();", noting)).isEqualTo(new Call("call"));
        assertThat(names).containsExactly("NAME call");
    }

    @Test
    void aTreeCanBeEvaluatedAgainAndByAnotherParserOfItsClass() {
        Tree tree = new RunsParser().parse("a = 1;");
        assertThat(new RunsParser().evaluate(tree, noting)).isEqualTo(new RunsParser().evaluate(tree, noting));
        assertThat(names).containsExactly("NAME a", "NAME a");
    }

    @Test
    void anotherClassesTreeIsRefused() {
        Tree tree = new RunsParser.Word().parse("a");
        assertThatThrownBy(() -> new RunsParser().evaluate(tree, noting)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aTreeWithErrorsThrowsItsFirst() {
        Tree tree = new RunsParser().recover("a = ;");
        assertThatThrownBy(() -> new RunsParser().evaluate(tree, noting))
                .isInstanceOfSatisfying(
                        ParseException.class,
                        e -> assertThat(e.error()).isEqualTo(tree.errors().get(0)));
    }

    @Test
    void aSequenceGivesAValueForEachMatch() {
        assertThat(new RunsParser().runSequence("a = 1; call b();", noting))
                .containsExactly(new Set_("a", "1"), new Call("b"));
        assertThat(new RunsParser().runSequence(" ", noting)).isEmpty();
    }

    @Test
    void aSequenceEvaluatesEachMatchBeforeTheNext() {
        assertThatThrownBy(() -> new RunsParser().runSequence("a = 1; b = ;", noting))
                .hasMessageStartingWith("input:1:12: ");
        assertThat(names).containsExactly("NAME a");
    }

    @Test
    void anEmptyMatchInASequenceIsASyntaxError() {
        assertThatThrownBy(() -> new RunsParser.Quiet().runSequence(". ; a", noting))
                .hasMessageStartingWith("input:1:5: ");
        assertThat(names).containsExactly("skip");
    }
}
