package dev.ichor.processor.emit.typed;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.ichor.processor.emit.write.ClassNames;
import dev.ichor.processor.emit.write.Dispatch;
import dev.ichor.processor.emit.write.Dispatch.Arm;
import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Shape.Multiplicity;
import dev.ichor.processor.types.Typing;
import dev.ichor.processor.types.model.Action;
import dev.ichor.processor.types.model.JavaType;
import dev.ichor.processor.types.model.TypedRule;
import dev.ichor.runtime.Tree;
import dev.ichor.runtime.spi.Evaluator;
import dev.ichor.runtime.spi.Salvage;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes the subclass of {@link Salvage}, which only {@code recoverAndRun} loads. */
final class SalvageEmitter {
    private static final Arm NO_VALUE = Arm.of(CodeBlock.of("NO_VALUE"));
    private static final int BYTES_PER_ARGUMENT = 16;

    private final Typing typing;
    private final ClassNames names;
    private final Values values;

    SalvageEmitter(Typing typing, ClassNames names) {
        this.typing = typing;
        this.names = names;
        this.values = new Values(typing.grammar());
    }

    TypeSpec emit() {
        return TypeSpec.classBuilder(names.internal("Salvage"))
                .addJavadoc("Gives values to the tokens that recovery inserted, and to nodes that lost a capture.\n")
                .addModifiers(Modifier.FINAL)
                .superclass(Salvage.class)
                .addField(names.actions(), "actions", Modifier.PRIVATE, Modifier.FINAL)
                .addMethod(MethodSpec.constructorBuilder()
                        .addParameter(Tree.class, "tree")
                        .addParameter(names.actions(), "actions")
                        .addStatement("super(tree)")
                        .addStatement("this.actions = actions")
                        .build())
                .addMethod(MethodSpec.methodBuilder("evaluator")
                        .addAnnotation(Override.class)
                        .addModifiers(Modifier.PROTECTED)
                        .returns(Evaluator.class)
                        .addStatement("return new $T(nodes, actions)", names.internal("Evaluator"))
                        .build())
                .addMethods(missing())
                .addMethods(partial())
                .addFields(values.constants.fields())
                .build();
    }

    private List<MethodSpec> missing() {
        List<Integer> strings = tokensOf(JavaType.Named.STRING);
        List<Integer> tokens = tokensOf(JavaType.Named.TOKEN);
        Dispatch dispatch = new Dispatch("missing", ClassName.OBJECT, "kind")
                .parameter(int.class, "kind")
                .parameter(int.class, "token")
                .spelling(values.constants::kind);
        if (!strings.isEmpty()) {
            dispatch.add(strings, Arm.of(CodeBlock.of("$S", "")));
        }
        if (!tokens.isEmpty()) {
            dispatch.add(tokens, Arm.of(CodeBlock.of("nodes.tokens().token(token, kind)")));
        }
        return strings.isEmpty() && tokens.isEmpty()
                ? List.of()
                : dispatch.otherwise(NO_VALUE).overriding();
    }

    private List<Integer> tokensOf(JavaType type) {
        return typing.tokens().stream()
                .filter(token -> token.action().result().equals(type))
                .map(Typing.TypedToken::id)
                .toList();
    }

    private List<MethodSpec> partial() {
        List<TypedRule.Call> calls = typing.rules().stream()
                .flatMap(rule -> rule.forms().stream())
                .filter(TypedRule.Call.class::isInstance)
                .map(TypedRule.Call.class::cast)
                .filter(call -> !call.lazy() && call.inputs().stream().anyMatch(SalvageEmitter::mayBeLost))
                .toList();
        if (calls.isEmpty()) {
            return List.of();
        }
        Dispatch dispatch = new Dispatch("partial", ClassName.OBJECT, "alternative")
                .parameter(int.class, "alternative")
                .parameter(int.class, "node")
                .parameter(Salvage.Kept.class, "kept")
                .spelling(values.constants::alternative);
        for (TypedRule.Call call : calls) {
            dispatch.add(call.alternatives().stream().map(Alternative::id).toList(), arm(call.action()));
        }
        return dispatch.otherwise(NO_VALUE).overriding();
    }

    /** A void capture has no parameter to tell by. */
    private static boolean mayBeLost(TypedRule.Input input) {
        return input.parameter()
                .map(parameter -> parameter.multiplicity() != Multiplicity.REQUIRED)
                .orElse(true);
    }

    private Arm arm(Action action) {
        CodeBlock call = values.call(
                action,
                action.parameters().stream().map(SalvageEmitter::argument).toList());
        int bytes = Arm.BYTES + BYTES_PER_ARGUMENT * action.parameters().size();
        return action.result() == JavaType.Primitive.VOID
                ? new Arm(List.of(call), CodeBlock.of("null"), "", bytes)
                : new Arm(List.of(), call, "", bytes);
    }

    private static CodeBlock argument(Action.Parameter parameter) {
        String method = switch (parameter.multiplicity()) {
            case REQUIRED -> "one";
            case OPTIONAL -> "optional";
            case LIST -> "all";
        };
        return CodeBlock.of("kept.$L($S)", method, parameter.capture());
    }
}
