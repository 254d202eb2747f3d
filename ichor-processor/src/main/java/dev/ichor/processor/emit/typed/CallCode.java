package dev.ichor.processor.emit.typed;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.ichor.processor.emit.typed.Values.At;
import dev.ichor.processor.emit.write.TypeNames;
import dev.ichor.processor.grammar.Shape.Multiplicity;
import dev.ichor.processor.types.model.Action.Parameter;
import dev.ichor.processor.types.model.JavaType;
import dev.ichor.processor.types.model.Stored;
import dev.ichor.processor.types.model.TypedRule.Call;
import dev.ichor.processor.types.model.TypedRule.Input;
import dev.ichor.processor.types.model.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/**
 * Writes the statements that evaluate the captures of a form's node, in source order, and then call its action. A
 * local's name is its parameter's with a suffix, which keeps it apart from {@code node} and the like.
 */
final class CallCode {
    /** With more slots than this, the code would come near the size that the JIT refuses, and have large frames. */
    private static final int MOST_SLOTS = 40;

    /** What is stored in a slot, and the parameter that it goes to unless it is void. */
    private record Feed(Value value, Optional<Parameter> parameter) {}

    private final Call form;
    private final Values values;
    private final Map<Integer, Feed> feeds = new HashMap<>();

    CallCode(Call form, Values values) {
        this.form = form;
        this.values = values;
        for (Input input : form.inputs()) {
            input.values().forEach(value -> feeds.putIfAbsent(value.slot(), new Feed(value, input.parameter())));
        }
    }

    /** The body of a method for the nodes that store this, and that have the implicit text or not. */
    CodeBlock body(Stored stored, boolean text, boolean built) {
        long seen = stored.slots().stream().filter(feeds::containsKey).count();
        if (seen > MOST_SLOTS || (built && feeds.containsKey(Value.IMPLICIT))) {
            return gathered(text);
        }
        return text || stored.fixed()
                ? straight(text ? List.of(Value.IMPLICIT) : stored.slots())
                : loop(stored.slots());
    }

    private CodeBlock straight(List<Integer> slots) {
        CodeBlock.Builder code = CodeBlock.builder();
        Map<Parameter, List<Integer>> filling = filling(slots);
        Map<Parameter, Integer> filled = new HashMap<>();
        filling.forEach((parameter, own) -> {
            if (isList(parameter)) {
                code.addStatement("$T[] $LItems = items($L)", Object.class, parameter.name(), own.size());
            }
        });
        for (int i = 0; i < slots.size(); i++) {
            Feed feed = feeds.get(slots.get(i));
            if (feed == null) {
                continue;
            }
            CodeBlock value = value(feed, At.index(i));
            Parameter parameter = feed.parameter().orElse(null);
            if (parameter == null) {
                code.addStatement(value);
            } else if (isList(parameter)) {
                code.addStatement(
                        "$LItems[$L] = $L", parameter.name(), filled.merge(parameter, 1, Integer::sum) - 1, value);
            } else {
                code.addStatement("$T $LValue = $L", localType(parameter), parameter.name(), value);
            }
        }
        return end(code, parameter -> argument(parameter, filling.containsKey(parameter)));
    }

    private CodeBlock loop(List<Integer> slots) {
        CodeBlock.Builder code = CodeBlock.builder();
        Map<Parameter, List<Integer>> filling = filling(slots);
        filling.forEach((parameter, own) -> declare(parameter, own, own.size() == slots.size(), code));
        List<Integer> seen = slots.stream().filter(feeds::containsKey).toList();
        if (!seen.isEmpty()) {
            code.beginControlFlow(
                    "for (int capture = nodes.first(node), end = nodes.end(node); capture < end; capture++)");
            if (slots.size() == 1) {
                code.addStatement(store(slots.get(0)));
            } else {
                code.beginControlFlow("switch (nodes.slot(capture))");
                seen.forEach(slot -> code.addStatement("case $L -> $L", values.constants.slot(slot), store(slot)));
                code.add("default -> {}\n").endControlFlow();
            }
            code.endControlFlow();
        }
        return end(code, parameter -> argument(parameter, filling.containsKey(parameter)));
    }

