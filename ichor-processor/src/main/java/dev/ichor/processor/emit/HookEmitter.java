package dev.ichor.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.ichor.processor.emit.write.Dispatch;
import dev.ichor.processor.emit.write.Dispatch.Arm;
import dev.ichor.processor.emit.write.Escapes;
import dev.ichor.processor.emit.write.TypeNames;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Hook;
import dev.ichor.processor.types.model.Declarations;
import dev.ichor.runtime.spi.HookCall;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Writes the method by which the runtime calls a parser's hooks. */
final class HookEmitter {
    private static final int BYTES_PER_ARGUMENT = 8;

    private HookEmitter() {}

    /** Returns methods of the parser, which has a field {@code context} if the interface names one. */
    static List<MethodSpec> emit(Grammar grammar, Declarations declarations) {
        if (grammar.hooks().isEmpty()) {
            return List.of();
        }
        Dispatch dispatch = new Dispatch("hook", ClassName.OBJECT, "hook")
                .parameter(int.class, "hook")
                .parameter(HookCall.class, "call");
        for (Hook hook : grammar.hooks()) {
            List<String> arguments = arguments(hook, declarations.context().isPresent());
            CodeBlock call = CodeBlock.of(
                    hook.call().negated() ? "!$T.$L($L)" : "$T.$L($L)",
                    TypeNames.of(
                            Objects.requireNonNull(declarations.hookClasses().get(hook.className()))),
                    hook.method(),
                    String.join(", ", arguments));
            dispatch.add(
                    List.of(hook.id()),
                    new Arm(List.of(), call, "", Arm.BYTES + BYTES_PER_ARGUMENT * arguments.size()));
        }
        return dispatch.overriding();
    }

    private static List<String> arguments(Hook hook, boolean hasContext) {
        List<String> arguments = new ArrayList<>(
                switch (hook.sort()) {
                    case RULE, RULE_PREDICATE -> List.of("call.tokens()", "call.position()");
                    case TOKEN -> List.of("call.text()", "call.position()");
                    case TOKEN_PREDICATE -> List.of("call.text()", "call.tokenStart()", "call.position()");
                    case REFINER -> List.of("call.token()", "call.tokens()");
                });
        if (hasContext) {
            arguments.add("context");
        }
        for (int i = 0; i < hook.dependencies().size(); i++) {
            arguments.add((hook.sort() == Hook.Sort.RULE ? "call.ruleMatcher(" : "call.textMatcher(") + i + ")");
        }
        for (int i = 0; i < hook.builds().size(); i++) {
            arguments.add("call.builder(" + i + ")");
        }
        hook.call().arguments().forEach(value -> arguments.add(literal(value)));
        return arguments;
    }

    private static String literal(Object value) {
        if (value instanceof Character c) {
            String literal = Escapes.literal(c);
            return literal.startsWith("'") ? literal : "(char) " + literal;
        }
        return value instanceof String text ? Escapes.quoted(text) : value.toString();
    }
}
