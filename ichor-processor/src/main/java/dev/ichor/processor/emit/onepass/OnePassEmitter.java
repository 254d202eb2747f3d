package dev.ichor.processor.emit.onepass;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.ichor.processor.emit.lexer.Openers;
import dev.ichor.processor.emit.peg.KindTests;
import dev.ichor.processor.emit.write.ClassNames;
import dev.ichor.processor.emit.write.Constants;
import dev.ichor.processor.emit.write.Dispatch;
import dev.ichor.processor.emit.write.Dispatch.Arm;
import dev.ichor.processor.emit.write.UniqueNames;
import dev.ichor.processor.peg.PegPlan;
import dev.ichor.processor.peg.PlannedAlternative;
import dev.ichor.processor.peg.RulePlan;
import dev.ichor.processor.types.Typing;
import dev.ichor.processor.types.model.TypedRule;
import dev.ichor.processor.types.names.JavaNames;
import dev.ichor.runtime.spi.OnePass;
import dev.ichor.runtime.spi.TokenStore;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/** Writes the subclass of {@link OnePass}, which describes how it works. */
public final class OnePassEmitter {
    /** With more kinds, the switches of one rule could outgrow a method. */
    private static final int MOST_KINDS = 256;

    final PegPlan plan;
    final Openers openers;
    final Constants constants;
    final KindTests tests;
    final Steps steps;

    private final Typing typing;
    private final List<String> ruleMethods;

    private OnePassEmitter(PegPlan plan, Openers openers, Typing typing) {
        UniqueNames methods = new UniqueNames();
        this.plan = plan;
        this.openers = openers;
        this.typing = typing;
        this.constants = Constants.of(plan.grammar());
        this.ruleMethods = plan.grammar().rules().stream()
                .map(rule -> methods.take("match" + JavaNames.upperCamel(rule.name())))
                .toList();
        this.tests = new KindTests(plan, constants, methods);
        this.steps = new Steps(typing, constants, methods);
    }

    /** Returns the class for a predictable grammar, unless a lazy action needs the tree or the log has too few bits. */
    public static Optional<TypeSpec> emit(PegPlan plan, Openers openers, Typing typing, ClassNames names) {
        boolean lazy = typing.rules().stream()
                .flatMap(rule -> rule.forms().stream())
                .anyMatch(form -> form instanceof TypedRule.Call call && call.lazy());
        if (lazy
                || plan.grammar().slots().size() > OnePass.MOST_SLOTS
                || plan.grammar().lexicon().kindCount() > MOST_KINDS) {
            return Optional.empty();
        }
        OnePassEmitter emitter = new OnePassEmitter(plan, openers, typing);
        return Optional.of(emitter.type(names)).filter(type -> emitter.steps.count() <= OnePass.MOST_STEPS);
    }

    private TypeSpec type(ClassNames names) {
        TypeName lexer = names.internal("Lexer");
        return TypeSpec.classBuilder(names.internal("OnePass"))
                .addJavadoc("The short cut of {@code run}. A method matches a rule and logs the steps that give ")
                .addJavadoc(
                        "its value under {@code slot},\nor returns false. {@code value} replays an entry of the log.\n")
                .addModifiers(Modifier.FINAL)
                .superclass(OnePass.class)
                .addField(names.actions(), "actions", Modifier.PRIVATE, Modifier.FINAL)
                .addField(lexer, "lexer", Modifier.PRIVATE, Modifier.FINAL)
                .addMethod(MethodSpec.constructorBuilder()
                        .addParameter(TokenStore.class, "tokens")
                        .addParameter(names.actions(), "actions")
                        .addStatement("super(tokens)")
                        .addStatement("this.actions = $T.requireNonNull(actions, $S)", Objects.class, "actions")
                        .addStatement("this.lexer = ($T) lexer()", lexer)
                        .build())
                .addMethod(MethodSpec.methodBuilder("advance")
                        .addAnnotation(Override.class)
                        .addModifiers(Modifier.PROTECTED)
                        .addStatement("if (!opens($T.$L)) found(lexer.pull(taken()))", lexer, Openers.TABLE)
                        .build())
                .addMethods(roots())
                .addMethods(plan.reachable().stream().map(this::rule).toList())
                .addMethods(tests.methods())
                .addMethods(steps.methods())
                .addFields(constants.fields())
                .addFields(steps.fields())
                .build();
    }

    private List<MethodSpec> roots() {
        Dispatch dispatch = new Dispatch("match", TypeName.BOOLEAN, "rule")
                .parameter(int.class, "rule")
                .parameter(int.class, "room")
                .spelling(constants::rule);
        plan.grammar().roots().stream()
                .distinct()
                .forEach(root -> dispatch.add(List.of(root), Arm.of(CodeBlock.of("$L", call(root, "0", 0, "room")))));
        return dispatch.overriding();
    }

    /** A call of a rule's method. */
    String call(int rule, String slot, int floor, String room) {
        String ranks = plan.rule(rule).ranked() ? "/* floor= */ " + floor + ", " : "";
        return ruleMethods.get(rule) + "(" + slot + ", " + ranks + room + ")";
    }

    private MethodSpec rule(RulePlan rule) {
        int id = rule.rule().id();
        Map<Integer, TypedRule.TypedForm> forms = new HashMap<>();
        typing.rules().get(id).forms().forEach(form -> form.alternatives().forEach(each -> forms.put(each.id(), form)));
        List<PlannedAlternative> alternatives = new ArrayList<>(rule.seeds());
        alternatives.addAll(rule.extensions());
        Map<Integer, Logging> loggings = new HashMap<>();
        for (PlannedAlternative planned : alternatives) {
            int alternative = planned.alternative().id();
            loggings.put(
                    alternative, Logging.of(planned, Objects.requireNonNull(forms.get(alternative)), steps, constants));
        }
        List<Optional<Step>> own = loggings.values().stream()
                .map(each -> each.step().filter(step -> each.routes().isEmpty()))
                .distinct()
                .toList();
        if (!rule.extensions().isEmpty()) {
            steps.setSole(id, steps.chain());
        } else if (own.size() == 1) {
            own.get(0).ifPresent(step -> steps.setSole(id, step));
        }
        MethodSpec.Builder method = MethodSpec.methodBuilder(ruleMethods.get(id))
                .addModifiers(Modifier.PRIVATE)
                .returns(boolean.class)
                .addParameter(int.class, "slot");
        if (rule.ranked()) {
            method.addParameter(int.class, "floor");
        }
        return method.addParameter(int.class, "room")
                .addCode(new RuleCode(this, rule, loggings).write())
                .build();
    }
}
