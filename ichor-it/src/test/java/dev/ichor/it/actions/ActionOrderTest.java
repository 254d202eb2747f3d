package dev.ichor.it.actions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.ichor.annotations.Engine;
import dev.ichor.annotations.Grammar;
import dev.ichor.annotations.Lazy;
import dev.ichor.annotations.Located;
import dev.ichor.runtime.ActionException;
import dev.ichor.runtime.Deferred;
import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Span;
import dev.ichor.runtime.Token;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Which actions run, in what order, and with what. The evaluator changes its method at a certain depth, so each input
 * also stands inside enough brackets to put that depth at each of its levels.
 */
class ActionOrderTest {
    static final String GRAMMAR = """
      NUMBER := [0-9]+
      NAME   := [a-z]+
      BANG   := '!'
      item  := '(' item ')'
             | NUMBER
             | '<' (note | NAME) '>'
             | '[' (left:item | '/' right:NUMBER | note)* ']'           #list
             | '{' BANG first:item ':' (second:item)? '|' BANG? '}'     #pair
             | '=' all:(item '+' inner:NUMBER)                          #text
             | '?' test:item ':' yes:item '^' (no:NUMBER ',')* '.' note #lazy
             | '@' item                                                 #located
             | '-'                                                      #nothing
             | '*' item                                                 #refuse
      note  := '#' NAME
      """;

    interface Types {
        String item();

        void note();

        int numberToken();

        @Lazy
        String lazy();

        @Located
        String located();
    }

    @Grammar(value = GRAMMAR, engine = Engine.PEG)
    interface OrderPeg extends Types {}

    @Grammar(value = GRAMMAR, engine = Engine.LR)
    interface OrderLr extends Types {}

    @Grammar(value = GRAMMAR, engine = Engine.GLR)
    interface OrderGlr extends Types {}

    private final Log log = new Log();

    static Stream<Arguments> inputs() {
        return Stream.of(
                Arguments.of("[1 /2 #a [3] /4]", "1 n1 2 a note:a 3 n3 list 4 list", "[n1, [n3][]][2, 4]"),
                Arguments.of("{!1:2|!}", "1 n1 2 n2 ! pair", "n1 Optional[n2] Optional[!]"),
                Arguments.of("{!<a>:|}", "a pair", "a Optional.empty Optional.empty"),
                Arguments.of("[<#a> 1]", "a note:a void 1 n1 list", "[void, n1][]"),
                Arguments.of("=[1] + 2", "2 text", "[1] + 2 2"),
                Arguments.of(
                        "[- {!-:-|} 1]",
                        "nothing nothing nothing pair 1 n1 list",
                        "[null, null Optional.empty Optional.empty, n1][]"),
                Arguments.of(
                        "[1 ?2:[3]^4,5,.#a 6]",
                        "1 n1 lazy 3 n3 list 3 n3 list 5 a note:a 6 n6 list",
                        "[n1, [n3][][n3][] 5 2, n6][]"),
                Arguments.of("@ [ 1 ]", "1 n1 list located", "7 [n1][]"));
    }

    @ParameterizedTest
    @MethodSource("inputs")
    void childrenBeforeParentsInSourceOrderOnceEach(String input, String calls, String value) {
        for (Engine engine : List.of(Engine.PEG, Engine.LR, Engine.GLR)) {
            depths().forEach(depth -> {
                log.calls.clear();
                assertThat(run(engine, depth, input))
                        .as("%s at depth %s", engine, depth)
                        .isEqualTo(value);
                assertThat(String.join(" ", log.calls))
                        .as("%s at depth %s", engine, depth)
                        .isEqualTo(calls);
            });
        }
    }

    @Test
    void noActionRunsUnlessTheWholeTextParses() {
        assertThatThrownBy(() -> run(Engine.PEG, 0, "[1 2 3")).isInstanceOf(ParseException.class);
        assertThat(log.calls).isEmpty();
    }

    @Test
    void anActionExceptionIsPlacedAtItsNodeOrToken() {
        depths().forEach(depth -> {
            assertRefused(depth, "[1 * 22 3]", "* 22", "no stars");
            assertRefused(depth, "[1 /13 3]", "13", "unlucky");
            assertRefused(depth, "?1: [*2] ^.#a", "*2", "no stars");
        });
    }

