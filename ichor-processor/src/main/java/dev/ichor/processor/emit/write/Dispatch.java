package dev.ichor.processor.emit.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import javax.lang.model.element.Modifier;

/**
 * A switch over numbers that ends a method. The arm with the most labels becomes the default, and a switch that
 * would still be too large for the JIT is cut by ranges of labels into further methods.
 */
public final class Dispatch {
    private static final int MOST_BYTES = 6_000;

    /** A compiler may spend five entries of a jump table on each label. */
    private static final int BYTES_PER_LABEL = 20;

    private static final int MOST_RANGES = 64;

    /**
     * What to do for some labels.
     *
     * @param steps statements, without their semicolons
     * @param result an expression; in a void method, a call
     * @param comment made safe already, or empty
     * @param bytes the size of its code, from above
     */
    public record Arm(List<CodeBlock> steps, CodeBlock result, String comment, int bytes) {
        /** Enough for two nested calls with a few arguments each. */
        public static final int BYTES = 48;

        public static Arm of(CodeBlock result) {
            return new Arm(List.of(), result, "", BYTES);
        }

        public static Arm after(CodeBlock step, CodeBlock result) {
            return new Arm(List.of(step), result, "", BYTES);
        }

        public Arm explained(String text) {
            return new Arm(steps, result, Escapes.comment(text), bytes);
        }
    }

    private record Case(List<Integer> labels, Arm arm) {}

    private record Label(int number, Arm arm) {}

    private final String name;
    private final TypeName result;
    private final String selector;
    private final List<ParameterSpec> parameters = new ArrayList<>();
    private final List<Case> cases = new ArrayList<>();
    private final List<MethodSpec> parts = new ArrayList<>();
    private IntFunction<String> spelling = Integer::toString;
    private List<Modifier> partAccess = List.of(Modifier.PRIVATE);
    private Optional<Arm> otherwise = Optional.empty();

    /** The selector is an expression over the parameters, with no side effect. */
    public Dispatch(String name, TypeName result, String selector) {
        this.name = name;
        this.result = result;
        this.selector = selector;
    }

    public Dispatch parameter(Class<?> type, String parameter) {
        parameters.add(ParameterSpec.builder(type, parameter).build());
        return this;
    }

    /** Spells the labels as constants. */
    public Dispatch spelling(IntFunction<String> constants) {
        spelling = constants;
        return this;
    }

    /** For methods that may be spread over a chain of subclasses. */
    public Dispatch sharedInPackage() {
        partAccess = List.of();
        return this;
    }

    public Dispatch add(List<Integer> labels, Arm arm) {
        cases.add(new Case(labels, arm));
        return this;
    }

    /** Without this, the selector is known to be one of the labels. */
    public Dispatch otherwise(Arm arm) {
        otherwise = Optional.of(arm);
        return this;
    }

    /** A private method with this switch as its body, and its parts. */
    public List<MethodSpec> hidden() {
        return withParts(
                head(name).addModifiers(Modifier.PRIVATE).addCode(code()).build());
    }

