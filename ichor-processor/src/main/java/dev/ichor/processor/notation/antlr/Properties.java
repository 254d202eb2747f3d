package dev.ichor.processor.notation.antlr;

import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.notation.text.UnicodeProperty;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.PatternSyntaxException;

/** Unicode's properties by the names that ANTLR gives them, with the members that the running JDK knows. */
final class Properties {
    /** Each line has the name in {@code java.util.regex}, and then Unicode's other names. */
    private static final Map<String, String> JAVA_NAMES = index("""
            L Letter
            LC Cased_Letter
            Lu Uppercase_Letter
            Ll Lowercase_Letter
            Lt Titlecase_Letter
            Lm Modifier_Letter
            Lo Other_Letter
            M Mark Combining_Mark
            Mn Nonspacing_Mark
            Mc Spacing_Mark
            Me Enclosing_Mark
            N Number
            Nd Decimal_Number digit
            Nl Letter_Number
            No Other_Number
            P Punctuation punct
            Pc Connector_Punctuation
            Pd Dash_Punctuation
            Ps Open_Punctuation
            Pe Close_Punctuation
            Pi Initial_Punctuation
            Pf Final_Punctuation
            Po Other_Punctuation
            S Symbol
            Sm Math_Symbol
            Sc Currency_Symbol
            Sk Modifier_Symbol
            So Other_Symbol
            Z Separator
            Zs Space_Separator
            Zl Line_Separator
            Zp Paragraph_Separator
            C Other
            Cc Control cntrl
            Cf Format
            Cs Surrogate
            Co Private_Use
            Cn Unassigned
            IsAlphabetic Alpha
            IsUppercase Upper
            IsLowercase Lower
            IsWhite_Space WSpace space
            IsIdeographic Ideo
            IsJoin_Control Join_C
            IsNoncharacter_Code_Point NChar
            IsExtended_Pictographic ExtPict
            XDigit ASCII_Hex_Digit AHex
            """);

    /** What Unicode adds to the categories of identifiers, so that no later version takes a character away. */
    private static final CodePointSet OTHER_ID_START = CodePointSet.of(0x1885, 0x1886, 0x2118, 0x212E, 0x309B, 0x309C);

    private static final CodePointSet OTHER_ID_CONTINUE =
            CodePointSet.of(0xB7, 0x387, 0x19DA).union(CodePointSet.range(0x1369, 0x1371));

    /** The one letter that is kept for the syntax of patterns. */
    private static final CodePointSet VERTICAL_TILDE = CodePointSet.of(0x2E2F);

    private Properties() {}

    static Optional<CodePointSet> members(String name) {
        String key = name.toLowerCase(Locale.ROOT).replace('-', '_').replaceFirst("^(gc|general_category)=", "");
        if (!key.matches("[a-z0-9_=]+")) {
            return Optional.empty();
        }
        try {
            return Optional.of(
                    switch (key) {
                        case "id_start", "ids" -> idStart();
                        case "id_continue", "idc" -> idContinue();
                        case "xid_start", "xids" -> closed(idStart());
                        case "xid_continue", "xidc" -> closed(idContinue());
                        case "hex_digit", "hex" -> hexDigits();
                        case "pattern_white_space", "pat_ws" ->
                            CodePointSet.of('\t', '\n', 0xB, '\f', '\r', ' ', 0x85, 0x200E, 0x200F, 0x2028, 0x2029);
                        default -> UnicodeProperty.members(javaName(key));
                    });
        } catch (PatternSyntaxException unknown) {
            return Optional.empty();
        }
    }

    private static String javaName(String key) {
        String known = JAVA_NAMES.get(key);
        if (known != null) {
            return known;
        } else if (key.contains("=")) {
            return key;
        }
        boolean block = key.startsWith("in") && !key.startsWith("inherited") && !key.startsWith("inscriptional");
        return block ? "In" + key.substring(2) : "Is" + key;
    }

    private static CodePointSet idStart() {
        return with(OTHER_ID_START, "L", "Nl").minus(VERTICAL_TILDE);
    }

    private static CodePointSet idContinue() {
        return with(idStart().union(OTHER_ID_CONTINUE), "Mn", "Mc", "Nd", "Pc");
    }

    private static CodePointSet with(CodePointSet set, String... categories) {
        CodePointSet all = set;
        for (String category : categories) {
            all = all.union(UnicodeProperty.members(category));
        }
        return all;
    }

    /** Drops the characters whose compatibility form is no longer an identifier of this sort. */
    private static CodePointSet closed(CodePointSet members) {
        CodePointSet later = idContinue();
        List<CodePointSet.Range> dropped = new ArrayList<>();
        for (CodePointSet.Range range : members.ranges()) {
            // All of them lie in the first plane.
            for (int c = range.first(); c <= Math.min(range.last(), Character.MAX_VALUE); c++) {
                String form = Normalizer.normalize(Character.toString(c), Normalizer.Form.NFKC);
                if (!members.contains(form.codePointAt(0)) || !form.codePoints().allMatch(later::contains)) {
                    dropped.add(new CodePointSet.Range(c, c));
                }
            }
        }
        return members.minus(new CodePointSet(dropped));
    }

    /** Those of ASCII, and their full-width forms. */
    private static CodePointSet hexDigits() {
        return UnicodeProperty.members("XDigit")
                .union(CodePointSet.range(0xFF10, 0xFF19))
                .union(CodePointSet.range(0xFF21, 0xFF26))
                .union(CodePointSet.range(0xFF41, 0xFF46));
    }

    private static Map<String, String> index(String table) {
        Map<String, String> names = new HashMap<>();
        for (String line : table.lines().toList()) {
            String[] words = line.split(" ", -1);
            // The last entry's Java name means more in ANTLR, so only categories go by their own.
            for (int i = words[0].length() <= 2 ? 0 : 1; i < words.length; i++) {
                names.put(words[i].toLowerCase(Locale.ROOT), words[0]);
            }
        }
        return Map.copyOf(names);
    }
}
