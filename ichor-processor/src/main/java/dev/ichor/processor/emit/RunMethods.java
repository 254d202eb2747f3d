package dev.ichor.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.ichor.annotations.Engine;
import dev.ichor.processor.emit.write.ClassNames;
import dev.ichor.processor.emit.write.TypeNames;
import dev.ichor.processor.types.Typing;
import dev.ichor.processor.types.model.JavaType;
import dev.ichor.runtime.Recovered;
import dev.ichor.runtime.Source;
import dev.ichor.runtime.Tree;
import dev.ichor.runtime.spi.AbstractParser;
import dev.ichor.runtime.spi.MatchStream;
import dev.ichor.runtime.spi.NodeStore;
import dev.ichor.runtime.spi.OnePass;
import dev.ichor.runtime.spi.TokenStore;
import java.io.Reader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the typed methods of the parser of one root. */
final class RunMethods {
    private static final String RECOVER_AND_RUN = "recoverAndRun";

    private static final String RUN_STREAM = "runStream";

    private final Typing typing;
    private final ClassNames names;
    private final int root;
    private final boolean onePass;
    private final TypeName result;
    private final TypeName boxed;
    private final boolean isVoid;

    RunMethods(Typing typing, ClassNames names, int root, boolean onePass) {
        JavaType type = typing.rules().get(root).type();
        this.typing = typing;
        this.names = names;
        this.root = root;
        this.onePass = onePass;
        this.result = TypeNames.of(type);
        this.boxed = TypeNames.of(type.boxed());
        this.isVoid = type == JavaType.Primitive.VOID;
    }

    List<MethodSpec> emit() {
        List<MethodSpec> methods = new ArrayList<>();
        addBoth(
                methods,
                "Parses a text, and then runs its actions.",
                withActions("run", Source.class, "source", result).addCode(run()));
        if (typing.hasDefaults()) {
            addBoth(
                    methods,
                    "Parses a text, and then runs the default actions.",
                    method("run", Source.class, "source", result)
                            .addCode(end(CodeBlock.of("run(source, new $T() {})", names.actions()))));
        }
        MethodSpec.Builder evaluate =
                withActions("evaluate", Tree.class, "tree", result).addCode(end(value("nodes(tree)")));
        methods.add(documented("Runs the actions of a tree.", "what this class of parser has made", evaluate)
                .addJavadoc("@throws java.lang.IllegalArgumentException if another class of parser made the tree\n")
                .build());
        addRecoverAndRun(methods);
        addRunStream(methods);
        if (typing.grammar().engine() == Engine.PEG) {
            addBoth(
                    methods,
                    "Matches the root again and again, and runs the actions of each match before the next.",
                    runSequence());
        }
        return methods;
    }

    private void addRecoverAndRun(List<MethodSpec> methods) {
        TypeName recovered = ParameterizedTypeName.get(ClassName.get(Recovered.class), boxed);
        addBoth(
                methods,
                "Repairs a text, and then runs the actions of what is sound.",
                withActions(RECOVER_AND_RUN, Source.class, "source", recovered)
                        .addStatement(
                                "return new $T(recover(source), actions).run(/* rule= */ $L)",
                                names.internal("Salvage"),
                                root));
        if (typing.hasDefaults()) {
            addBoth(
                    methods,
                    "Repairs a text, and then runs the default actions of what is sound.",
                    method(RECOVER_AND_RUN, Source.class, "source", recovered)
                            .addStatement("return $N(source, new $T() {})", RECOVER_AND_RUN, names.actions()));
        }
    }

    private void addRunStream(List<MethodSpec> methods) {
        TypeName stream = ParameterizedTypeName.get(ClassName.get(Stream.class), boxed);
        for (Class<?> input : List.<Class<?>>of(Reader.class, Path.class)) {
            String name = input == Path.class ? "file" : "reader";
            methods.add(streaming(withActions(RUN_STREAM, input, name, stream))
                    .addStatement("return new $N(this, actions).in($N)", matchesName(), name)
                    .build());
            if (typing.hasDefaults()) {
                methods.add(streaming(method(RUN_STREAM, input, name, stream))
                        .addStatement("return $N($N, new $T() {})", RUN_STREAM, name, names.actions())
                        .build());
            }
        }
    }

