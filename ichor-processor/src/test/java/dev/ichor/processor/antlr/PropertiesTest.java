package dev.ichor.processor.antlr;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.annotations.Notation;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.notation.Notations;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.runtime.Source;
import java.util.List;
import java.util.stream.IntStream;
import org.antlr.v4.runtime.misc.IntervalSet;
import org.antlr.v4.unicode.UnicodeData;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the names of Unicode properties to ANTLR's tables. */
@Tag("slow")
class PropertiesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "L",
                "lu",
                "Other_Letter",
                "General_Category=Decimal_Number",
                "gc=Sc",
                "Alpha",
                "Alnum",
                "Upper",
                "Lowercase",
                "White_Space",
                "Hex_Digit",
                "AHex",
                "ID_Start",
                "ID_Continue",
                "XID_Start",
                "XID_Continue",
                "Pattern_White_Space",
                "Greek",
                "Latn",
                "Script=Cyrillic",
                "Inherited",
                "InBasic_Latin",
                "InLatin_1_Supplement",
                "InLatin_Extended-B",
                "Block=Arabic",
                "InCJK_Unified_Ideographs_Extension_A"
            })
    void aPropertyHasAntlrsMembers(String name) {
        Faults faults = new Faults();
        Source grammar = Source.of("G.g4", "lexer grammar G; A : [\\p{" + name + "}] ;");
        var tokens = Notations.read(List.of(grammar), Notation.AUTO, faults).tokens();
        assertThat(faults.list()).isEmpty();
        CodePointSet ours = ((Term.Chars) tokens.get(0).body()).set();
        IntervalSet theirs = UnicodeData.getPropertyCodePoints(name);
        IntervalSet unassigned = UnicodeData.getPropertyCodePoints("Cn");
        // The two know different versions of Unicode, between which a few characters have changed.
        assertThat(IntStream.rangeClosed(0, Character.MAX_VALUE)
                        .filter(c -> Character.isDefined(c) && !unassigned.contains(c))
                        .filter(c -> ours.contains(c) != theirs.contains(c))
                        .mapToObj(Integer::toHexString))
                .hasSizeLessThanOrEqualTo(Math.min(4, theirs.size() / 100));
    }
}
