package dev.ichor.it.lisp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ichor.it.Twins;
import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.ParseException;
import org.junit.jupiter.api.Test;

class LispTest {
    private final LispParser parser = new LispParser();

    @Test
    void aClosureKeepsTheScopeOfItsLambda() {
        String program = """
                (define adder (lambda (n) (lambda (x) (+ x n))))
                (define two (adder 2))
                (define n 100)
                (* (two 1) ((adder 10) 1))
                """;

        assertThat(run(program)).isEqualTo(33L);
        assertThat(Twins.of(Lisp.class, parser).outcome(program)).startsWith("(program expr:[(expr#define");
    }

    @Test
    void onlyTheChosenBranchRuns() {
        assertThat(run("(define f (lambda (n) (if (< n 2) 1 (* n (f (- n 1)))))) (f 20)"))
                .isEqualTo(2_432_902_008_176_640_000L);
        assertThat(run("(if (< 2 1) undefined 7)")).isEqualTo(7L);
    }

    @Test
    void anErrorInABodyLiesThere() {
        assertThatThrownBy(() -> run("(define f (lambda () (+ 1 y)))\n(f)"))
                .hasMessageStartingWith("input:1:27: y is not defined");
    }

    @Test
    void endlessRecursionIsALimit() {
        assertThatExceptionOfType(ParseException.class)
                .isThrownBy(() -> run("(define f (lambda () (f))) (f)"))
                .matches(e -> e.error().kind() == ParseError.Kind.LIMIT);
    }

    private Object run(String program) {
        return parser.run(program, new LispEvaluator());
    }
}
