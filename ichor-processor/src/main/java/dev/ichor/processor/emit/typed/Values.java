package dev.ichor.processor.emit.typed;

import com.palantir.javapoet.CodeBlock;
import dev.ichor.processor.emit.write.Constants;
import dev.ichor.processor.emit.write.TypeNames;
import dev.ichor.processor.emit.write.UniqueNames;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Rule;
import dev.ichor.processor.types.model.Action;
import dev.ichor.processor.types.model.JavaType;
import dev.ichor.processor.types.model.Value;
import dev.ichor.processor.types.names.JavaNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The expressions of an evaluator, in a method that has {@code node} and {@code depth}. The names of the generated
 * methods start with {@code of} or {@code read}, which none of the superclass does.
 */
final class Values {
    /** Where a capture lies: an expression for its address, and one for the token or node in it. */
    record At(String capture, String target) {
        static final At CURSOR = new At("capture", "nodes.target(capture)");

        static At index(int index) {
            return new At("capture(node, " + index + ")", "child(node, " + index + ")");
        }
    }

    final Constants constants;

    private final UniqueNames names = new UniqueNames();
    private final List<String> ruleMethods;
    private final Map<Integer, String> tokenMethods = new HashMap<>();
    private final Grammar grammar;

    Values(Grammar grammar) {
        this.grammar = grammar;
        this.constants = Constants.ifFew(grammar);
        this.ruleMethods =
                grammar.writtenRules().stream().map(rule -> newMethod(rule, "")).toList();
    }

    String ruleMethod(int rule) {
        return ruleMethods.get(rule);
    }

    /** A name for a further method of a rule: {@code ofExprAdd}. */
    String newMethod(Rule rule, String role) {
        return names.take("of" + JavaNames.upperCamel(rule.name()) + role);
    }

    String tokenMethod(int token) {
        return tokenMethods.computeIfAbsent(token, unused -> {
            String method = JavaNames.tokenMethod(grammar.token(token).name());
            return names.take("read" + Character.toUpperCase(method.charAt(0)) + method.substring(1));
        });
    }

    /** Evaluates a capture. The type matters only where a hook chose the value. */
    CodeBlock of(Value value, JavaType type, At at) {
        if (value.hooked()) {
            return CodeBlock.of("this.<$T>value($L, depth + 1)", TypeNames.of(type.boxed()), at.capture());
        }
        return switch (value.sort()) {
            case RULE -> CodeBlock.of("$N($L, depth + 1)", ruleMethod(value.target()), at.target());
            case TOKEN -> CodeBlock.of("$N($L, depth + 1)", tokenMethod(value.target()), at.target());
            case TEXT ->
                value.slot() == Value.IMPLICIT
                        ? CodeBlock.of("nodes.nodeText(node)")
                        : CodeBlock.of("nodes.text($L)", at.capture());
        };
    }

    CodeBlock deferred(Value value, At at) {
        return value.slot() == Value.IMPLICIT
                ? CodeBlock.of("deferText(node)")
                : CodeBlock.of("defer($L)", at.capture());
    }

    CodeBlock call(Action action, List<CodeBlock> arguments) {
        List<CodeBlock> all = new ArrayList<>(arguments);
        if (action.located()) {
            all.add(0, CodeBlock.of("nodes.span(node)"));
        }
        return CodeBlock.of("actions.$N($L)", action.name(), CodeBlock.join(all, ",$W"));
    }
}
