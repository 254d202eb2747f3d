package dev.ichor.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.ichor.annotations.Engine;
import dev.ichor.processor.types.JavaType;
import dev.ichor.processor.types.Typing;
import dev.ichor.runtime.Source;
import dev.ichor.runtime.Tree;
import dev.ichor.runtime.spi.NodeStore;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import javax.lang.model.element.Modifier;

/** Writes the typed methods of the parser of one root. */
final class RunMethods {
    private static final String REFUSES = "\n@throws dev.ichor.runtime.ParseException at the first error\n";

    private final Typing typing;
    private final ClassNames names;
    private final int root;
    private final TypeName result;
    private final TypeName boxed;
    private final boolean isVoid;

    RunMethods(Typing typing, ClassNames names, int root) {
        JavaType type = typing.rules().get(root).type();
        this.typing = typing;
        this.names = names;
        this.root = root;
        this.result = TypeNames.of(type);
        this.boxed = TypeNames.of(type.boxed());
        this.isVoid = type == JavaType.Primitive.VOID;
    }

    List<MethodSpec> emit() {
        List<MethodSpec> methods = new ArrayList<>();
        addBoth(
                methods,
                withActions("run", Source.class, "source", result)
                        .addJavadoc("Parses a text, and then runs its actions.\n" + REFUSES)
                        .addCode(end(value("nodes(source)"))));
        if (typing.hasDefaults()) {
            addBoth(
                    methods,
                    method("run", Source.class, "source", result)
                            .addJavadoc("Parses a text, and then runs the default actions.\n" + REFUSES)
                            .addCode(end(CodeBlock.of("run(source, new $T() {})", names.actions()))));
        }
        methods.add(withActions("evaluate", Tree.class, "tree", result)
                .addJavadoc("Runs the actions of a tree.\n" + REFUSES)
                .addJavadoc("@throws java.lang.IllegalArgumentException if another class of parser made the tree\n")
                .addCode(end(value("nodes(tree)")))
                .build());
        if (typing.grammar().engine() == Engine.PEG) {
            addBoth(methods, runSequence());
        }
        return methods;
    }

    private MethodSpec.Builder runSequence() {
        TypeName list = ParameterizedTypeName.get(ClassName.get(List.class), boxed);
        MethodSpec.Builder method = withActions("runSequence", Source.class, "source", isVoid ? result : list)
                .addJavadoc("Matches the root again and again, and runs the actions of each match before the next.\n"
                        + REFUSES);
        CodeBlock each = isVoid ? value("match") : CodeBlock.of("values.add($L)", value("match"));
        // A lambda would cost the first call more than the whole of a small parse.
        TypeSpec consumer = TypeSpec.anonymousClassBuilder("")
                .addSuperinterface(ParameterizedTypeName.get(Consumer.class, NodeStore.class))
                .addMethod(method("accept", NodeStore.class, "match", TypeName.VOID)
                        .addAnnotation(Override.class)
                        .addStatement(each)
                        .build())
                .build();
        if (isVoid) {
            return method.addCode("sequence(source, $L);\n", consumer);
        }
        return method.addStatement("$T values = new $T<>()", list, ArrayList.class)
                .addCode("sequence(source, $L);\n", consumer)
                .addStatement("return $T.unmodifiableList(values)", Collections.class);
    }

    private CodeBlock value(String nodes) {
        return CodeBlock.of(
                "new $T($L, actions).<$T>run(/* rule= */ $L)", names.internal("Evaluator"), nodes, boxed, root);
    }

    private CodeBlock end(CodeBlock value) {
        return CodeBlock.builder()
                .addStatement("$L$L", isVoid ? "" : "return ", value)
                .build();
    }

    /** Adds a method that takes a {@code Source}, and its twin that takes a {@code CharSequence}. */
    private void addBoth(List<MethodSpec> methods, MethodSpec.Builder builder) {
        MethodSpec named = builder.build();
        boolean hasActions = named.parameters().size() > 1;
        methods.add(named);
        methods.add(method(named.name(), CharSequence.class, "text", named.returnType())
                .addParameters(named.parameters().subList(1, named.parameters().size()))
                .addJavadoc("As with a {@code Source}, for a text named {@code input}.\n")
                .addCode(end(CodeBlock.of("$N(unnamed(text)$L)", named, hasActions ? ", actions" : "")))
                .build());
    }

    private MethodSpec.Builder withActions(String name, Class<?> input, String parameter, TypeName returns) {
        return method(name, input, parameter, returns).addParameter(names.actions(), "actions");
    }

    private static MethodSpec.Builder method(String name, Class<?> input, String parameter, TypeName returns) {
        return MethodSpec.methodBuilder(name)
                .addModifiers(Modifier.PUBLIC)
                .returns(returns)
                .addParameter(input, parameter);
    }
}
