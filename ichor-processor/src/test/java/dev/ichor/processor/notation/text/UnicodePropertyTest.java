package dev.ichor.processor.notation.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.processor.grammar.chars.CodePointSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UnicodePropertyTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "L",
                "gc=Mn",
                "IsC",
                "Co",
                "Cs",
                "ASCII",
                "IsHan",
                "L1",
                "IsNoncharacter_Code_Point",
                "InTags",
                "InSupplementary_Private_Use_Area_B",
                "javaJavaIdentifierPart"
            })
    void agreesWithARegexOnEveryCodePoint(String name) {
        CodePointSet members = UnicodeProperty.members(name);
        Matcher matcher = Pattern.compile("\\p{" + name + "}").matcher("");
        assertThat(IntStream.rangeClosed(0, Character.MAX_CODE_POINT)
                        .filter(c -> members.contains(c)
                                != matcher.reset(Character.toString(c)).matches())
                        .findFirst())
                .isEmpty();
    }
}