    private void assertRefused(int depth, String input, String place, String message) {
        ParseError error = catchThrowableOfType(ParseException.class, () -> run(Engine.PEG, depth, input))
                .error();
        assertThat(error.kind()).isEqualTo(ParseError.Kind.ACTION);
        assertThat(error.message()).isEqualTo(message);
        assertThat(error.span()
                        .source()
                        .text()
                        .substring(error.span().start(), error.span().end()))
                .isEqualTo(place);
    }

    @Test
    void anyOtherExceptionPassesThrough() {
        depths().forEach(depth -> assertThatThrownBy(() -> run(Engine.PEG, depth, "[99999999999]"))
                .isExactlyInstanceOf(NumberFormatException.class));
    }

    @Test
    void aListIsUnmodifiableAndHoldsNull() {
        run(Engine.PEG, 0, "[- 1]");
        assertThat(log.lastList).isEqualTo(Arrays.asList(null, "n1"));
        List<ThrowingCallable> changes = List.of(
                () -> log.lastList.add("x"),
                () -> log.lastList.set(0, "x"),
                () -> log.lastList.remove("n1"),
                log.lastList::clear);
        changes.forEach(change -> assertThatThrownBy(change).isInstanceOf(UnsupportedOperationException.class));
        run(Engine.PEG, 0, "[]");
        assertThat(log.lastList).isEmpty();
        assertThatThrownBy(() -> log.lastList.add("x")).isInstanceOf(UnsupportedOperationException.class);
    }

    @Test
    void aDeferredCaptureWorksAfterTheRun() {
        depths().forEach(depth -> {
            run(Engine.PEG, depth, "?" + "(".repeat(100) + "[7]" + ")".repeat(100) + ":1^.#a");
            log.calls.clear();
            assertThat(log.lastTest.eval()).isEqualTo("[n7][]").isEqualTo(log.lastTest.eval());
            assertThat(log.calls).containsExactly("7", "n7", "list", "7", "n7", "list");
        });
    }

    private static IntStream depths() {
        return IntStream.concat(IntStream.of(0, 300), IntStream.range(56, 70));
    }

    private String run(Engine engine, int depth, String input) {
        String text = "(".repeat(depth) + input + ")".repeat(depth);
        return switch (engine) {
            case LR -> new OrderLrParser().run(text, log);
            case GLR -> new OrderGlrParser().run(text, log);
            default -> new OrderPegParser().run(text, log);
        };
    }

    private static final class Log implements OrderPegActions, OrderLrActions, OrderGlrActions {
        final List<String> calls = new ArrayList<>();
        List<String> lastList;
        Deferred<String> lastTest;

        private String called(String call, String value) {
            calls.add(call);
            return value;
        }

        @Override
        public int numberToken(Token token) {
            if (token.text().equals("13")) {
                throw new ActionException("unlucky");
            }
            return Integer.parseInt(called(token.text(), token.text()));
        }

        @Override
        public String nameToken(Token token) {
            return called(token.text(), token.text());
        }

        @Override
        public String bangToken(Token token) {
            return called("!", "!");
        }

        @Override
        public String itemNumber(int number) {
            return called("n" + number, "n" + number);
        }

        @Override
        public String itemNote() {
            return called("void", "void");
        }

        @Override
        public void note(String name) {
            calls.add("note:" + name);
        }

        @Override
        public String list(List<String> left, List<Integer> right) {
            lastList = left;
            return called("list", left + "" + right);
        }

        @Override
        public String pair(String first, Optional<String> second, Optional<String> bang) {
            return called("pair", first + " " + second + " " + bang);
        }

        @Override
        public String text(String all, int inner) {
            return called("text", all + " " + inner);
        }

        @Override
        public String lazy(
                Deferred<String> test, Deferred<String> yes, List<Deferred<Integer>> no, Deferred<Void> note) {
            calls.add("lazy");
            lastTest = test;
            String value = yes.eval() + yes.eval() + " "
                    + (no.isEmpty() ? "" : no.get(1).eval()) + " "
                    + test.match().text();
            assertThat(note.eval()).isNull();
            return value;
        }

        @Override
        public String located(Span span, String item) {
            return called("located", (span.end() - span.start()) + " " + item);
        }

        @Override
        public String nothing() {
            return called("nothing", null);
        }

        @Override
        public String refuse(String item) {
            throw new ActionException("no stars");
        }
    }
}
