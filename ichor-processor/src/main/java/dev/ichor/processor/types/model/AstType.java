package dev.ichor.processor.types.model;

import java.util.List;
import java.util.Optional;

/**
 * A record or a sealed interface in {@code CalcAst}.
 *
 * @param supertypes the sealed interfaces that it is a case of
 * @param builder for a record, the action that builds it, whose parameters are its components
 */
public record AstType(JavaType.Named type, List<JavaType.Named> supertypes, Optional<Action> builder, Subject subject) {
    public boolean isRecord() {
        return builder.isPresent();
    }

    public List<Action.Parameter> components() {
        return builder.map(Action::parameters).orElse(List.of());
    }
}
