package dev.ichor.processor.emit.onepass;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import dev.ichor.processor.emit.write.Constants;
import dev.ichor.processor.emit.write.Dispatch;
import dev.ichor.processor.emit.write.Dispatch.Arm;
import dev.ichor.processor.emit.write.UniqueNames;
import dev.ichor.processor.types.Typing;
import dev.ichor.processor.types.model.Action;
import dev.ichor.processor.types.model.JavaType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import javax.lang.model.element.Modifier;

/** The steps that a log may hold, each with its constant and the code that replays it. */
final class Steps {
    /** What one argument of an action adds to its arm, at most. */
    private static final int BYTES_PER_ARGUMENT = 20;

    private final Constants constants;
    private final Map<Integer, Action> tokenActions = new HashMap<>();
    private final UniqueNames names = new UniqueNames();
    private final Map<Arm, String> known = new HashMap<>();
    private final List<String> spellings = new ArrayList<>();
    private final Dispatch dispatch = new Dispatch("apply", ClassName.OBJECT, "step")
            .parameter(int.class, "step")
            .spelling(spellings::get);

    Steps(Typing typing, Constants constants) {
        this.constants = constants;
        typing.tokens().forEach(token -> tokenActions.put(token.id(), token.action()));
    }

    /** The step that calls a token's action. */
    String token(int kind) {
        Action action = Objects.requireNonNull(tokenActions.get(kind));
        return call(action, List.of(), List.of(CodeBlock.of("token($L)", constants.kind(kind))));
    }

    /** The step whose value is its text. */
    String text() {
        return of("text", Arm.of(CodeBlock.of("text()")));
    }

    /** The step that passes its one value on. */
    String same() {
        return of("same", Arm.of(CodeBlock.of("at(0)")));
    }

    /** The step that calls an action, after some statements. */
    String call(Action action, List<CodeBlock> before, List<CodeBlock> arguments) {
        List<CodeBlock> all = new ArrayList<>(arguments);
        if (action.located()) {
            all.add(0, CodeBlock.of("span()"));
        }
        CodeBlock call = CodeBlock.of("actions.$N($L)", action.name(), CodeBlock.join(all, ",$W"));
        List<CodeBlock> statements = new ArrayList<>(before);
        boolean isVoid = action.result() == JavaType.Primitive.VOID;
        if (isVoid) {
            statements.add(call);
        }
        int bytes = Arm.BYTES + BYTES_PER_ARGUMENT * all.size();
        return of(action.name(), new Arm(statements, isVoid ? CodeBlock.of("null") : call, "", bytes));
    }

    private String of(String name, Arm arm) {
        return known.computeIfAbsent(arm, unused -> {
            dispatch.add(List.of(spellings.size()), arm);
            spellings.add(names.take("STEP_" + UniqueNames.constantCase(name)));
            return spellings.get(spellings.size() - 1);
        });
    }

    int count() {
        return spellings.size();
    }

    List<FieldSpec> fields() {
        return IntStream.range(0, count())
                .mapToObj(step -> FieldSpec.builder(
                                int.class, spellings.get(step), Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                        .initializer("$L", step)
                        .build())
                .toList();
    }

    List<MethodSpec> methods() {
        return dispatch.overriding();
    }
}
