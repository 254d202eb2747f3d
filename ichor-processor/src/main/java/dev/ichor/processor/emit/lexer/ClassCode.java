package dev.ichor.processor.emit.lexer;

import static dev.ichor.processor.lex.LexPlan.ASCII;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.ichor.processor.emit.write.Escapes;
import dev.ichor.processor.emit.write.UniqueNames;
import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.grammar.chars.CodePointSet.Range;
import dev.ichor.processor.lex.Trie;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** Writes the lexer's tests and loops for classes of characters. A class gets its methods once, at its first use. */
final class ClassCode {
    private static final CodePointSet ASCII_SET = CodePointSet.range(0, ASCII - 1);

    /** What cannot be told from one UTF-16 unit. */
    private static final CodePointSet WIDE = CodePointSet.range(Character.MIN_SURROGATE, Character.MAX_SURROGATE)
            .union(CodePointSet.range(Character.MIN_SUPPLEMENTARY_CODE_POINT, Character.MAX_CODE_POINT));

    private static final int MOST_COMPARED = 2;
    private static final int MOST_ASCII_TABLES = 64;

    private final LexerMembers members;
    private final Map<Use, String> written = new HashMap<>();
    private int asciiTables;

    private record Use(String verb, CodePointSet set) {}

    ClassCode(LexerMembers members) {
        this.members = members;
    }

    /** Whether each of its code points is one UTF-16 unit, and never half of a pair. */
    static boolean isNarrow(CodePointSet set) {
        return set.intersection(WIDE).isEmpty();
    }

    /** Returns a condition: whether a code point, which may be -1, is in the set, or with {@code wanted} false is not. */
    String test(CodePointSet set, String c, boolean wanted, String owner) {
        if (isSingle(set)) {
            return c
                    + (wanted ? " == " : " != ")
                    + Escapes.literal(set.ranges().get(0).first());
        }
        return (wanted ? "" : "!") + once("is", set, owner, name -> predicate(name, set, owner)) + "(" + c + ")";
    }

    /** Returns a call that scans one code point of the set. */
    String one(CodePointSet set, String at, String owner) {
        String method = once(
                "take",
                set,
                owner,
                name -> LexerMembers.method(name, "at")
                        .addComment("$L", CharacterNames.shown(set))
                        .addStatement("int c = at < text.length() ? text.codePointAt(at) : endOfText()")
                        .addStatement("return $L ? at + (c > 0xFFFF ? 2 : 1) : NO_MATCH", test(set, "c", true, owner)));
        return method + "(" + at + ")";
    }

    /** Returns a call that scans any number of code points of the set. */
    String run(CodePointSet set, String at, String owner) {
        return once("skip", set, owner, name -> loop(name, set, owner)) + "(" + at + ")";
    }

    private String once(String verb, CodePointSet set, String owner, Function<String, MethodSpec.Builder> method) {
        String name = written.get(new Use(verb, set));
        if (name == null) {
            name = members.name(verb + CharacterNames.noun(set, owner) + (verb.equals("skip") ? "Run" : ""));
            members.add(method.apply(name));
            written.put(new Use(verb, set), name);
        }
        return name;
    }

    private MethodSpec.Builder loop(String name, CodePointSet set, String owner) {
        MethodSpec.Builder method = LexerMembers.method(name, "start").addComment("$L*", CharacterNames.shown(set));
        CodePointSet stops = set.complement();
        if (isSingle(stops) && isNarrow(stops)) {
            return method.addStatement(
                            "int found = text.indexOf($L, start)",
                            Escapes.literal(stops.ranges().get(0).first()))
                    .addStatement("return found < 0 ? runEnd(text.length()) : found");
        }
        // If the class has all or none of the surrogates and of what they spell, each half of a pair gives its answer.
        boolean byUnit = isNarrow(set) || isNarrow(stops);
        String quick = test(byUnit ? set : set.intersection(ASCII_SET), "text.charAt(at)", true, owner);
        method.addStatement("int at = start");
        if (!byUnit) {
            method.beginControlFlow("while (true)");
        }
        method.beginControlFlow("while (at < text.length() && $L)", quick)
                .addStatement("at++")
                .endControlFlow();
        if (byUnit) {
            return method.addStatement("return runEnd(at)");
        }
        return method.addStatement("int next = peek(at) < $L ? NO_MATCH : $L", ASCII, one(set, "at", owner))
                .beginControlFlow("if (next == NO_MATCH)")
                .addStatement("return at")
                .endControlFlow()
                .addStatement("at = next")
                .endControlFlow();
    }

    private MethodSpec.Builder predicate(String name, CodePointSet set, String owner) {
        return MethodSpec.methodBuilder(name)
                .addComment("$L", CharacterNames.shown(set))
                .addModifiers(Modifier.STATIC)
                .returns(boolean.class)
                .addParameter(int.class, "c")
                .addStatement("return $L", condition(set, owner));
    }

    private String condition(CodePointSet set, String owner) {
        if (set.ranges().size() <= MOST_COMPARED) {
            return compared(set);
        }
        CodePointSet low = set.intersection(ASCII_SET);
        CodePointSet high = set.minus(ASCII_SET);
        if (high.isEmpty()) {
            return "c >= 0 && c < " + ASCII + " && " + inAscii(low, owner);
        }
        String inHigh = high.ranges().size() <= MOST_COMPARED
                ? compared(high)
                : "contains("
                        + members.table(LexerMembers.word(owner), "A class beyond ASCII.", Trie.classTable(high), true)
                        + ", c)";
        if (high.equals(ASCII_SET.complement())) {
            return "c >= " + ASCII + " || c >= 0 && " + inAscii(low, owner);
        }
        return "c < " + ASCII + " ? c >= 0 && " + inAscii(low, owner) + " : " + inHigh;
    }

    private String inAscii(CodePointSet set, String owner) {
        String table = written.get(new Use("table", set));
        if (table == null && asciiTables++ < MOST_ASCII_TABLES) {
            table = members.name(UniqueNames.constantCase("Is" + CharacterNames.noun(set, owner)));
            StringBuilder bounds = new StringBuilder();
            set.ranges().forEach(range -> bounds.append((char) range.first()).append((char) range.last()));
            CodeBlock value = CodeBlock.of("ascii(/* ranges= */ $L)", Escapes.quoted(bounds.toString()));
            members.add(LexerMembers.constant(TypeName.get(boolean[].class), table, value)
                    .build());
            written.put(new Use("table", set), table);
        }
        return table != null
                ? table + "[c]"
                : "((c < 64 ? " + mask(set, 0) + " : " + mask(set, 64) + ") >>> c & 1) != 0";
    }

    private static String mask(CodePointSet set, int first) {
        long mask = 0;
        for (int bit = 0; bit < Long.SIZE; bit++) {
            mask |= set.contains(first + bit) ? 1L << bit : 0;
        }
        return "0x" + Long.toHexString(mask) + "L";
    }

    private static String compared(CodePointSet set) {
        return set.isEmpty()
                ? "false"
                : set.ranges().stream().map(ClassCode::compared).collect(Collectors.joining(" || "));
    }

    private static String compared(Range range) {
        if (range.first() == range.last()) {
            return "c == " + Escapes.literal(range.first());
        }
        String lower = "c >= " + Escapes.literal(range.first());
        return range.last() == Character.MAX_CODE_POINT ? lower : lower + " && c <= " + Escapes.literal(range.last());
    }

    private static boolean isSingle(CodePointSet set) {
        List<Range> ranges = set.ranges();
        return ranges.size() == 1 && ranges.get(0).first() == ranges.get(0).last();
    }
}
