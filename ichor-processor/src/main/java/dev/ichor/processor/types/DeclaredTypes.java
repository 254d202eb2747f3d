package dev.ichor.processor.types;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.Spellings;
import dev.ichor.processor.types.model.AstType;
import dev.ichor.processor.types.model.Declarations;
import dev.ichor.processor.types.model.JavaType.Named;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Checks the declarations that name inferred types, which no compiler could check before these are generated. */
final class DeclaredTypes {
    private final Typing typing;
    private final Faults faults;

    DeclaredTypes(Typing typing, Faults faults) {
        this.typing = typing;
        this.faults = faults;
    }

    void check() {
        checkNames();
        Set<Named> withCases = typing.ast().stream()
                .flatMap(type -> type.supertypes().stream())
                .collect(Collectors.toSet());
        for (AstType type : typing.ast()) {
            if (!type.isRecord() && !withCases.contains(type.type())) {
                faults.add(
                        Code.TYPE_MISMATCH,
                        type.subject().place(),
                        "the sealed interface " + type.type() + " would have no case, as all that passes through "
                                + type.subject().phrase()
                                + " has that very type; label an alternative, or declare the rule");
            }
        }
    }

    private void checkNames() {
        Subtyping names = new Subtyping(typing.declarations());
        Set<Named> inferred = typing.ast().stream().map(AstType::type).collect(Collectors.toSet());
        List<String> simpleNames =
                typing.ast().stream().map(type -> type.type().simpleName()).toList();
        Spellings spellings = new Spellings();
        typing.declarations().methods().stream()
                .sorted(Comparator.comparing(Declarations.Method::name))
                .forEach(method -> method.type()
                        .classes()
                        .filter(type -> names.isInferred(type) && !inferred.contains(type))
                        .forEach(type -> {
                            String fix = spellings
                                    .nearest(type.simpleName(), simpleNames)
                                    .map(near -> "did you mean "
                                            + typing.declarations().astName() + "." + near + "?")
                                    .orElse("only a rule that the interface does not declare gives one");
                            faults.add(
                                    Code.TYPE_MISMATCH,
                                    method.place(),
                                    "no inferred type is called " + type + "; " + fix);
                        }));
    }
}