    private void declare(Parameter parameter, List<Integer> slots, boolean alone, CodeBlock.Builder code) {
        if (isList(parameter)) {
            CodeBlock size = alone
                    ? CodeBlock.of("count(node)")
                    : slots.stream()
                            .map(slot -> CodeBlock.of("count(node, $L)", values.constants.slot(slot)))
                            .collect(CodeBlock.joining(" +$W"));
            code.addStatement("$T[] $LItems = items($L)", Object.class, parameter.name(), size)
                    .addStatement("int $LCount = 0", parameter.name());
        } else {
            TypeName type = localType(parameter);
            String initial = !type.isPrimitive() ? "null" : type.equals(TypeName.BOOLEAN) ? "false" : "0";
            code.addStatement("$T $LValue = $L", type, parameter.name(), initial);
        }
    }

    private CodeBlock store(int slot) {
        Feed feed = Objects.requireNonNull(feeds.get(slot));
        CodeBlock value = value(feed, At.CURSOR);
        return feed.parameter()
                .map(parameter -> CodeBlock.of(
                        isList(parameter) ? "$1LItems[$1LCount++] = $2L" : "$1LValue = $2L", parameter.name(), value))
                .orElse(value);
    }

    private CodeBlock gathered(boolean text) {
        CodeBlock.Builder code =
                CodeBlock.builder().addStatement("var values = gather(node, /* text= */ $L, depth + 1)", text);
        return end(code, parameter -> {
            CodeBlock one = CodeBlock.of("one(values, $S)", parameter.capture());
            return switch (parameter.multiplicity()) {
                case REQUIRED -> one;
                case OPTIONAL -> CodeBlock.of("$T.ofNullable($L)", Optional.class, one);
                case LIST -> CodeBlock.of("all(values, $S)", parameter.capture());
            };
        });
    }

    /** For each parameter that these slots fill, its own among them. */
    private Map<Parameter, List<Integer>> filling(List<Integer> slots) {
        Map<Parameter, List<Integer>> filling = new LinkedHashMap<>();
        for (int slot : slots) {
            Optional.ofNullable(feeds.get(slot))
                    .flatMap(Feed::parameter)
                    .ifPresent(parameter -> filling.computeIfAbsent(parameter, unused -> new ArrayList<>())
                            .add(slot));
        }
        return filling;
    }

    private CodeBlock value(Feed feed, At at) {
        JavaType type = feed.parameter().map(Parameter::item).orElse(JavaType.Primitive.VOID);
        return form.lazy() ? values.deferred(feed.value(), at) : values.of(feed.value(), type, at);
    }

    private static CodeBlock argument(Parameter parameter, boolean filled) {
        return switch (parameter.multiplicity()) {
            case REQUIRED -> CodeBlock.of("$LValue", parameter.name());
            case OPTIONAL ->
                filled
                        ? CodeBlock.of("$T.ofNullable($LValue)", Optional.class, parameter.name())
                        : CodeBlock.of("$T.empty()", Optional.class);
            case LIST -> filled ? CodeBlock.of("list($LItems)", parameter.name()) : CodeBlock.of("list(items(0))");
        };
    }

    private CodeBlock end(CodeBlock.Builder code, Function<Parameter, CodeBlock> argument) {
        CodeBlock call = values.call(
                form.action(), form.action().parameters().stream().map(argument).toList());
        return code.addStatement("$L$L", form.action().result() == JavaType.Primitive.VOID ? "" : "return ", call)
                .build();
    }

    private static TypeName localType(Parameter parameter) {
        JavaType element = parameter.element();
        return TypeNames.of(parameter.multiplicity() == Multiplicity.REQUIRED ? element : element.boxed());
    }

    private static boolean isList(Parameter parameter) {
        return parameter.multiplicity() == Multiplicity.LIST;
    }
}
