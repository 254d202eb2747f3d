package dev.ichor.processor.types;

import dev.ichor.processor.types.names.JavaNames;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.StringJoiner;

/** A random grammar with awkward names, and an interface with random declarations for it. */
final class RandomInterface {
    /** Classes that stand in each package, beside the interface. Some hide those that generated code uses. */
    static final String NEIGHBOURS = """
      interface Local {}
      class Token {}
      class Override {}
      class Consumer {}
      class Objects {}
      @Deprecated(forRemoval = true) class Old {}
      class Box<T> implements java.util.function.Supplier<java.util.List<T>> {
        public java.util.List<T> get() { return null; }
        class Inner<U> {}
      }
      """;

    private static final List<String> NAMES = List.of("""
      class int void new default null true yield record var sealed permits when to_string hashCode wait getClass clone
      object string list map set optional override deprecated suppress_warnings void_ integer number error system
      token span node tree source parser limits deferred match text tokens walker records evaluator objects consumer
      array_list collections char_sequence action_exception node_store box old inner java dev ichor util lang runtime
      actions nodes depth capture values rule kind it other e key result instance walk enter exit run evaluate
      a-b a_b ab x1 x_1 x-- item item_value item_items item_count value equals""".split("\\s+"));
    private static final List<String> TOKENS = List.of(
            "STRING", "TOKEN", "SPAN", "IF", "_", "_1", "A_B", "TEXT", "TO_STRING", "JAVA", "NODE", "CLASS", "LIST");
    private static final List<String> LITERALS =
            List.of("'*/'", "'\\\\u'", "'$L'", "'{@code'", "'<b>&'", "'\\\\\u00e9'", "'\\n'", "'\"\"\"'", "'('", "'x'");

    /** A text for each token that a grammar may have. */
    static final List<String> WORDS =
            List.of("*/", "\\u", "$L", "{@code", "<b>&", "\\\u00e9", "\n", "\"\"\"", "(", "x", ")", ",", "0", "1", "2");

    private static final List<String> TYPES = List.of(
            "void",
            "void",
            "int",
            "long",
            "double",
            "boolean",
            "char",
            "byte",
            "short",
            "float",
            "Object",
            "Object",
            "String",
            "String",
            "CharSequence",
            "Integer",
            "Number",
            "Void",
            "int[]",
            "String[][]",
            "Object[]",
            "java.util.List<String>",
            "java.util.List<?>",
            "java.util.ArrayList<? super Integer>",
            "java.util.Collection<? extends CharSequence>",
            "java.util.Optional<int[]>",
            "java.util.Map.Entry<String, ?>",
            "Comparable<Integer>",
            "java.io.Serializable",
            "dev.ichor.runtime.Token",
            "dev.ichor.runtime.Span",
            "Token",
            "Old",
            "Box<?>",
            "Box<String>",
            "Box<String>.Inner<Token>",
            "java.util.function.Supplier<java.util.List<String>>",
            "java.util.function.Supplier<java.util.List<?>>",
            "java.lang.Record",
            "java.awt.List");

    final String name;
    final String grammar;
    final String source;

    private final Random random;
    private final List<String> names;
    private final List<String> rules = new ArrayList<>();
    private final List<String> tokens;
    private final StringBuilder methods = new StringBuilder();

    /** The interface is called {@code Subject} and its number. */
    RandomInterface(int number, String packageName) {
        random = new Random(number * 7919L);
        name = "Subject" + number;
        names = new ArrayList<>(NAMES);
        for (String suffix : List.of("", "_ast", "_actions", "_parser", "_walker")) {
            names.add(name.toLowerCase(Locale.ROOT) + suffix);
        }
        names.add(packageName.isEmpty() ? "unnamed" : packageName.toLowerCase(Locale.ROOT));
        Collections.shuffle(names, random);
        for (int i = 2 + random.nextInt(5); i > 0; i--) {
            rules.add(fresh());
        }
        tokens = new ArrayList<>(TOKENS);
        Collections.shuffle(tokens, random);
        tokens.subList(3, tokens.size()).clear();
        grammar = grammar();
        source = """
        %s
        @SuppressWarnings({"ichor", "removal"})
        @dev.ichor.annotations.Grammar(file = "%s.aether") %s
        %sinterface %s {
        %s}
        """.formatted(
                        packageName.isEmpty() ? "" : "package " + packageName + ";",
                        name,
                        chance(3) ? "@dev.ichor.annotations.Located" : "",
                        chance(2) ? "public " : "",
                        name,
                        methods);
    }

