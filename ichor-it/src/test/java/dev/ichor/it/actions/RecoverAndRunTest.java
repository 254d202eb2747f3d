package dev.ichor.it.actions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ichor.annotations.Engine;
import dev.ichor.annotations.Grammar;
import dev.ichor.annotations.Lazy;
import dev.ichor.runtime.ActionException;
import dev.ichor.runtime.Deferred;
import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Recovered;
import dev.ichor.runtime.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class RecoverAndRunTest {
    @Grammar("""
        @root file, silent
        NUMBER := [0-9]+
        NAME   := [a-z]+
        MARK   := [A-Z]+
        file := item*
        item := '+' left:number ',' right:number ';'     #both
              | '?' first:number (',' second:number)? ';' #some
              | '?' '?' first:number ',' second:number ';' #some
              | '[' items:number ',' items:number ']'    #two
              | '$' NAME ';'                             #name
              | '@' MARK ';'                             #mark
              | '*' number ';'                           #twice
              | '!' number ';'                           #rescue
              | '(' item ')'
        number := NUMBER
        silent := number*
        """)
    interface Items {
        List<String> file();

        String item();

        int numberToken();

        Token markToken();

        void silent();

        @Lazy
        String twice();

        @Lazy
        String rescue();
    }

    @Grammar(engine = Engine.LR, value = "NAME := [a-z]+\nfile := pair*\npair := '(' left:NAME ',' right:NAME ')'")
    interface Pairs {}

    private static class Show implements ItemsActions {
        final List<String> read = new ArrayList<>();

        @Override
        public int numberToken(Token token) {
            read.add(token.text());
            if (token.asLong() > 99) {
                throw new ActionException("too large");
            }
            return (int) token.asLong();
        }

        @Override
        public List<String> file(List<String> item) {
            return item;
        }

        @Override
        public String both(int left, int right) {
            if (left == right) {
                throw new ActionException("equal");
            }
            return left + "+" + right;
        }

        @Override
        public String some(int first, Optional<Integer> second) {
            if (first == 0) {
                throw new ActionException("zero");
            }
            return first + "?" + second;
        }

        @Override
        public String two(List<Integer> items) {
            return items.toString();
        }

        @Override
        public String name(String name) {
            return "<" + name + ">";
        }

        @Override
        public String mark(Token mark) {
            return "missing " + mark.isMissing();
        }

        @Override
        public String twice(Deferred<Integer> number) {
            return "" + (number.eval() + number.eval());
        }

        @Override
        public String rescue(Deferred<Integer> number) {
            for (int i = 0; i < 3; i++) {
                try {
                    return "" + number.eval();
                } catch (ParseException e) {
                    read.add(e.error().kind().name());
                }
            }
            return "rescued";
        }

        @Override
        public void silent(List<Integer> number) {
            read.add(number.toString());
        }
    }

    private final Show actions = new Show();

    private String run(String text) {
        Recovered<List<String>> recovered = new ItemsParser().recoverAndRun(text, actions);
        return recovered.value().orElseThrow() + " "
                + recovered.errors().stream()
                        .map(error -> error.kind() + "@" + error.span().start())
                        .toList();
    }

    @Test
    void aSoundTextGivesWhatRunGives() {
        String text = "+1,2; ?3; ??4,5; [6,7] $a; @B; *8; !9; (($b;))";
        assertThat(run(text)).isEqualTo(new ItemsParser().run(text, new Show()) + " []");
    }

    @Test
    void aMissingTokenIsEmptyTextOrItselfOrFails() {
        assertThat(run("$; +1,2; @; +3,4; +5,; +6,7;"))
                .isEqualTo("[<>, 1+2, missing true, 3+4, 6+7] [SYNTAX@1, SYNTAX@10, SYNTAX@21]");
        assertThat(actions.read).doesNotContain("");
    }

    @Test
    void aFailureIsLeftOutWhereItMayBe() {
        assertThat(run("?1,100; ??2,100; [100,3]"))
                .isEqualTo("[1?Optional.empty, 2?Optional.empty, [3]] [ACTION@3, ACTION@12, ACTION@18]");
    }

    @Test
    void aRequiredFailureFailsItsNodeAndTheOtherCapturesStillRun() {
        assertThat(run("(+100,200;) +1,1; ?0,100; ?100,1; $a;"))
                .isEqualTo("[<a>] [ACTION@2, ACTION@6, ACTION@12, ACTION@18, ACTION@21, ACTION@27]");
    }

    @Test
    void aDeferredFailureThrowsAndIsReportedOnce() {
        assertThat(run("*100; !200; *2; !; *3;")).isEqualTo("[rescued, 4, rescued, 6] [ACTION@1, ACTION@7, SYNTAX@17]");
        assertThat(actions.read).containsSubsequence("ACTION", "ACTION", "ACTION", "SYNTAX");
    }

    @Test
    void depthIsNoLimit() {
        assertThat(run("(".repeat(20_000) + "?1,100;" + ")".repeat(20_000)))
                .isEqualTo("[1?Optional.empty] [ACTION@20003]");
    }

    @Test
    void aRootThatFailsOrIsVoidHasNoValue() {
        Recovered<List<String>> failed = new ItemsParser().recoverAndRun("$a;", new Show() {
            @Override
            public List<String> file(List<String> item) {
                throw new ActionException("no");
            }
        });
        assertThat(failed.value()).isEmpty();
        assertThat(failed.errors()).extracting(ParseError::message).containsExactly("no");

        Recovered<Void> silent = new ItemsParser.Silent().recoverAndRun("1 100 2", actions);
        assertThat(silent.value()).isEmpty();
        assertThat(actions.read).endsWith("[1, 2]");
    }

    @Test
    void anotherParsersExceptionPassesThrough() {
        assertThatThrownBy(() -> new ItemsParser().recoverAndRun("$a;", new Show() {
                    @Override
                    public String name(String name) {
                        return new PairsParser().run(name).toString();
                    }
                }))
                .isInstanceOf(ParseException.class);
    }

    @Test
    void inferredRecordsAreWhole() {
        Recovered<PairsAst.File> recovered = new PairsParser().recoverAndRun("(a, b) (c, ");
        assertThat(recovered.value().orElseThrow().pair())
                .containsExactly(new PairsAst.Pair("a", "b"), new PairsAst.Pair("c", ""));
        assertThat(recovered.errors()).isEqualTo(recovered.tree().errors()).hasSize(1);
    }

    @Test
    void anActionMayPlaceItsError() {
        Show placing = new Show() {
            @Override
            public String mark(Token mark) {
                throw new ActionException(mark.span(), "bad\u001b");
            }
        };
        String shown = "input:1:4: bad\\u001b\n  1 | @  AB;\n    |    ^";
        assertThatThrownBy(() -> new ItemsParser().run("@  AB;", placing)).hasMessage(shown);
        ParseError error =
                new ItemsParser().recoverAndRun("@  AB;", placing).errors().get(0);
        assertThat(ParseError.at(error.span(), error.message())).hasToString(shown);
    }
}
