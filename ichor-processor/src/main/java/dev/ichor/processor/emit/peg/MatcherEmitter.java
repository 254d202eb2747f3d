package dev.ichor.processor.emit.peg;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.ichor.processor.emit.write.ClassNames;
import dev.ichor.processor.emit.write.Dispatch;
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
        boolean hides =
                all.stream().anyMatch(expr -> expr instanceof Expr.Adjacent adjacent && plan.mayMatchNothing(adjacent));
        return new MatcherEmitter(plan).write(names, hides || all.stream().anyMatch(Expr.Layout.class::isInstance));
    }

    private List<TypeSpec> write(ClassNames names, boolean hasContext) {
        List<RulePlan> rules = matcher.plan.reachable();
        rules.forEach(rule -> new MatcherRule(matcher, rule, hasContext).write());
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
                        .addStatement(
                                "super(nodes, /* rules with room for memos */ $L, /* calls between tests of the depth */ $L)",
                                memos,
                                matcher.plan.untestedCalls())
                        .build())
                .addMethod(MethodSpec.methodBuilder("of")
                        .addJavadoc(
                                "If the parser called the constructor, the verifier would load this class with it.\n")
                        .addModifiers(Modifier.STATIC)
                        .returns(PegMatcher.class)
                        .addParameter(NodeStore.class, "nodes")
                        .addStatement("return new $T(nodes)", names.internal("Matcher"))
                        .build())
                .addMethods(entries(rules))
                .addMethods(matcher.methods)
                .addMethods(matcher.tests.methods())
                .addFields(matcher.constants.fields())
                .build();
        int constants = 2 * matcher.constants.count() + 3 * type.methodSpecs().size() + 2 * matcher.tests.masks();
        return constants > MOST_CONSTANTS ? List.of() : List.of(type);
    }

    /** The switch by which the runtime calls a root or a memoised rule. */
    private List<MethodSpec> entries(List<RulePlan> rules) {
        Dispatch dispatch = new Dispatch("rule", TypeName.INT, "rule").spelling(matcher.constants::rule);
        Stream.of("rule", "at", "slot", "floor", "depth").forEach(name -> dispatch.parameter(int.class, name));
        for (RulePlan rule : rules) {
            int id = rule.rule().id();
            if (rule.memoised() || matcher.plan.grammar().roots().contains(id)) {
                CodeBlock call =
                        CodeBlock.of("$L(at, slot, $Ldepth)", matcher.method(id), rule.ranked() ? "floor, " : "");
                dispatch.add(List.of(id), Dispatch.Arm.of(call));
            }
        }
        return dispatch.overriding();
    }
}
