package dev.ichor.processor.types;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.Places;
import dev.ichor.processor.grammar.Rule;
import dev.ichor.processor.types.model.Action;
import dev.ichor.processor.types.model.AstType;
import dev.ichor.processor.types.model.Declarations;
import dev.ichor.processor.types.model.JavaType;
import dev.ichor.processor.types.model.JavaType.Named;
import dev.ichor.processor.types.model.Subject;
import dev.ichor.processor.types.names.JavaNames;
import dev.ichor.processor.types.names.Namespace;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the generated names that collide with each other, or that hide a type which has no other name. */
final class NameClashes {
    private final Typing typing;
    private final Declarations declarations;
    private final Faults faults;
    private final Places places = new Places();

    NameClashes(Typing typing, Faults faults) {
        this.typing = typing;
        this.declarations = typing.declarations();
        this.faults = faults;
    }

    void check() {
        Set<Subject> reported = new HashSet<>();
        Namespace types = new Namespace("type", places, faults);
        Map<String, String> inAst = unhideable(
                declarations.astName(),
                typing.ast().stream()
                        .flatMap(type -> type.components().stream())
                        .map(Action.Parameter::type));
        for (AstType type : typing.ast()) {
            checkHiding(type.type().simpleName(), type.subject(), inAst);
            if (!types.add(type.type().simpleName(), type.subject())) {
                reported.add(type.subject());
            }
        }
        Namespace methods = new Namespace("method", places, faults);
        for (Action action : typing.actions()) {
            if (reported.isEmpty() || !reported.contains(action.subject())) {
                methods.add(action.name(), action.subject());
            }
            checkParameters(action);
        }
        checkRoots();
    }

    private void checkParameters(Action action) {
        Namespace names = new Namespace("parameter", places, faults);
        for (Action.Parameter parameter : action.parameters()) {
            String phrase = "the capture \"" + parameter.capture() + "\"";
            names.add(
                    parameter.name(),
                    new Subject(phrase, List.of(), action.subject().place()));
        }
    }

    private void checkRoots() {
        List<Integer> roots = typing.grammar().roots();
        Stream<JavaType> used = Stream.of(
                        roots.stream().map(root -> typing.rules().get(root).type()),
                        declarations.context().stream(),
                        Stream.of(Named.of(declarations.packageName(), declarations.name() + "Actions")))
                .flatMap(types -> types);
        Map<String, String> inParser = unhideable(declarations.name() + "Parser", used);
        for (int root : roots.subList(1, roots.size())) {
            Rule rule = typing.grammar().rule(root);
            checkHiding(JavaNames.type(rule.name()), Subject.of(rule), inParser);
        }
    }

    /**
     * The names that no type nested in this class may have, with the reason. A hidden type can be qualified, so what
     * must stay visible is only the start of each qualified name.
     */
    private static Map<String, String> unhideable(String outer, Stream<JavaType> used) {
        Map<String, String> reasons = new HashMap<>();
        reasons.put(outer, "which is the name of the class around it");
        used.flatMap(JavaType::classes).forEach(type -> {
            String name = type.canonicalName();
            reasons.putIfAbsent(name.split("\\.", 2)[0], "which would hide " + name);
        });
        return reasons;
    }

    private void checkHiding(String name, Subject subject, Map<String, String> reasons) {
        String reason = reasons.get(name);
        if (reason != null) {
            faults.add(
                    Code.NAME_CLASH,
                    subject.place(),
                    subject.phrase() + " gives the type " + name + ", " + reason + "; rename it in the grammar");
        }
    }
}
