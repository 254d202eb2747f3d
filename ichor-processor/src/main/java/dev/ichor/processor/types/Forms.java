package dev.ichor.processor.types;

import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Form;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Hook;
import dev.ichor.processor.grammar.Rule;
import dev.ichor.processor.grammar.Shape;
import dev.ichor.processor.grammar.Shape.Multiplicity;
import dev.ichor.processor.grammar.Slot;
import dev.ichor.processor.grammar.facts.Shapes;
import dev.ichor.processor.types.model.Declarations;
import dev.ichor.processor.types.model.Value;
import dev.ichor.processor.types.names.Bindings;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The forms as actions see them: without punctuation, and with each hook as a choice of what it may return. */
final class Forms {
    /**
     * One form.
     *
     * @param alternatives with a text slot if they capture only punctuation
     * @param whole whether it consumes nothing outside its captures
     */
    record View(Form form, List<Alternative> alternatives, List<Capture> captures, boolean passThrough, boolean whole) {
        Stream<Value> values() {
            return captures.stream().flatMap(capture -> capture.values().stream());
        }
    }

    /** One name, which is a token's own if it is that of a bare reference. */
    record Capture(String name, boolean token, Multiplicity multiplicity, List<Value> values) {}

    private final Grammar grammar;
    private final Bindings bindings;
    private final BitSet punctuation = new BitSet();
    private final Map<Integer, Hook> nodeTokens = new HashMap<>();
    private final List<Slot> slots;
    private final Slot implicitText;
    private final List<List<View>> views;

    Forms(Grammar grammar, Bindings bindings) {
        this.grammar = grammar;
        this.bindings = bindings;
        for (Slot slot : grammar.slots()) {
            punctuation.set(
                    slot.id(),
                    slot.punctuation()
                            && bindings.of(grammar.token(slot.target())).isEmpty());
        }
        grammar.hooks().stream().filter(Hook::scansNode).forEach(hook -> nodeTokens.put(hook.owner(), hook));
        implicitText = new Slot(grammar.slots().size(), Slot.TEXT, Slot.Sort.TEXT, 0, false);
        slots = Stream.concat(grammar.slots().stream(), Stream.of(implicitText)).toList();
        views = grammar.writtenRules().stream()
                .map(rule -> rule.forms().stream().map(this::view).toList())
                .toList();
    }

    List<View> of(Rule rule) {
        return views.get(rule.id());
    }

    Optional<View> passThrough(Rule rule) {
        return of(rule).stream().filter(View::passThrough).findFirst();
    }

    List<Integer> punctuation() {
        return punctuation.stream().boxed().toList();
    }

    private boolean isSeen(Slot slot) {
        return !punctuation.get(slot.id());
    }

    private View view(Form form) {
        List<Alternative> alternatives =
                form.alternatives().stream().map(this::withText).toList();
        boolean whole = alternatives.stream().noneMatch(alternative -> consumesUnseen(alternative.body()));
        // A plain grammar has no labels or named captures, so only the span can tell what else was matched.
        boolean needsSpan = grammar.traits().plain()
                && !whole
                && bindings.of(grammar.rule(form.rule()))
                        .filter(Declarations.Method::located)
                        .isPresent();
        boolean passThrough =
                form.label().isEmpty() && !needsSpan && Shapes.capturesExactlyOne(alternatives, slots, this::isSeen);
        List<Capture> captures = Shapes.of(alternatives, slotsOf(form), this::isSeen).captures().stream()
                .map(this::capture)
                .toList();
        return new View(form, alternatives, passThrough ? splitHooks(captures) : captures, passThrough, whole);
    }

    /** Beside an ANTLR rule that is called "text", an alternative's own text is numbered. */
    private List<Slot> slotsOf(Form form) {
        boolean clashes = grammar.traits().isAntlr()
                && form.shape().captures().stream()
                        .flatMap(capture -> capture.slots().stream())
                        .anyMatch(slot ->
                                slot.sort() == Slot.Sort.RULE && slot.name().equals(Slot.TEXT));
        if (!clashes) {
            return slots;
        }
        List<Slot> renamed = new ArrayList<>(slots);
        renamed.set(implicitText.id(), new Slot(implicitText.id(), Slot.TEXT + "-2", Slot.Sort.TEXT, 0, false));
        return renamed;
    }