    /** The class behind {@code runStream}. Were it anonymous, the verifier would load it for every first parse. */
    TypeSpec matches() {
        TypeSpec.Builder values = TypeSpec.classBuilder(matchesName())
                .addJavadoc("The values of the matches in a stream.\n")
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .superclass(ParameterizedTypeName.get(ClassName.get(MatchStream.class), boxed))
                .addField(names.actions(), "actions", Modifier.PRIVATE, Modifier.FINAL)
                .addMethod(MethodSpec.constructorBuilder()
                        .addParameter(AbstractParser.class, "parser")
                        .addParameter(names.actions(), "actions")
                        .addStatement("super(parser)")
                        .addStatement("this.actions = $T.requireNonNull(actions, $S)", Objects.class, "actions")
                        .build())
                .addMethod(overriding("value", NodeStore.class, "match", boxed)
                        .addStatement("return $L", value("match"))
                        .build());
        if (onePass) {
            values.addMethod(overriding("pass", TokenStore.class, "tokens", ClassName.get(OnePass.class))
                    .addStatement("return new $T(tokens, actions)", names.internal("OnePass"))
                    .build());
        }
        return values.build();
    }

    private String matchesName() {
        return names.internal("Matches").simpleName();
    }

    private static MethodSpec.Builder streaming(MethodSpec.Builder method) {
        List<ParameterSpec> parameters = method.build().parameters();
        boolean isFile = parameters.get(0).type().equals(ClassName.get(Path.class));
        return method.addJavadoc("Matches the root again and again, as {@code parseStream} does, and runs the ")
                .addJavadoc(parameters.size() > 1 ? "actions" : "default actions")
                .addJavadoc(
                        " of each match.\n\n@param $N $L\n", parameters.get(0), isFile ? "a UTF-8 file" : "the text")
                .addJavadoc(parameters.size() > 1 ? "@param actions what gives each token and node its value\n" : "")
                .addJavadoc("@return the values, as a lazy stream that closes its input when it is closed\n");
    }

    private static MethodSpec.Builder overriding(String name, Class<?> input, String parameter, TypeName returns) {
        return MethodSpec.methodBuilder(name)
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PROTECTED)
                .returns(returns)
                .addParameter(input, parameter);
    }

    private CodeBlock run() {
        CodeBlock usual = end(value("nodes(source)"));
        if (!onePass) {
            return usual;
        }
        return CodeBlock.builder()
                .addStatement("$1T pass = new $1T(store(source), actions)", names.internal("OnePass"))
                .beginControlFlow("if (pass.matches(/* rule= */ $L))", root)
                .add(end(CodeBlock.of("pass.<$T>replay()", boxed)))
                .nextControlFlow("else")
                .add(usual)
                .endControlFlow()
                .build();
    }

    private MethodSpec.Builder runSequence() {
        TypeName list = ParameterizedTypeName.get(ClassName.get(List.class), boxed);
        MethodSpec.Builder method = withActions("runSequence", Source.class, "source", isVoid ? result : list);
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
    private void addBoth(List<MethodSpec> methods, String summary, MethodSpec.Builder builder) {
        MethodSpec named = documented(summary, "the text and its name", builder).build();
        boolean hasActions = named.parameters().size() > 1;
        MethodSpec.Builder twin = method(named.name(), CharSequence.class, "text", named.returnType())
                .addParameters(named.parameters().subList(1, named.parameters().size()))
                .addStatement(
                        "$L$N($T.of($S, text)$L)",
                        named.returnType().equals(TypeName.VOID) ? "" : "return ",
                        named,
                        Source.class,
                        "input",
                        hasActions ? ", actions" : "");
        methods.add(named);
        methods.add(documented(summary, "the text, which messages call {@code input}", twin)
                .build());
    }

    private MethodSpec.Builder documented(String summary, String input, MethodSpec.Builder method) {
        MethodSpec head = method.build();
        List<ParameterSpec> parameters = head.parameters();
        boolean recovers = head.name().equals(RECOVER_AND_RUN);
        String value = isVoid ? "" : "@return what the actions of the root give\n";
        return method.addJavadoc("$L\n\n@param $N $L\n", summary, parameters.get(0), input)
                .addJavadoc(parameters.size() > 1 ? "@param actions what gives each token and node its value\n" : "")
                .addJavadoc(recovers ? "@return the root's value, the errors and the tree\n" : value)
                .addJavadoc(
                        "@throws dev.ichor.runtime.ParseException $L\n",
                        recovers ? "past a limit" : "at the first error");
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
