package dev.ichor.processor.emit.typed;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.ichor.processor.emit.write.ClassNames;
import dev.ichor.processor.emit.write.Dispatch;
import dev.ichor.processor.emit.write.Dispatch.Arm;
import dev.ichor.processor.emit.write.TypeNames;
import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.types.Typing;
import dev.ichor.processor.types.model.JavaType;
import dev.ichor.processor.types.model.TypedRule;
import dev.ichor.runtime.ActionException;
import dev.ichor.runtime.spi.Evaluator;
import dev.ichor.runtime.spi.NodeStore;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import javax.lang.model.element.Modifier;

/** Writes the subclass of {@link Evaluator}, which describes how it works. */
final class EvaluatorEmitter {
    private final Typing typing;
    private final ClassNames names;
    private final ClassName name;
    private final Values values;

    EvaluatorEmitter(Typing typing, ClassNames names) {
        this.typing = typing;
        this.names = names;
        this.name = names.internal("Evaluator");
        this.values = new Values(typing.grammar());
    }

    TypeSpec emit() {
        TypeSpec.Builder type = TypeSpec.classBuilder(name)
                .addJavadoc(
                        "Runs the actions of one tree, with a method for each rule and for each token that has a value.\n")
                .addModifiers(Modifier.FINAL)
                .superclass(Evaluator.class)
                .addField(names.actions(), "actions", Modifier.PRIVATE, Modifier.FINAL)
                .addMethod(constructor());
        typing.rules().forEach(rule -> type.addMethods(new RuleEvaluator(rule, values).emit()));
        typing.tokens().forEach(token -> type.addMethod(token(token)));
        return type.addMethods(applyRule())
                .addMethods(applyToken())
                .addMethods(membership("isPunctuation", "slot", typing.punctuation(), values.constants::slot))
                .addMethods(membership("isLazy", "alternative", lazyAlternatives(), values.constants::alternative))
                .addMethod(copy())
                .addFields(values.constants.fields())
                .build();
    }

    /** Leaves a method with this value if it is nested too deep. */
    static CodeBlock prologue(JavaType type, CodeBlock deep) {
        CodeBlock.Builder code = CodeBlock.builder().beginControlFlow("if (depth > MAX_DEPTH)");
        if (type == JavaType.Primitive.VOID) {
            code.addStatement(deep).addStatement("return");
        } else {
            code.addStatement("return this.<$T>$L", TypeNames.of(type.boxed()), deep);
        }
        return code.endControlFlow().build();
    }

    private MethodSpec constructor() {
        return MethodSpec.constructorBuilder()
                .addParameter(NodeStore.class, "nodes")
                .addParameter(names.actions(), "actions")
                .addStatement("super(nodes)")
                .addStatement("this.actions = $T.requireNonNull(actions, $S)", Objects.class, "actions")
                .build();
    }

    private MethodSpec token(Typing.TypedToken token) {
        JavaType type = token.action().result();
        String kind = values.constants.kind(token.id());
        CodeBlock view = CodeBlock.of("nodes.tokens().token(token, $L)", kind);
        return MethodSpec.methodBuilder(values.tokenMethod(token.id()))
                .addModifiers(Modifier.PRIVATE)
                .returns(TypeNames.of(type))
                .addParameter(int.class, "token")
                .addParameter(int.class, "depth")
                .addCode(prologue(type, CodeBlock.of("deepToken($L, token)", kind)))
                .beginControlFlow("try")
                .addStatement(
                        "$L$L",
                        type == JavaType.Primitive.VOID ? "" : "return ",
                        values.call(token.action(), List.of(view)))
                .nextControlFlow("catch ($T e)", ActionException.class)
                .addStatement("throw refusedToken(e, token)")
                .endControlFlow()
                .build();
    }

    private List<MethodSpec> applyRule() {
        Dispatch dispatch = apply("applyRule", "rule", "node").spelling(values.constants::rule);
        for (TypedRule rule : typing.rules()) {
            int id = rule.rule().id();
            dispatch.add(List.of(id), boxed(CodeBlock.of("$N(node, depth)", values.ruleMethod(id)), rule.type()));
        }
        return dispatch.overriding();
    }

    private List<MethodSpec> applyToken() {
        Dispatch dispatch = apply("applyToken", "kind", "token").spelling(values.constants::kind);
        for (Typing.TypedToken token : typing.tokens()) {
            CodeBlock call = CodeBlock.of("$N(token, depth)", values.tokenMethod(token.id()));
            dispatch.add(List.of(token.id()), boxed(call, token.action().result()));
        }
        return dispatch.otherwise(Arm.of(CodeBlock.of("null"))).overriding();
    }

    private static Dispatch apply(String method, String selector, String target) {
        return new Dispatch(method, ClassName.OBJECT, selector)
                .parameter(int.class, selector)
                .parameter(int.class, target)
                .parameter(int.class, "depth");
    }

    private static Arm boxed(CodeBlock call, JavaType type) {
        return type == JavaType.Primitive.VOID ? Arm.after(call, CodeBlock.of("null")) : Arm.of(call);
    }

    private List<Integer> lazyAlternatives() {
        return typing.rules().stream()
                .flatMap(rule -> rule.forms().stream())
                .filter(form -> form instanceof TypedRule.Call call && call.lazy())
                .flatMap(form -> form.alternatives().stream())
                .map(Alternative::id)
                .toList();
    }

    private static List<MethodSpec> membership(
            String method, String parameter, List<Integer> members, IntFunction<String> spelling) {
        if (members.isEmpty()) {
            return List.of();
        }
        return new Dispatch(method, TypeName.BOOLEAN, parameter)
                .parameter(int.class, parameter)
                .spelling(spelling)
                .add(members, Arm.of(CodeBlock.of("true")))
                .otherwise(Arm.of(CodeBlock.of("false")))
                .overriding();
    }

    private MethodSpec copy() {
        return MethodSpec.methodBuilder("copy")
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PROTECTED)
                .returns(Evaluator.class)
                .addStatement("return new $T(nodes, actions)", name)
                .build();
    }
}
