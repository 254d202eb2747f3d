package dev.ichor.processor.emit.typed;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeSpec;
import dev.ichor.processor.emit.write.ClassNames;
import dev.ichor.processor.emit.write.TypeNames;
import dev.ichor.processor.types.Typing;
import dev.ichor.processor.types.model.Action;
import dev.ichor.processor.types.model.JavaType;
import dev.ichor.runtime.Span;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes the interface that users implement. */
final class ActionsEmitter {
    private ActionsEmitter() {}

    static TypeSpec.Builder emit(Typing typing, ClassNames names) {
        TypeSpec.Builder actions = TypeSpec.interfaceBuilder(names.actions()).addJavadoc("""
            Gives a value to each token and node of {@code $L}. Actions run after the text has parsed: children
            before parents, in source order. One that throws an {@code ActionException} ends the run with an error that
            is placed at its node or token.
            """, names.name());
        for (Action action : typing.actions()) {
            actions.addMethod(method(action, typing));
        }
        return actions;
    }

    /** The parameters of an action, which are also the components of the record that it builds. */
    static List<ParameterSpec> parameters(Action action) {
        List<ParameterSpec> parameters = new ArrayList<>();
        if (action.located()) {
            parameters.add(ParameterSpec.builder(Span.class, "span").build());
        }
        for (Action.Parameter parameter : action.parameters()) {
            parameters.add(ParameterSpec.builder(TypeNames.of(parameter.type()), parameter.name())
                    .build());
        }
        return parameters;
    }

    private static MethodSpec method(Action action, Typing typing) {
        List<ParameterSpec> parameters = parameters(action);
        CodeBlock arguments =
                parameters.stream().map(each -> CodeBlock.of("$N", each)).collect(CodeBlock.joining(",$W"));
        CodeBlock body = switch (action.body()) {
            case ABSTRACT, NOTHING -> CodeBlock.of("");
            case IDENTITY -> CodeBlock.of("return $L;\n", arguments);
            case TOKEN_TEXT -> CodeBlock.of("return $L.text();\n", arguments);
            case BUILD ->
                CodeBlock.of(
                        "return new $T($L);\n", TypeNames.of(action.builds().orElseThrow()), arguments);
        };
        return MethodSpec.methodBuilder(action.name())
                .addJavadoc(Javadocs.of("The action of", action.subject(), typing.grammar()))
                .addJavadoc("\n$L", Javadocs.parameters(action))
                .addJavadoc(action.result() == JavaType.Primitive.VOID ? "" : "@return its value\n")
                .addModifiers(
                        Modifier.PUBLIC, action.body() == Action.Body.ABSTRACT ? Modifier.ABSTRACT : Modifier.DEFAULT)
                .returns(TypeNames.of(action.result()))
                .addParameters(parameters)
                .addCode(body)
                .build();
    }
}
