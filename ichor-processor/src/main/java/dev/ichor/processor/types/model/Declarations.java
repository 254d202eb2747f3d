package dev.ichor.processor.types.model;

import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Hook;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The annotated interface as plain data.
 *
 * @param packageName empty for the default package
 * @param name its simple name, even if it is nested
 * @param isPublic whether the generated classes are public
 * @param located whether the interface has {@code @Located}
 * @param context the type of the object that hooks receive
 * @param methods its abstract methods, inherited ones too, in any order, one for each name
 * @param hookClasses the class of each hook, under the name that the grammar gives it
 */
public record Declarations(
        String packageName,
        String name,
        boolean isPublic,
        boolean located,
        Optional<JavaType.Named> context,
        List<Method> methods,
        Map<String, JavaType.Named> hookClasses,
        Hierarchy hierarchy) {

    /** A public interface that declares nothing. */
    public static Declarations empty(String packageName, String name) {
        return empty(packageName, name, List.of());
    }

    /** The same, with each hook's class taken on trust: in the package, unless its name starts with one of its own. */
    public static Declarations empty(String packageName, String name, List<Hook> hooks) {
        Map<String, JavaType.Named> classes = new HashMap<>();
        for (Hook hook : hooks) {
            List<String> steps = List.of(hook.className().split("\\.", -1));
            int first = 0;
            while (first < steps.size() - 1 && !steps.get(first).matches("\\p{Lu}.*")) {
                first++;
            }
            String home = first == 0 ? packageName : String.join(".", steps.subList(0, first));
            classes.put(
                    hook.className(),
                    JavaType.Named.of(home, steps.subList(first, steps.size()).toArray(String[]::new)));
        }
        return new Declarations(packageName, name, true, false, Optional.empty(), List.of(), classes, Hierarchy.NONE);
    }

    /** The simple name of the class that holds the inferred types. */
    public String astName() {
        return name + "Ast";
    }

    /**
     * An abstract method without parameters, type parameters, {@code throws} or a raw type.
     *
     * @param type a type of {@code CalcAst} has the interface's package, and the names {@code [CalcAst, Expr]}
     * @param place where faults about the method are shown: in a source of its own, which holds its signature
     */
    public record Method(String name, JavaType type, boolean located, boolean lazy, Place place) {}
}
