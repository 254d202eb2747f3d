package dev.ichor.processor.emit.peg;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.ichor.processor.emit.write.Constants;
import dev.ichor.processor.emit.write.Escapes;
import dev.ichor.processor.emit.write.UniqueNames;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Rule;
import dev.ichor.processor.peg.PegPlan;
import dev.ichor.processor.types.names.JavaNames;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** Writes the tests for a token's kind. A large set is a method over bit masks, so that no table is built at start-up. */
public final class KindTests {
    private static final int MOST_COMPARED = 2;
    private static final int MOST_LISTED = 12;

    private final Grammar grammar;
    private final Constants constants;
    private final UniqueNames names;
    private final Map<BitSet, String> starters = new HashMap<>();
    private final Map<BitSet, String> sets = new HashMap<>();
    private final List<MethodSpec> methods = new ArrayList<>();
    private int masks;

    public KindTests(PegPlan plan, Constants constants, UniqueNames names) {
        this.grammar = plan.grammar();
        this.constants = constants;
        this.names = names;
        for (Rule rule : grammar.writtenRules()) {
            starters.putIfAbsent(plan.lookahead().first(rule), "starts" + JavaNames.upperCamel(rule.name()));
        }
    }

    /** Whether the token at an offset from {@code at} is in a set, or if not {@code wanted}, outside it. */
    String test(int offset, BitSet set, boolean wanted) {
        return test(offset == 0 ? "kinds[at]" : "kinds[at + " + offset + "]", set, wanted);
    }

    /** The same for a kind that is given as a Java expression. */
    public String test(String kind, BitSet set, boolean wanted) {
        if (set.isEmpty() || set.cardinality() > MOST_COMPARED) {
            return (wanted ? "" : "!") + sets.computeIfAbsent((BitSet) set.clone(), this::method) + "(" + kind + ")";
        }
        String tests = set.stream()
                .mapToObj(each -> kind + (wanted ? " == " : " != ") + constants.kind(each))
                .collect(Collectors.joining(wanted ? " || " : " && "));
        return set.cardinality() > 1 && wanted ? "(" + tests + ")" : tests;
    }

    /** The constants of a {@code case}. */
    public CodeBlock labels(BitSet set) {
        return set.stream()
                .mapToObj(kind -> CodeBlock.of("$L", constants.kind(kind)))
                .collect(CodeBlock.joining(",$W"));
    }

    private String method(BitSet set) {
        String name = names.take(starters.getOrDefault(set, "inSet"));
        String listed = set.stream()
                .limit(MOST_LISTED)
                .mapToObj(kind -> grammar.token(kind).shown())
                .collect(Collectors.joining(" "));
        int more = set.cardinality() - MOST_LISTED;
        MethodSpec.Builder method = MethodSpec.methodBuilder(name)
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                .returns(boolean.class)
                .addParameter(int.class, "kind")
                .addComment("$L", Escapes.comment(listed + (more > 0 ? " and " + more + " more" : "")));
        long[] words = set.toLongArray();
        int count = grammar.lexicon().kindCount();
        if (count <= Long.SIZE) {
            method.addStatement("long mask = $L", mask(words, 0));
        } else if (count <= 2 * Long.SIZE) {
            method.addStatement("long mask = kind < 64 ? $L : $L", mask(words, 0), mask(words, 1));
        } else if (count <= 3 * Long.SIZE) {
            method.addStatement(
                    "long mask = kind < 64 ? $L : kind < 128 ? $L : $L",
                    mask(words, 0),
                    mask(words, 1),
                    mask(words, 2));
        } else {
            method.addCode("long mask = switch (kind >> 6) {\n$>");
            for (int i = 0; i < words.length; i++) {
                if (words[i] != 0) {
                    method.addStatement("case $L -> $L", i, mask(words, i));
                }
            }
            method.addStatement("default -> 0L").addCode("$<};\n");
        }
        methods.add(method.addStatement("return (mask >>> kind & 1) != 0").build());
        return name;
    }

    private String mask(long[] words, int index) {
        masks++;
        return "0x" + Long.toHexString(index < words.length ? words[index] : 0) + "L";
    }

    /** The methods that the tests so far call. */
    public List<MethodSpec> methods() {
        return methods;
    }

    /** How many masks those methods hold. */
    int masks() {
        return masks;
    }
}