    private String grammar() {
        StringBuilder text = new StringBuilder("@root " + rules.get(0) + (chance(2) ? ", " + rules.get(1) : "") + "\n");
        text.append("@engine ")
                .append(pick(List.of("peg", "peg", "peg", "lr", "glr", "glr")))
                .append('\n');
        for (int i = 0; i < tokens.size(); i++) {
            text.append(tokens.get(i)).append(" := '").append(i).append(chance(3) ? "'\n" : "'+\n");
            if (chance(4)) {
                declare("", type(), JavaNames.tokenMethod(tokens.get(i)));
            }
        }
        for (int i = 0; i < rules.size(); i++) {
            text.append(rule(i)).append('\n');
        }
        return text.toString();
    }

    private String rule(int index) {
        String type = chance(3) ? type() : "";
        if (!type.isEmpty()) {
            declare(annotations(), type, JavaNames.member(rules.get(index)));
        }
        StringJoiner text = new StringJoiner(" | ", rules.get(index) + " := ", "");
        boolean labels = chance(2);
        for (int i = 0, count = 1 + random.nextInt(3); i < count; i++) {
            // The first alternative refers only to later rules, so that each rule has a finite match.
            String body = alternative(index, i == 0 ? index + 1 : 0);
            if (labels && chance(2)) {
                String label = fresh();
                body += " #" + label;
                if (!type.isEmpty() && chance(3)) {
                    declare(annotations(), chance(4) ? type() : type, JavaNames.member(label));
                }
            }
            text.add(body);
        }
        return text.toString();
    }

    private String alternative(int rule, int lowest) {
        return switch (random.nextInt(5)) {
            case 0 -> pick(LITERALS);
            case 1 -> reference(rule + 1);
            case 2 -> pick(LITERALS) + " " + reference(lowest) + " ')'";
            default -> {
                StringJoiner items = new StringJoiner(" ").add(pick(LITERALS));
                for (int i = 1 + random.nextInt(3); i > 0; i--) {
                    items.add(item(lowest));
                }
                yield items.toString();
            }
        };
    }

    private String item(int lowest) {
        String reference = reference(lowest);
        return switch (random.nextInt(24)) {
            case 0, 1, 10 -> reference + "?";
            case 2, 3, 11 -> pick(NAMES) + "=" + reference + " ** ','";
            case 4, 5, 6 -> pick(NAMES) + ":" + reference;
            case 7 -> pick(NAMES) + ":(" + reference + " " + pick(NAMES) + ":" + reference(lowest) + ")";
            case 8 -> "(" + reference + " | " + reference(lowest) + ")";
            case 9 -> pick(NAMES) + "=(" + reference + " | " + reference(lowest) + ")";
            default -> reference;
        };
    }

    private String reference(int lowest) {
        return (lowest >= rules.size() || chance(3)) ? pick(tokens) : pick(rules.subList(lowest, rules.size()));
    }

    private String type() {
        if (chance(12)) {
            String inferred = name + "Ast." + JavaNames.type(pick(rules));
            return chance(2) ? inferred : "java.util.List<" + inferred + ">";
        }
        return pick(TYPES);
    }

    private String annotations() {
        return (chance(4) ? "@dev.ichor.annotations.Lazy " : "") + (chance(4) ? "@dev.ichor.annotations.Located " : "");
    }

    private void declare(String annotations, String type, String method) {
        if (methods.indexOf(" " + method + "()") < 0) {
            methods.append("  ")
                    .append(annotations)
                    .append(type)
                    .append(' ')
                    .append(method)
                    .append("();\n");
        }
    }

    private String fresh() {
        return names.remove(names.size() - 1);
    }

    private boolean chance(int oneIn) {
        return random.nextInt(oneIn) == 0;
    }

    private String pick(List<String> items) {
        return items.get(random.nextInt(items.size()));
    }
}
