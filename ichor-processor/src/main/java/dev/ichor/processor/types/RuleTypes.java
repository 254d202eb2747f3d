package dev.ichor.processor.types;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Rule;
import dev.ichor.processor.grammar.Slot;
import dev.ichor.processor.grammar.facts.Components;
import dev.ichor.processor.types.model.Declarations;
import dev.ichor.processor.types.model.JavaType;
import dev.ichor.processor.types.model.JavaType.Named;
import dev.ichor.processor.types.model.Subject;
import dev.ichor.processor.types.model.Value;
import dev.ichor.processor.types.names.Bindings;
import dev.ichor.processor.types.names.JavaNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The type of each rule, declared or inferred, and which inferred types are cases of which. */
final class RuleTypes {
    /**
     * The longest chain of sealed interfaces that extend each other. Compilers and class loaders follow such a chain on
     * their own stacks, so the next interface is wrapped in a record like any other value.
     */
    private static final int LONGEST_CHAIN = 32;

    private static final int MOST_LISTED = 5;

    /** Where a rule's type comes from. */
    enum Sort {
        DECLARED,
        /** It has the type of its one capture. */
        ALIAS,
        SEALED,
        RECORD
    }

    private record Case(Named type, Named sealed) {}

    private final Grammar grammar;
    private final Bindings bindings;
    private final Forms forms;
    private final Subtyping subtyping;
    private final Faults faults;
    private final List<Sort> sorts;
    private final JavaType[] types;
    private final Map<Integer, List<Rule>> sharers = new HashMap<>();
    private final Map<Named, Integer> chains = new HashMap<>();
    private final List<Case> declaredCases = new ArrayList<>();

    RuleTypes(Grammar grammar, Bindings bindings, Forms forms, Subtyping subtyping, Faults faults) {
        this.grammar = grammar;
        this.bindings = bindings;
        this.forms = forms;
        this.subtyping = subtyping;
        this.faults = faults;
        this.sorts = grammar.writtenRules().stream().map(this::classify).toList();
        this.types = new JavaType[sorts.size()];
        for (List<Integer> cycle : Components.of(
                grammar.writtenRules().stream().map(this::passedRules).toList())) {
            infer(cycle.stream().sorted().map(grammar::rule).toList());
        }
        // These come last, as a declaration can name any type, and so ask for a cycle of interfaces.
        declaredCases.forEach(each -> addCase(each.type(), each.sealed()));
    }

    Sort sort(Rule rule) {
        return sorts.get(rule.id());
    }

    JavaType of(Rule rule) {
        return types[rule.id()];
    }

    JavaType of(Value value) {
        return switch (value.sort()) {
            case RULE -> types[value.target()];
            case TOKEN ->
                bindings.of(grammar.token(value.target()))
                        .map(Declarations.Method::type)
                        .orElse(Named.STRING);
            case TEXT -> Named.STRING;
        };
    }

    /** The rules that share the sealed interface which is named after this one; none if there is no such interface. */
    List<Rule> sharers(Rule rule) {
        return sharers.getOrDefault(rule.id(), List.of());
    }

    /**
     * The values that count for a capture's type. A hook that builds a whole and its parts may return any of them. If
     * those have no common type, it is taken to return the whole.
     */
    List<Value> withoutParts(List<Value> values) {
        if (subtyping.widest(values.stream().map(this::of).distinct().toList()).isPresent()) {
            return values;
        }
        return values.stream()
                .filter(value -> {
                    List<Value> rivals = values.stream()
                            .filter(other -> other.hooked() && other.slot() == value.slot())
                            .toList();
                    List<Value> wholes =
                            rivals.stream().filter(one -> !isPart(one, rivals)).toList();
                    return wholes.size() != 1 || wholes.contains(value);
                })
                .toList();
    }

    private boolean isPart(Value part, List<Value> rivals) {
        return isBuilt(part.target())
                && rivals.stream()
                        .filter(whole -> !whole.equals(part) && isBuilt(whole.target()))
                        .flatMap(whole -> forms.of(grammar.rule(whole.target())).stream())
                        .flatMap(Forms.View::values)
                        .anyMatch(held ->
                                !held.hooked() && held.sort() == Value.Sort.RULE && held.target() == part.target());
    }

    private boolean isBuilt(int rule) {
        return grammar.hooks().stream().anyMatch(hook -> hook.builds().contains(rule));
    }

    /** The type of a parameter that receives these values. After a fault it is one that causes no further faults. */
    JavaType widest(List<Value> values, String capture, Subject subject) {
        List<JavaType> received = values.stream().map(this::of).distinct().toList();
        return subtyping.widest(received).orElseGet(() -> {
            // A rule for the choice would change a grammar that is to be read as it stands, or what a hook must build.
            boolean fixed = grammar.traits().isAntlr()
                    || subject.alternatives().stream().anyMatch(alternative -> isBuilt(alternative.rule()));
            if (fixed && !received.contains(JavaType.Primitive.VOID)) {
                return Named.OBJECT;
            }
            List<String> choices = values.stream().map(this::spell).distinct().toList();
            String example = values.stream().anyMatch(Value::hooked) ? "@native(...)" : listed(choices, " | ");
            faults.add(
                    Code.TYPE_MISMATCH,
                    subject.place(),
                    "in " + subject.phrase() + ", \"" + capture + "\" can have several types (" + listed(received, ", ")
                            + "), and none is a supertype of the rest; give the choice a rule of its own, as in"
                            + " \"either := " + example + "\", and capture that rule");
            return Named.OBJECT;
        });
    }

