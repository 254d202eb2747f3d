package dev.ichor.processor.emit.peg;

import com.palantir.javapoet.MethodSpec;
import dev.ichor.processor.emit.write.Constants;
import dev.ichor.processor.emit.write.UniqueNames;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.peg.Lookahead;
import dev.ichor.processor.peg.PegPlan;
import dev.ichor.processor.peg.SecondTokens;
import dev.ichor.processor.types.names.JavaNames;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import javax.lang.model.element.Modifier;

/** What the methods of one matcher share while they are written. */
final class MatcherClass {
    final PegPlan plan;
    final Lookahead lookahead;
    final SecondTokens seconds;
    final UniqueNames names = new UniqueNames();
    final Constants constants;
    final KindTests tests;
    final MatcherSizes sizes;
    final List<MethodSpec> methods = new ArrayList<>();

    private final List<String> ruleMethods;
    private final IdentityHashMap<Expr, String> parts = new IdentityHashMap<>();

    // Parts wait for the method that calls them, so that the class reads from the top down.
    private final Deque<Runnable> waiting = new ArrayDeque<>();

    MatcherClass(PegPlan plan) {
        this.plan = plan;
        this.lookahead = plan.lookahead();
        this.seconds = new SecondTokens(plan);
        this.constants = Constants.of(plan.grammar());
        this.ruleMethods = plan.grammar().rules().stream()
                .map(rule -> names.take("match" + JavaNames.upperCamel(rule.name())))
                .toList();
        this.tests = new KindTests(plan, constants, names);
        this.sizes = new MatcherSizes(lookahead);
    }

    /** The method of a rule. */
    String method(int rule) {
        return ruleMethods.get(rule);
    }

    /** A Java expression that matches from {@code at}. Anything but a call or a hook gets a method, named after a stem. */
    String call(Expr expr, String stem) {
        return switch (expr.tag()) {
            case CALL -> callRule((Expr.Call) expr);
            case NATIVE -> callHook((Expr.Native) expr);
            case TAKE, ANY, TRIVIA, SEQUENCE, CHOICE, REPEAT, TEXT_CAPTURE, AHEAD, ADJACENT, LAYOUT ->
                callPart(expr, stem);
        };
    }

    private String callRule(Expr.Call call) {
        String floor = plan.rule(call.rule()).ranked() ? "/* floor= */ " + plan.floor(call) + ", " : "";
        return method(call.rule()) + "(at, " + constants.slot(call.slot()) + ", " + floor + "depth + 1)";
    }

    private String callHook(Expr.Native hook) {
        return "callHook(/* " + plan.grammar().hook(hook.hook()).method() + " */ " + hook.hook() + ", at, "
                + constants.slot(hook.slot()) + ", depth)";
    }

    private String callPart(Expr expr, String stem) {
        return parts.computeIfAbsent(expr, part -> {
                    String name = names.take(stem + "Part");
                    later(() -> add(name, List.of("at", "depth"), new MatcherBody(this, stem).part(part)));
                    return name;
                })
                + "(at, depth)";
    }

    void later(Runnable writer) {
        waiting.add(writer);
    }

    void writeWaiting() {
        while (!waiting.isEmpty()) {
            waiting.remove().run();
        }
    }

    void add(String name, List<String> parameters, MatcherBody body) {
        MethodSpec.Builder method =
                MethodSpec.methodBuilder(name).addModifiers(Modifier.PRIVATE).returns(int.class);
        parameters.forEach(parameter -> method.addParameter(int.class, parameter));
        methods.add(method.addCode(body.code()).build());
    }
}
