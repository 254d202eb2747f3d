package dev.ichor.processor.emit.write;

import com.palantir.javapoet.ClassName;

/**
 * The names of the classes that are generated for one interface.
 *
 * @param name the interface's simple name
 */
public record ClassNames(String packageName, String name) {
    public ClassName parser() {
        return ClassName.get(packageName, name + "Parser");
    }

    public ClassName actions() {
        return ClassName.get(packageName, name + "Actions");
    }

    public ClassName ast() {
        return ClassName.get(packageName, name + "Ast");
    }

    public ClassName walker() {
        return ClassName.get(packageName, name + "Walker");
    }

    /** A package-private helper. Users are likely to write a {@code CalcEvaluator}, but no {@code CalcParser_Evaluator}. */
    public ClassName internal(String role) {
        return ClassName.get(packageName, name + "Parser_" + role);
    }
}