    private String spell(Value value) {
        return switch (value.sort()) {
            case RULE -> grammar.rule(value.target()).name();
            case TOKEN -> grammar.token(value.target()).name();
            case TEXT -> "text:(...)";
        };
    }

    private static String listed(List<?> items, String separator) {
        return items.stream().limit(MOST_LISTED).map(Object::toString).collect(Collectors.joining(separator))
                + (items.size() > MOST_LISTED ? separator + "..." : "");
    }

    private Sort classify(Rule rule) {
        if (bindings.of(rule).isPresent()) {
            return Sort.DECLARED;
        }
        if (rule.forms().stream().anyMatch(form -> form.label().isPresent())) {
            return Sort.SEALED;
        }
        Forms.View form = forms.of(rule).get(0);
        if (!form.passThrough()) {
            return Sort.RECORD;
        }
        if (form.captures().size() > 1) {
            return Sort.SEALED;
        }
        return form.whole() || form.captures().get(0).name().equals(Slot.TEXT) ? Sort.ALIAS : Sort.RECORD;
    }

    private Stream<Value> passed(Rule rule) {
        boolean passes = sort(rule) == Sort.ALIAS || sort(rule) == Sort.SEALED;
        return passes ? forms.passThrough(rule).stream().flatMap(Forms.View::values) : Stream.empty();
    }

    private List<Integer> passedRules(Rule rule) {
        return passed(rule)
                .filter(value -> value.sort() == Value.Sort.RULE)
                .map(Value::target)
                .toList();
    }

    /** Types one rule, or the rules of one cycle. All else that passes through them has its type already. */
    private void infer(List<Rule> cycle) {
        Rule first = cycle.get(0);
        List<Value> outside = cycle.stream()
                .flatMap(this::passed)
                .filter(value -> value.sort() != Value.Sort.RULE || types[value.target()] != null)
                .toList();
        JavaType type;
        if (sort(first) == Sort.DECLARED) {
            type = bindings.of(first).orElseThrow().type();
        } else if (sort(first) == Sort.RECORD) {
            type = subtyping.inferredRecord(JavaNames.type(bindings.stems.of(first)));
        } else if (cycle.stream().anyMatch(rule -> sort(rule) == Sort.SEALED)) {
            type = sealedInterface(cycle, outside);
        } else if (outside.isEmpty()) {
            // Only hooks can close such a cycle, and they then never return a match.
            type = Named.OBJECT;
        } else {
            type = widest(outside, forms.of(first).get(0).captures().get(0).name(), Subject.of(first));
        }
        cycle.forEach(rule -> types[rule.id()] = type);
    }

    private Named sealedInterface(List<Rule> cycle, List<Value> outside) {
        Named sealed = subtyping.inferredInterface(JavaNames.type(bindings.stems.of(cycle.get(0))));
        sharers.put(cycle.get(0).id(), cycle);
        chains.put(sealed, 1);
        for (Value value : outside) {
            if (of(value) instanceof Named type && subtyping.isInferred(type)) {
                if (value.sort() == Value.Sort.RULE && isInferredFrom(type, grammar.rule(value.target()))) {
                    addCase(type, sealed);
                } else {
                    declaredCases.add(new Case(type, sealed));
                }
            }
        }
        return sealed;
    }

    private boolean isInferredFrom(Named type, Rule rule) {
        return sort(rule) != Sort.DECLARED && (subtyping.isRecord(type) || chains.containsKey(type));
    }

    private void addCase(Named type, Named sealed) {
        int chain = chains.getOrDefault(type, 0) + 1;
        if (chain <= LONGEST_CHAIN && !subtyping.isSubtype(sealed, type)) {
            subtyping.addCase(type, sealed);
            chains.merge(sealed, chain, Math::max);
        }
    }

    /** The record that a form builds, if its rule's type is inferred and it is no mere pass-through. */
    Optional<Named> recordOf(Rule rule, Forms.View form) {
        if (sort(rule) == Sort.RECORD) {
            return Optional.of((Named) of(rule));
        }
        if (sort(rule) != Sort.SEALED || form.passThrough()) {
            return Optional.empty();
        }
        String name = form.form()
                .label()
                .map(bindings.stems::ofLabel)
                .map(JavaNames::type)
                .orElseGet(() -> JavaNames.caseType(bindings.stems.of(rule), "Other"));
        return Optional.of(caseOf(rule, name));
    }

    /** Makes a record a case of a rule's sealed interface. */
    Named caseOf(Rule rule, String name) {
        Named record = subtyping.inferredRecord(name);
        subtyping.addCase(record, (Named) of(rule));
        return record;
    }
}
