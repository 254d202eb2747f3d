package dev.ichor.processor.emit;

import com.palantir.javapoet.ClassName;

/**
 * The names of the classes that are generated for one interface.
 *
 * @param name the interface's simple name
 */
record ClassNames(String packageName, String name) {
    ClassName parser() {
        return ClassName.get(packageName, name + "Parser");
    }

    ClassName actions() {
        return ClassName.get(packageName, name + "Actions");
    }

    ClassName ast() {
        return ClassName.get(packageName, name + "Ast");
    }

    ClassName walker() {
        return ClassName.get(packageName, name + "Walker");
    }

    /** A package-private helper. Users are likely to write a {@code CalcEvaluator}, but no {@code CalcParser_Evaluator}. */
    ClassName internal(String role) {
        return ClassName.get(packageName, name + "Parser_" + role);
    }
}