    /** The same, for a protected method of the superclass. */
    public List<MethodSpec> overriding() {
        return withParts(head(name)
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PROTECTED)
                .addCode(code())
                .build());
    }

    /** A method that holds {@link #code()}, and then the parts that this calls, each after those that it calls. */
    public List<MethodSpec> withParts(MethodSpec whole) {
        List<MethodSpec> methods = new ArrayList<>(List.of(whole));
        methods.addAll(parts);
        return methods;
    }

    public MethodSpec.Builder head(String method) {
        return MethodSpec.methodBuilder(method).returns(result).addParameters(parameters);
    }

    /** The statements. Call this once. */
    public CodeBlock code() {
        List<Case> rest = new ArrayList<>(cases);
        Arm fallback = otherwise.orElseGet(() -> removeWidest(rest));
        if (rest.isEmpty()) {
            return statements(fallback);
        }
        List<Label> labels = new ArrayList<>();
        rest.forEach(each -> each.labels().forEach(label -> labels.add(new Label(label, each.arm()))));
        labels.sort(Comparator.comparingInt(Label::number));
        // A fallback that is large itself must not be copied into each part.
        boolean shared = fallback.bytes() > Arm.BYTES
                && ranges(labels, MOST_BYTES - fallback.bytes()).size() > 1;
        Arm last = shared ? Arm.of(part(statements(fallback))) : fallback;
        return select(ranges(labels, MOST_BYTES - last.bytes()), last);
    }

    private static Arm removeWidest(List<Case> cases) {
        int widest = 0;
        for (int i = 0; i < cases.size(); i++) {
            widest = cases.get(i).labels().size() >= cases.get(widest).labels().size() ? i : widest;
        }
        return cases.remove(widest).arm();
    }

    private static List<List<Label>> ranges(List<Label> labels, int room) {
        List<List<Label>> ranges = new ArrayList<>();
        int from = 0;
        int bytes = 0;
        for (int i = 0; i < labels.size(); i++) {
            int size = BYTES_PER_LABEL + labels.get(i).arm().bytes();
            if (bytes + size > room && i > from) {
                ranges.add(labels.subList(from, i));
                from = i;
                bytes = 0;
            }
            bytes += size;
        }
        ranges.add(labels.subList(from, labels.size()));
        return ranges;
    }

    private CodeBlock select(List<List<Label>> ranges, Arm fallback) {
        if (ranges.size() == 1) {
            return choose(ranges.get(0), fallback);
        }
        CodeBlock.Builder code = CodeBlock.builder().addStatement("int key = $L", selector);
        int step = (ranges.size() + MOST_RANGES - 1) / MOST_RANGES;
        for (int from = 0; from < ranges.size(); from += step) {
            int to = Math.min(ranges.size(), from + step);
            if (to == ranges.size()) {
                code.nextControlFlow("else");
            } else if (from == 0) {
                code.beginControlFlow("if (key < $L)", ranges.get(to).get(0).number());
            } else {
                code.nextControlFlow("else if (key < $L)", ranges.get(to).get(0).number());
            }
            code.add(statements(Arm.of(part(select(ranges.subList(from, to), fallback)))));
        }
        return code.endControlFlow().build();
    }

    /** Makes a method of some statements, and returns a call of it. */
    private CodeBlock part(CodeBlock body) {
        MethodSpec part = head(name + "_part" + (parts.size() + 1))
                .addModifiers(partAccess)
                .addCode(body)
                .build();
        parts.add(part);
        return CodeBlock.of(
                "$N($L)",
                part,
                parameters.stream().map(each -> CodeBlock.of("$N", each)).collect(CodeBlock.joining(", ")));
    }

    private CodeBlock choose(List<Label> labels, Arm fallback) {
        List<Case> grouped = new ArrayList<>();
        IdentityHashMap<Arm, Case> known = new IdentityHashMap<>();
        for (Label label : labels) {
            known.computeIfAbsent(label.arm(), arm -> {
                        grouped.add(new Case(new ArrayList<>(), arm));
                        return grouped.get(grouped.size() - 1);
                    })
                    .labels()
                    .add(label.number());
        }
        CodeBlock.Builder code = CodeBlock.builder().add("$Lswitch ($L) {\n$>", isVoid() ? "" : "return ", selector);
        for (Case each : grouped) {
            CodeBlock numbers = each.labels().stream()
                    .map(label -> CodeBlock.of("$L", spelling.apply(label)))
                    .collect(CodeBlock.joining(",$W"));
            code.add(arm(CodeBlock.of("case $L", numbers), each.arm()));
        }
        return code.add(arm(CodeBlock.of("default"), fallback))
                .add("$<}$L\n", isVoid() ? "" : ";")
                .build();
    }

    private CodeBlock arm(CodeBlock labels, Arm arm) {
        CodeBlock.Builder code = comment(arm);
        if (arm.steps().isEmpty()) {
            return code.addStatement("$L -> $L", labels, arm.result()).build();
        }
        code.beginControlFlow("$L ->", labels);
        arm.steps().forEach(code::addStatement);
        return code.addStatement("$L$L", isVoid() ? "" : "yield ", arm.result())
                .endControlFlow()
                .build();
    }

    /** An arm as the end of a method. */
    public CodeBlock statements(Arm arm) {
        CodeBlock.Builder code = comment(arm);
        arm.steps().forEach(code::addStatement);
        return code.addStatement("$L$L", isVoid() ? "" : "return ", arm.result())
                .build();
    }

    private static CodeBlock.Builder comment(Arm arm) {
        return arm.comment().isEmpty()
                ? CodeBlock.builder()
                : CodeBlock.builder().add("// $L\n", arm.comment());
    }

    private boolean isVoid() {
        return result.equals(TypeName.VOID);
    }
}
