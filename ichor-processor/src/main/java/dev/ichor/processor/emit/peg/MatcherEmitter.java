package dev.ichor.processor.emit.peg;

import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.ichor.processor.emit.write.ClassNames;
import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.peg.PegPlan;
import dev.ichor.processor.peg.RulePlan;
import dev.ichor.runtime.spi.NodeStore;
import dev.ichor.runtime.spi.PegMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the fast pass of a {@code peg} parser: a {@link PegMatcher} with a method for each rule. */
public final class MatcherEmitter {
    // Past these sizes the code would be too cold to beat the machine, and would take javac long.
    private static final int MOST_ALTERNATIVES = 6_000;
    private static final int MOST_EXPRESSIONS = 50_000;

    /** A class has 65,535, of which the matcher's own names and the runtime's take a few hundred. */
    private static final int MOST_CONSTANTS = 60_000;

    private static final int CASES_PER_METHOD = 200;
    private static final String ARGUMENTS = "rule, at, slot, floor, depth";

    private final MatcherClass matcher;

    private MatcherEmitter(PegPlan plan) {
        matcher = new MatcherClass(plan);
    }

    /** Returns the matcher, or nothing for a vast grammar, which is left to the machine. */
    public static List<TypeSpec> emit(PegPlan plan, ClassNames names) {
        Grammar grammar = plan.grammar();
        List<Expr> all = new ArrayList<>();
        grammar.alternatives().stream().map(Alternative::body).forEach(all::add);
        for (int i = 0; i < all.size() && all.size() <= MOST_EXPRESSIONS; i++) {
            all.addAll(all.get(i).parts());
        }
        if (grammar.alternatives().size() > MOST_ALTERNATIVES || all.size() > MOST_EXPRESSIONS) {
            return List.of();
        }
        return new MatcherEmitter(plan).write(names, all.stream().anyMatch(Expr.Layout.class::isInstance));
    }

    private List<TypeSpec> write(ClassNames names, boolean hasLayout) {
        List<RulePlan> rules = matcher.plan.reachable();
        rules.forEach(rule -> new MatcherRule(matcher, rule, hasLayout).write());
        int memos = rules.stream()
                .filter(RulePlan::memoised)
                .mapToInt(rule -> rule.rule().id() + 1)
                .max()
                .orElse(0);
        TypeSpec type = TypeSpec.classBuilder(names.internal("Matcher"))
                .addJavadoc("The rules of {@link $T}. A method matches from the token {@code at}, ", names.parser())
                .addJavadoc("pushes its node under\n{@code slot} and returns the next token. ")
                .addJavadoc("If it fails, it returns the complement of the token that it got to.\n")
                .addModifiers(Modifier.FINAL)
                .superclass(PegMatcher.class)
                .addMethod(MethodSpec.constructorBuilder()
                        .addParameter(NodeStore.class, "nodes")
                        .addStatement("super(nodes, /* rules with room for memos */ $L)", memos)
                        .build())
                .addMethods(entries(rules))
                .addMethods(matcher.methods)
                .addMethods(matcher.tests.methods())
                .addFields(matcher.constants.fields())
                .build();
        int constants = 2 * type.fieldSpecs().size() + 3 * type.methodSpecs().size() + 2 * matcher.tests.masks();
        return constants > MOST_CONSTANTS ? List.of() : List.of(type);
    }

    /** The switch by which the runtime calls a root or a memoised rule, in as many methods as it takes. */
    private List<MethodSpec> entries(List<RulePlan> rules) {
        List<Integer> roots = matcher.plan.grammar().roots();
        List<RulePlan> called = rules.stream()
                .filter(rule -> rule.memoised() || roots.contains(rule.rule().id()))
                .toList();
        List<MethodSpec> methods = new ArrayList<>();
        for (int from = 0; from < called.size(); from += CASES_PER_METHOD) {
            int to = Math.min(called.size(), from + CASES_PER_METHOD);
            MethodSpec.Builder method = from == 0
                    ? MethodSpec.methodBuilder("rule")
                            .addAnnotation(Override.class)
                            .addModifiers(Modifier.PROTECTED)
                    : MethodSpec.methodBuilder("rulesFrom" + from).addModifiers(Modifier.PRIVATE);
            Stream.of("rule", "at", "slot", "floor", "depth").forEach(name -> method.addParameter(int.class, name));
            method.returns(int.class).addCode("return switch (rule) {\n$>");
            for (RulePlan rule : called.subList(from, to)) {
                int id = rule.rule().id();
                method.addStatement(
                        "case $L -> $L(at, slot, $Ldepth)",
                        matcher.constants.rule(id),
                        matcher.method(id),
                        rule.ranked() ? "floor, " : "");
            }
            if (to < called.size()) {
                method.addStatement("default -> rulesFrom$L($L)", to, ARGUMENTS);
            } else {
                method.addStatement("default -> throw new $T(rule)", AssertionError.class);
            }
            methods.add(method.addCode("$<};\n").build());
        }
        return methods;
    }
}
