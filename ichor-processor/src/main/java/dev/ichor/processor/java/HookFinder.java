package dev.ichor.processor.java;

import static java.util.Objects.requireNonNull;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Fault;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Hook;
import dev.ichor.processor.types.HookSignature;
import dev.ichor.processor.types.JavaType;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Types;

/** Finds the class of each hook, and checks that generated code can call its method. */
final class HookFinder {
    private final AnnotatedInterface owner;
    private final Grammar grammar;
    private final TypeReader reader;
    private final Faults faults;
    private final Types types;

    HookFinder(AnnotatedInterface owner, Grammar grammar, TypeReader reader, Faults faults) {
        this.owner = owner;
        this.grammar = grammar;
        this.reader = reader;
        this.faults = faults;
        this.types = owner.env.getTypeUtils();
    }

    /** A class literal has no type arguments, so a generic context takes those that a hook asks for, else wildcards. */
    DeclaredType withArguments(DeclaredType context) {
        TypeElement element = (TypeElement) context.asElement();
        int count = element.getTypeParameters().size();
        if (count == 0) {
            return context;
        }
        return grammar.hooks().stream()
                .flatMap(hook -> classOf(hook).stream().flatMap(type -> methodsOf(type, hook).stream()))
                .filter(method -> method.getTypeParameters().isEmpty())
                .flatMap(method -> method.getParameters().stream().map(Element::asType))
                .filter(type -> type.getKind() == TypeKind.DECLARED)
                .map(DeclaredType.class::cast)
                .filter(type -> type.asElement().equals(element)
                        && type.getTypeArguments().size() == count)
                .findFirst()
                .orElseGet(() -> types.getDeclaredType(
                        element,
                        Collections.nCopies(count, types.getWildcardType(null, null))
                                .toArray(TypeMirror[]::new)));
    }

    /** Returns the hooks' classes, by the names that the grammar gives them. */
    Map<String, JavaType.Named> find(Optional<DeclaredType> context) {
        Map<String, JavaType.Named> classes = new TreeMap<>();
        for (Hook hook : grammar.hooks()) {
            HookSignature signature = HookSignature.of(grammar, hook, context.map(reader::named));
            Optional<TypeElement> type = classOf(hook);
            Optional<String> problem = type.isPresent()
                    ? problem(type.get(), hook, signature, context)
                    : Optional.of("no class is called \"" + hook.className()
                            + "\"; qualify it, unless it lies in the package of " + owner.name());
            problem.ifPresent(message ->
                    faults.add(new Fault(Code.BAD_HOOK, hook.place(), message, List.of("write: " + signature))));
            type.ifPresent(found -> classes.put(
                    hook.className(),
                    reader.named((DeclaredType) found.asType()).erasure()));
        }
        return classes;
    }

    /** Looks as Java would from inside the interface, imports aside. */
    private Optional<TypeElement> classOf(Hook hook) {
        Stream<String> nested = AnnotatedInterface.enclosing(owner.type).stream()
                .map(scope -> ((TypeElement) scope).getQualifiedName() + "." + hook.className());
        return Stream.concat(nested, Stream.of(owner.qualify(hook.className()), hook.className()))
                .flatMap(name -> owner.lookUp(name).stream())
                .findFirst();
    }

    private List<ExecutableElement> methodsOf(TypeElement type, Hook hook) {
        return ElementFilter.methodsIn(owner.env.getElementUtils().getAllMembers(type)).stream()
                .filter(method -> method.getSimpleName().contentEquals(hook.method()))
                // The static methods of an interface are not inherited.
                .filter(method -> type.equals(method.getEnclosingElement())
                        || requireNonNull(method.getEnclosingElement())
                                .getKind()
                                .isClass())
                .toList();
    }

    private Optional<String> problem(
            TypeElement type, Hook hook, HookSignature signature, Optional<DeclaredType> context) {
        String name = type.getSimpleName() + "." + hook.method();
        List<ExecutableElement> methods = methodsOf(type, hook);
        if (methods.isEmpty()) {
            return Optional.of(type.getSimpleName() + " has no method \"" + hook.method() + "\"");
        }
        List<TypeMirror> arguments = signature.parameters().stream()
                .map(parameter -> context.filter(it -> reader.named(it).equals(parameter.type()))
                        .map(TypeMirror.class::cast)
                        .orElseGet(() -> mirror(parameter.type())))
                .toList();
        List<ExecutableElement> applicable =
                methods.stream().filter(method -> takes(method, arguments)).toList();
        if (applicable.isEmpty()) {
            return Optional.of(name + " has the wrong parameters");
        }
        Optional<ExecutableElement> chosen = applicable.stream()
                .filter(method -> applicable.stream()
                        .allMatch(other -> takes(
                                other,
                                method.getParameters().stream()
                                        .map(Element::asType)
                                        .toList())))
                .findFirst();
        return chosen.isEmpty()
                ? Optional.of("several overloads of " + name + " fit")
                : problem(type, chosen.get(), signature).map(problem -> name + " " + problem);
    }

    private Optional<String> problem(TypeElement type, ExecutableElement method, HookSignature signature) {
        if (!method.getModifiers().contains(Modifier.STATIC)) {
            return Optional.of("must be static");
        }
        if (!owner.canReach(type) || !owner.canReach(method)) {
            return Optional.of("must be visible in the package of " + owner.name() + ", and so must its class");
        }
        if (!fits(method.getReturnType(), mirror(signature.result()))) {
            return Optional.of("must return " + signature.result());
        }
        TypeMirror exception = mirror(JavaType.Named.of("java.lang", "RuntimeException"));
        TypeMirror error = mirror(JavaType.Named.of("java.lang", "Error"));
        return method.getThrownTypes().stream().allMatch(thrown -> fits(thrown, exception) || fits(thrown, error))
                ? Optional.empty()
                : Optional.of("may not throw a checked exception");
    }

    private boolean takes(ExecutableElement method, List<TypeMirror> arguments) {
        return method.getParameters().size() == arguments.size()
                && IntStream.range(0, arguments.size())
                        .allMatch(i -> fits(
                                arguments.get(i), method.getParameters().get(i).asType()));
    }

    /** Kinds are compared first, because an unresolved type passes every test of subtyping. */
    private boolean fits(TypeMirror value, TypeMirror target) {
        return value.getKind() == target.getKind() && types.isSubtype(value, target);
    }

    private TypeMirror mirror(JavaType type) {
        return type instanceof JavaType.Named named
                ? owner.lookUp(named.canonicalName()).orElseThrow().asType()
                : types.getPrimitiveType(TypeKind.INT);
    }
}
