package dev.ichor.processor.emit.onepass;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import dev.ichor.processor.emit.write.Constants;
import dev.ichor.processor.emit.write.Dispatch;
import dev.ichor.processor.emit.write.Dispatch.Arm;
import dev.ichor.processor.emit.write.UniqueNames;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Slot;
import dev.ichor.processor.types.Typing;
import dev.ichor.processor.types.model.Action;
import dev.ichor.processor.types.model.JavaType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/** The steps that a log may hold, each with its constant and the method that replays it. */
final class Steps {
    /** The names of one step in generated code. */
    private record Names(String constant, String method) {}

    private final Grammar grammar;
    private final Constants constants;
    private final UniqueNames unique;
    private final Map<Integer, Action> tokenActions = new HashMap<>();
    private final Map<Step, Names> names = new LinkedHashMap<>();

    /** The step of each rule that has only one. Its method is called directly. */
    private final Map<Integer, Step> soleSteps = new HashMap<>();

    Steps(Typing typing, Constants constants, UniqueNames unique) {
        this.grammar = typing.grammar();
        this.constants = constants;
        this.unique = unique;
        typing.tokens().forEach(token -> tokenActions.put(token.id(), token.action()));
    }

    /** The step that calls a token's action. */
    Step token(int kind) {
        Action action = Objects.requireNonNull(tokenActions.get(kind));
        CodeBlock call = CodeBlock.of("actions.$N(token(entry, $L))", action.name(), constants.kind(kind));
        return named(action.name(), new Step(Step.Fixed.NONE, Optional.empty(), call, isVoid(action), false));
    }

    /** The step whose value is its text. */
    Step text() {
        return plain("text", Step.Fixed.NONE, "text(entry)");
    }

    /** The step that passes the value of a slot on. */
    Step same(int slot) {
        return plain("same", new Step.Fixed(List.of(slot)), Step.Fixed.variable(0));
    }

    /** The step of a rule that starts with itself. */
    Step chain() {
        return plain("chain", new Step.Chain(), "last");
    }

    private Step plain(String name, Step.Children children, String result) {
        return named(name, new Step(children, Optional.empty(), CodeBlock.of(result), false, false));
    }

    /** The step that calls the action of a node. */
    Step call(Action action, Step.Children children, Optional<String> operand, List<CodeBlock> arguments) {
        List<CodeBlock> all = new ArrayList<>(arguments);
        if (action.located()) {
            all.add(0, CodeBlock.of("span()"));
        }
        CodeBlock call = CodeBlock.of("actions.$N($L)", action.name(), CodeBlock.join(all, ",$W"));
        return named(action.name(), new Step(children, operand, call, isVoid(action), true));
    }

    private static boolean isVoid(Action action) {
        return action.result() == JavaType.Primitive.VOID;
    }

    private Step named(String name, Step step) {
        names.computeIfAbsent(
                step,
                unused -> new Names(
                        unique.take("STEP_" + UniqueNames.constantCase(name)),
                        unique.take("replay" + Character.toUpperCase(name.charAt(0)) + name.substring(1))));
        return step;
    }

    String constant(Step step) {
        return Objects.requireNonNull(names.get(step)).constant();
    }

    /** Notes that every match of a rule is logged as this step. */
    void setSole(int rule, Step step) {
        soleSteps.put(rule, step);
    }

    int count() {
        return names.size();
    }

    List<FieldSpec> fields() {
        List<FieldSpec> fields = new ArrayList<>();
        for (Names each : names.values()) {
            fields.add(FieldSpec.builder(int.class, each.constant(), Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                    .initializer("$L", fields.size())
                    .build());
        }
        return fields;
    }

    /** Call this after all the rules are written. */
    List<MethodSpec> methods() {
        List<Names> all = List.copyOf(names.values());
        Dispatch dispatch = new Dispatch("value", ClassName.OBJECT, "step(entry)")
                .parameter(long.class, "entry")
                .spelling(step -> all.get(step).constant());
        for (int step = 0; step < all.size(); step++) {
            dispatch.add(
                    List.of(step),
                    Arm.of(CodeBlock.of("$N(entry)", all.get(step).method())));
        }
        List<MethodSpec> methods = new ArrayList<>(
                all.isEmpty() ? dispatch.otherwise(Arm.of(CodeBlock.of("null"))).overriding() : dispatch.overriding());
        names.forEach((step, name) -> methods.add(method(step, name.method())));
        return methods;
    }

    private MethodSpec method(Step step, String name) {
        MethodSpec.Builder method = MethodSpec.methodBuilder(name)
                .addModifiers(Modifier.PRIVATE)
                .returns(Object.class)
                .addParameter(long.class, "entry")
                .addCode(children(step));
        if (step.callsAction()) {
            method.addStatement("enter(entry)");
        }
        if (step.isVoid()) {
            return method.addStatement(step.result())
                    .addStatement("return null")
                    .build();
        }
        return method.addStatement("return $L", step.result()).build();
    }

    private CodeBlock children(Step step) {
        CodeBlock.Builder code = CodeBlock.builder();
        if (step.children() instanceof Step.Fixed fixed) {
            for (int i = 0; i < fixed.slots().size(); i++) {
                String value = i == 0 && step.operand().isPresent()
                        ? "operand"
                        : child(fixed.slots().subList(i, i + 1));
                code.addStatement("$T $L = $L", Object.class, Step.Fixed.variable(i), value);
            }
        } else if (step.children() instanceof Step.Listed listed) {
            code.addStatement("$T[] items = items(entry)", Object.class)
                    .beginControlFlow("for (int i = 0; i < items.length; i++)")
                    .addStatement("items[i] = $L", child(listed.slots()))
                    .endControlFlow();
        } else if (step.children() instanceof Step.Chain) {
            code.addStatement("$T last = value(next())", Object.class)
                    .beginControlFlow("for (int left = count(entry) - 1; left > 0; left--)")
                    .addStatement("operand = last")
                    .addStatement("last = value(next())")
                    .endControlFlow();
        } else {
            code.addStatement(step.operand()
                    .map(slot -> "gatherAfterOperand(entry, " + slot + ")")
                    .orElse("gather(entry)"));
        }
        return code.build();
    }

    /** Replays the next entry, which is of one of these slots. */
    private String child(List<Integer> slots) {
        List<Optional<Step>> steps = slots.stream().map(this::stepOf).distinct().toList();
        Optional<Step> sole = steps.size() == 1 ? steps.get(0) : Optional.empty();
        return sole.map(names::get).map(Names::method).orElse("value") + "(next())";
    }

    private Optional<Step> stepOf(int id) {
        Slot slot = grammar.slots().get(id);
        return switch (slot.sort()) {
            case TOKEN -> Optional.of(token(slot.target()));
            case TEXT -> Optional.of(text());
            case RULE, HOOK -> Optional.ofNullable(soleSteps.get(slot.target()));
        };
    }
}
