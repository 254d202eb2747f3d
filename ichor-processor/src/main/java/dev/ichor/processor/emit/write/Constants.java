package dev.ichor.processor.emit.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Pattern;
import dev.ichor.processor.grammar.Slot;
import dev.ichor.processor.grammar.TokenDef;
import dev.ichor.runtime.spi.Schema;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * The constants by which one generated class names the numbers of a grammar: {@code T_COMMA}, {@code RULE_EXPR}, {@code
 * ALT_EXPR_ADD}, {@code SLOT_LEFT}. A number has the same name in each class, and the prefix keeps it apart from all
 * other names. Each constant takes two of the 65,535 entries that a class has, so a large grammar keeps some numbers.
 */
public final class Constants {
    private static final int MOST_KINDS = 2_000;

    /** With at most so many numbers, no class of a grammar comes near its limit. */
    private static final int FEW = 3_000;

    private static final int LONGEST = 48;

    private final Family kinds;
    private final Family rules;
    private final Family alternatives;
    private final Family slots;

    private Constants(Grammar grammar, int most) {
        kinds = new Family("T_", Math.min(most, MOST_KINDS), id -> wish(grammar.token(id)));
        rules = new Family(
                "RULE_", most, id -> UniqueNames.constantCase(grammar.rule(id).name()));
        alternatives =
                new Family("ALT_", most, id -> wish(grammar.alternatives().get(id), grammar));
        slots = new Family(
                "SLOT_", most, id -> UniqueNames.constantCase(grammar.slot(id).name()));
    }

    /** For a class that counts its constants, or is split when it grows. */
    public static Constants of(Grammar grammar) {
        return new Constants(grammar, Integer.MAX_VALUE);
    }

    /** For a class that may have no room to spare. */
    public static Constants ifFew(Grammar grammar) {
        int numbers = grammar.lexicon().kindCount()
                + grammar.rules().size()
                + grammar.alternatives().size()
                + grammar.slots().size();
        return new Constants(grammar, numbers <= FEW ? numbers : 0);
    }

    public String kind(int id) {
        return kinds.name(id);
    }

    public String rule(int id) {
        return rules.name(id);
    }

    public String alternative(int id) {
        return alternatives.name(id);
    }

    /** For {@link Slot#NONE} it is a constant that only a matcher inherits. */
    public String slot(int id) {
        return id == Slot.NONE ? "NO_SLOT" : slots.name(id);
    }

    /** The constants that have been named so far. */
    public List<FieldSpec> fields() {
        return Stream.of(kinds, rules, alternatives, slots)
                .flatMap(Family::fields)
                .toList();
    }

    /** How many constants have been named so far. */
    public int count() {
        return Stream.of(kinds, rules, alternatives, slots)
                .mapToInt(family -> family.used.cardinality())
                .sum();
    }

    private static String wish(TokenDef token) {
        if (token.origin() == TokenDef.Origin.BUILT_IN) {
            return token.id() == Schema.END ? "END" : "INVALID";
        }
        String text = token.origin() == TokenDef.Origin.LITERAL
                ? token.literal().map(Pattern.Literal::text).orElse("")
                : token.name();
        if (text.matches("[!-/:-@\\[-`{-~]+")) {
            text = text.chars()
                    .mapToObj(Character::getName)
                    .collect(Collectors.joining("_"))
                    .replace(" SIGN", "");
        }
        String name = text.replaceAll("[ -]", "_");
        return isWord(name) ? name.toUpperCase(Locale.ROOT) : "KIND_" + token.id();
    }

    /** Without a label, an alternative that is one reference or one word goes by that. */
    private static String wish(Alternative alternative, Grammar grammar) {
        String word = alternative.spelling().replaceAll("['\"]", "");
        String suffix = alternative.label().orElse(isWord(word) ? word : "");
        return UniqueNames.constantCase(
                grammar.rule(alternative.rule()).name() + (suffix.isEmpty() ? "" : "_" + suffix));
    }

    private static boolean isWord(String text) {
        return text.length() <= LONGEST && text.matches("\\w+");
    }

    /** The constants with one prefix. */
    private static final class Family {
        private final String prefix;
        private final int most;
        private final IntFunction<String> wishes;
        private final UniqueNames unique = new UniqueNames();
        private final List<String> names = new ArrayList<>();
        private final BitSet used = new BitSet();

        Family(String prefix, int most, IntFunction<String> wishes) {
            this.prefix = prefix;
            this.most = most;
            this.wishes = wishes;
        }

        String name(int id) {
            if (id >= most) {
                return Integer.toString(id);
            }
            // In the order of the numbers, so that a name does not depend on which are used.
            while (names.size() <= id) {
                names.add(unique.take(prefix + wishes.apply(names.size())));
            }
            used.set(id);
            return names.get(id);
        }

        /** One declaration for the whole family, as JavaPoet would put a blank line between any two. */
        Stream<FieldSpec> fields() {
            int first = used.nextSetBit(0);
            if (first < 0) {
                return Stream.empty();
            }
            CodeBlock.Builder values = CodeBlock.builder().add("$L$>$>", first);
            used.stream().skip(1).forEach(id -> values.add(",\n$L = $L", names.get(id), id));
            return Stream.of(
                    FieldSpec.builder(int.class, names.get(first), Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                            .initializer(values.add("$<$<").build())
                            .build());
        }
    }
}
