package dev.ichor.processor.emit;

import com.palantir.javapoet.FieldSpec;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Pattern;
import dev.ichor.processor.grammar.TokenDef;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/**
 * The constants by which one generated class names kinds of tokens: {@code T_NUMBER}, {@code T_IF}, {@code T_COMMA}.
 * The prefix keeps them apart from all other names.
 */
final class KindNames {
    /** Each constant takes two of the 65,535 entries that a class has, so later kinds go by number. */
    private static final int MOST = 2000;

    private static final int LONGEST = 48;

    private final String[] names;
    private final SortedSet<Integer> used = new TreeSet<>();

    KindNames(Grammar grammar) {
        names = new String[Math.min(MOST, grammar.lexicon().kindCount())];
        Set<String> taken = new HashSet<>();
        for (int kind = 0; kind < names.length; kind++) {
            String name = "T_" + suggestion(grammar.token(kind));
            while (!taken.add(name)) {
                name += "_" + kind;
            }
            names[kind] = name;
        }
    }

    private static String suggestion(TokenDef token) {
        if (token.origin() == TokenDef.Origin.BUILT_IN) {
            return token.id() == 0 ? "END" : "INVALID";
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
        return name.matches("\\w+") && name.length() <= LONGEST ? name.toUpperCase(Locale.ROOT) : "KIND_" + token.id();
    }

    /** Returns a constant expression for a kind. */
    String of(int kind) {
        if (kind >= names.length) {
            return Integer.toString(kind);
        }
        used.add(kind);
        return names[kind];
    }

    /** Returns the constants that {@link #of} has named so far. */
    List<FieldSpec> fields() {
        return used.stream()
                .map(kind -> FieldSpec.builder(
                                int.class, names[kind], Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                        .initializer("$L", kind)
                        .build())
                .toList();
    }
}
