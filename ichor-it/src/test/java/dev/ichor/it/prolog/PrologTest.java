package dev.ichor.it.prolog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ichor.it.Twins;
import dev.ichor.processor.Interpreter;
import dev.ichor.runtime.Limits;
import dev.ichor.runtime.Parser;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PrologTest {
    private static final String DECLARATIONS = """
            :- op(700, xfx, is_a).  :- op(600, xfy, [to, '..']).  :- op(600, yfx, then).
            :- op(300, fy, not).    :- op(300, fx, once).         :- op(100, xf, km).     :- op(100, yf, !).
            """;

    private final Operators operators = new Operators();
    private final PrologParser parser = new PrologParser(operators);
    private final Parser interpreter = Interpreter.builder().context(operators).load(Twins.grammar(Prolog.class));

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            a :- b, c ; d -> e.       => :-(a, ;(,(b, c), ->(d, e)))
            X is 1 - 2 - 3 * 4 mod 5. => is(X, -(-(1, 2), mod(*(3, 4), 5)))
            2 ^ 3 ^ - - 4.            => ^(2, ^(3, -(-(4))))
            f((a, b), c = d).         => f(,(a, b), =(c, d))
            -(1, 2) = - (1, 2).       => =(-(1, 2), -(,(1, 2)))
            - = [+, 'a b' | T].       => =(-, .(+, .(a b, T)))
            \\+ a /* no */ = [].      => \\+(=(a, []))
            a is_a b to c .. d.       => is_a(a, to(b, ..(c, d)))
            a then b then c.          => then(then(a, b), c)
            not not a + once b.       => +(not(not(a)), once(b))
            - 3 km + 4 ! ! .          => +(-(km(3)), !(!(4)))
            """)
    void readsEachTypeOfOperator(String clause, String term) {
        assertThat(PrologReader.read(DECLARATIONS + clause)).last().hasToString(term);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            a is_a b is_a c.  => 1:10: unexpected "is_a", expected STOP
            once once a.      => 1:11: unexpected "a", expected STOP
            3 km km.          => 1:6: unexpected "km", expected STOP
            f(a :- b).        => 1:5: unexpected ":-", expected ")" or ","
            a + f(b, ).       => 1:10: unexpected ")", expected "(", "[", ATOM, NUMBER or VARIABLE
            a + (b * 1        => 1:11: unexpected end of input, expected ")"
            """)
    void refusesWhatTheTableForbids(String clause, String error) {
        parser.runSequence(DECLARATIONS, new PrologReader(operators));

        assertThat(new Twins(parser, interpreter).outcome(clause)).isEqualTo("input:" + error);
    }

    @Test
    void anOperatorHoldsFromTheNextClauseUntilItIsRemoved() {
        assertThatThrownBy(() -> PrologReader.read("a to b.\n:- op(600, xfy, to)."))
                .hasMessageStartingWith("input:1:3:");
        assertThatThrownBy(() -> PrologReader.read("1 + 2.\n:- op(0, yfx, +).\n1 + 2."))
                .hasMessageStartingWith("input:3:3:");
        assertThatThrownBy(() -> PrologReader.read("a.\n:- op(200, yfy, b)."))
                .hasMessageStartingWith("input:2:1: bad operator: yfy is not a type of operator");
    }

    @Test
    void theInterpreterGivesTheSameTrees() {
        String program = DECLARATIONS
                + "not 3 km to [a | B] :- f(X ! !, - 1), (a then b). :- op(200, xfy, then). a then b then c.";
        List<String> trees = new ArrayList<>();
        parser.parseSequence(program, tree -> {
            trees.add(Twins.describe(tree));
            assertThat(interpreter.parse(tree.root().text())).hasToString(tree.toString());
            parser.evaluate(tree, new PrologReader(operators));
        });

        assertThat(trees).hasSize(10);
    }

    @Test
    void aSequenceTakesWorkAndMemoryInProportionToItsLength() {
        long few = bytesPerClause(10_000);
        long many = bytesPerClause(100_000);

        assertThat(many).isLessThan(few * 3 / 2);
    }

    /** Reads clauses with a fixed allowance of work for each, and returns what each allocated. */
    private long bytesPerClause(int clauses) {
        String program = ":- op(700, xfx, is_a).\nf(X) :- X is_a 1 + 2.\n".repeat(clauses / 2);
        PrologParser limited = parser.withLimits(Limits.defaults().withMaxWork(200L * clauses));
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        List<Term> terms = limited.runSequence(program, new PrologReader(operators));
        long allocated = threads.getCurrentThreadAllocatedBytes() - before;
        assertThat(terms).hasSize(clauses).last().hasToString(":-(f(X), is_a(X, +(1, 2)))");
        return allocated / clauses;
    }
}
