package dev.ichor.processor.types;

import static java.util.stream.Collectors.joining;

import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Hook;
import dev.ichor.processor.grammar.PredicateCall;
import dev.ichor.processor.types.model.JavaType;
import dev.ichor.processor.types.names.JavaNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The static method that a hook calls for. Its {@code toString()} is the head that a user should write. */
public record HookSignature(JavaType result, String name, List<Parameter> parameters) {
    /** Where the context stands among the parameters. */
    public static final int CONTEXT_INDEX = 2;

    /** A parameter, with a name to suggest. */
    public record Parameter(JavaType type, String name) {}

    public static HookSignature of(Grammar grammar, Hook hook, Optional<JavaType.Named> context) {
        List<Parameter> parameters = new ArrayList<>(
                switch (hook.sort()) {
                    case RULE, RULE_PREDICATE ->
                        List.of(
                                new Parameter(runtime("Tokens"), "tokens"),
                                new Parameter(JavaType.Primitive.INT, "pos"));
                    case TOKEN ->
                        List.of(
                                new Parameter(JavaType.Named.STRING, "text"),
                                new Parameter(JavaType.Primitive.INT, "offset"));
                    case TOKEN_PREDICATE ->
                        List.of(
                                new Parameter(JavaType.Named.STRING, "text"),
                                new Parameter(JavaType.Primitive.INT, "start"),
                                new Parameter(JavaType.Primitive.INT, "offset"));
                    case REFINER ->
                        List.of(
                                new Parameter(JavaType.Named.TOKEN, "token"),
                                new Parameter(runtime("Tokens"), "preceding"));
                });
        context.ifPresent(type -> parameters.add(new Parameter(type, "context")));
        JavaType matcher = runtime(hook.sort() == Hook.Sort.RULE ? "RuleMatcher" : "TextMatcher");
        for (int rule : hook.dependencies()) {
            add(parameters, matcher, grammar.rule(rule).name());
        }
        for (int rule : hook.builds()) {
            add(parameters, runtime("NodeBuilder"), grammar.rule(rule).name());
        }
        List<Object> arguments = hook.call().arguments();
        for (int i = 0; i < arguments.size(); i++) {
            Class<?> type = PredicateCall.typeOf(arguments.get(i));
            parameters.add(new Parameter(
                    type.isPrimitive()
                            ? JavaType.Primitive.valueOf(type.getName().toUpperCase(Locale.ROOT))
                            : JavaType.Named.STRING,
                    PredicateCall.parameterName(i)));
        }
        JavaType result = switch (hook.sort()) {
            case RULE -> runtime("Match");
            case TOKEN -> hook.scansNode() ? runtime("Node") : JavaType.Primitive.INT;
            case REFINER -> JavaType.Named.STRING;
            case RULE_PREDICATE, TOKEN_PREDICATE -> JavaType.Primitive.BOOLEAN;
        };
        return new HookSignature(result, hook.method(), List.copyOf(parameters));
    }

    private static void add(List<Parameter> parameters, JavaType type, String rule) {
        String name = JavaNames.member(rule);
        boolean taken =
                parameters.stream().anyMatch(parameter -> parameter.name().equals(name));
        parameters.add(new Parameter(type, taken ? name + type : name));
    }

    private static JavaType runtime(String name) {
        return JavaType.Named.of("dev.ichor.runtime", name);
    }

    @Override
    public String toString() {
        return parameters.stream()
                .map(parameter -> parameter.type() + " " + parameter.name())
                .collect(joining(", ", "static " + result + " " + name + "(", ")"));
    }
}