    private Alternative withText(Alternative old) {
        boolean bare = old.label().isEmpty() && !captures(old.body());
        int text = bare ? implicitText.id() : Slot.NONE;
        return new Alternative(
                old.id(), old.rule(), old.body(), old.label(), old.level(), text, old.spelling(), old.place());
    }

    private boolean fillsSeenSlot(Expr expr) {
        int slot = Shapes.slotOf(expr);
        return slot != Slot.NONE && !punctuation.get(slot);
    }

    private boolean captures(Expr expr) {
        return fillsSeenSlot(expr) || expr.parts().stream().anyMatch(this::captures);
    }

    private boolean consumesUnseen(Expr expr) {
        return !fillsSeenSlot(expr)
                && switch (expr.tag()) {
                    case TAKE, ANY, CALL, NATIVE -> true;
                    case AHEAD, TRIVIA -> false;
                    case SEQUENCE, CHOICE, REPEAT, TEXT_CAPTURE, ADJACENT, LAYOUT ->
                        expr.parts().stream().anyMatch(this::consumesUnseen);
                };
    }

    private Capture capture(Shape.Capture shape) {
        boolean token = shape.slots().stream().anyMatch(this::isBareToken);
        List<Value> values =
                shape.slots().stream().flatMap(slot -> values(slot).stream()).toList();
        return new Capture(shape.name(), token, shape.multiplicity(), values);
    }

    private boolean isBareToken(Slot slot) {
        return slot.sort() == Slot.Sort.TOKEN
                && grammar.token(slot.target()).name().equals(slot.name());
    }

    private List<Value> values(Slot slot) {
        List<Integer> returned = hook(slot).map(Forms::returned).orElse(List.of());
        if (!returned.isEmpty()) {
            return returned.stream()
                    .map(rule -> new Value(slot.id(), Value.Sort.RULE, rule, true))
                    .toList();
        }
        if (slot.sort() == Slot.Sort.RULE) {
            return List.of(new Value(slot.id(), Value.Sort.RULE, slot.target(), false));
        }
        if (slot.sort() == Slot.Sort.TOKEN && Bindings.isNamed(grammar.token(slot.target()))) {
            return List.of(new Value(slot.id(), Value.Sort.TOKEN, slot.target(), false));
        }
        return List.of(
                new Value(slot.id() == implicitText.id() ? Value.IMPLICIT : slot.id(), Value.Sort.TEXT, 0, false));
    }

    private Optional<Hook> hook(Slot slot) {
        return switch (slot.sort()) {
            case HOOK -> Optional.of(grammar.hook(slot.target()));
            case TOKEN -> Optional.ofNullable(nodeTokens.get(slot.target()));
            case RULE, TEXT -> Optional.empty();
        };
    }

    /** The rules whose nodes a hook may return. */
    static List<Integer> returned(Hook hook) {
        return hook.sort() == Hook.Sort.RULE
                ? Stream.concat(hook.dependencies().stream(), hook.builds().stream())
                        .distinct()
                        .toList()
                : hook.builds();
    }

    /** In a pass-through, a hook without a name of the author's is like {@code a | b}: each rule goes by its own name. */
    private List<Capture> splitHooks(List<Capture> captures) {
        Map<String, Capture> split = new LinkedHashMap<>();
        for (Capture capture : captures) {
            for (Value value : capture.values()) {
                boolean apart = value.hooked() && isUnnamedChoice(grammar.slot(value.slot()));
                String name = apart ? grammar.rule(value.target()).name() : capture.name();
                split.computeIfAbsent(
                                name,
                                unused -> new Capture(
                                        name, capture.token() && !apart, Multiplicity.REQUIRED, new ArrayList<>()))
                        .values()
                        .add(value);
            }
        }
        return List.copyOf(split.values());
    }

    private boolean isUnnamedChoice(Slot slot) {
        Hook hook = hook(slot).orElseThrow();
        return returned(hook).size() > 1 && (isBareToken(slot) || slot.name().equals(hook.method()));
    }
}
