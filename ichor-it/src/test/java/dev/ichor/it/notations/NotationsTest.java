package dev.ichor.it.notations;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.it.Twins;
import dev.ichor.it.notations.TimetableAst.Days;
import dev.ichor.it.notations.TimetableAst.Entry;
import dev.ichor.it.notations.TimetableAst.Hours;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class NotationsTest {
    @Test
    void abnfGivesRecordsOfText() {
        assertThat(new TimetableParser().run("Mon-FRI 09:00-17:30, sun closed").entry())
                .containsExactly(
                        new Entry(
                                new Days(List.of("Mon", "FRI")),
                                new Hours(Optional.of("09:00"), Optional.of("17:30"), Optional.empty())),
                        new Entry(
                                new Days(List.of("sun")),
                                new Hours(Optional.empty(), Optional.empty(), Optional.of("closed"))));

        Twins twins = Twins.of(Timetable.class, ".abnf", new TimetableParser());
        assertThat(twins.outcome("Sat 24:00-01:00")).isEqualTo("input:1:6: unexpected \"4\", expected [0-3]");
        assertThat(twins.outcome("Sat CLOSED")).isEqualTo("input:1:5: unexpected \"C\", expected \"2\", \"c\" or [01]");
    }

    @Test
    void bnfChoosesWithoutOrder() {
        assertThat(Formula.atoms("Ca(OH)2")).hasToString("{Ca=1, H=2, O=2}");
        assertThat(Formula.atoms("CCl4((CH2)10N)3")).hasToString("{C=31, Cl=4, H=60, N=3}");

        Twins twins = Twins.of(Formula.class, ".bnf", new FormulaParser());
        assertThat(twins.outcome("C60"))
                .isEqualTo(
                        "(formula part:(part group:(group element:(element text:\"C\")) count:(count text:\"60\")))");
        assertThat(twins.outcome("H0")).startsWith("input:1:2: unexpected \"0\"");
    }

    @Test
    void isoEbnfLeavesOutExactlyTheException() {
        assertThat(Filter.passes("red and not (old or sold)", Set.of("red"))).isTrue();
        assertThat(Filter.passes("red and not (old or sold)", Set.of("red", "sold")))
                .isFalse();
        assertThat(Filter.passes("no or note and order", Set.of("no"))).isTrue();

        Twins twins = Twins.of(Filter.class, ".ebnf", new FilterParser());
        assertThat(twins.outcome("orb")).isEqualTo("(any-of all-of:[(all-of test:[(test tag:(tag text:\"orb\"))])])");
        assertThat(twins.outcome("or")).isEqualTo("input:1:3: unexpected end of input, expected [a-z]");
    }

    @Test
    void w3cEbnfStopsAtATerminator() {
        Map<String, String> values = Map.of("name", "Zo\u00eb", "n", "3");
        assertThat(Letter.fill("Dear {{ name }},{# {{x}} # } #}\n{a} {{n}}!", values::get))
                .isEqualTo("Dear Zo\u00eb,\n{a} 3!");

        Twins twins = Twins.of(Letter.class, ".ebnf", new LetterParser());
        assertThat(twins.outcome("{{ 1 }}")).isEqualTo("input:1:4: unexpected \"1\", expected [A-Z_a-z] or [\\t ]");
    }

    @Test
    void pegLooksAhead() {
        List<List<String>> rows = List.of(List.of("a", "b,\n\"c\"", ""), List.of("d"));
        assertThat(Table.read("a,\"b,\n\"\"c\"\"\",\r\nd")).isEqualTo(rows);
        assertThat(Table.read("a,\"b,\n\"\"c\"\"\",\nd\n")).isEqualTo(rows);
        assertThat(Table.read("")).isEmpty();

        Twins twins = Twins.of(Table.class, ".peg", new TableParser());
        assertThat(twins.outcome("\"a\"b")).startsWith("input:1:4: unexpected \"b\", expected \",\"");
    }
}
