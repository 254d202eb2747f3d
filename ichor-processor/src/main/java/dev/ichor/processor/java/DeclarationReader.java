package dev.ichor.processor.java;

import static java.util.stream.Collectors.joining;

import dev.ichor.annotations.Lazy;
import dev.ichor.annotations.Located;
import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.types.model.Declarations;
import dev.ichor.runtime.Source;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Reads what an interface declares, and refuses what generated code could not use. */
public final class DeclarationReader {
    private final AnnotatedInterface owner;
    private final Grammar grammar;
    private final Faults faults;
    private final TypeReader types;

    private DeclarationReader(
            AnnotatedInterface owner, Grammar grammar, List<AnnotatedInterface> peers, Faults faults) {
        this.owner = owner;
        this.grammar = grammar;
        this.faults = faults;
        this.types = new TypeReader(owner, new AstNames(owner, grammar, peers));
    }

    /**
     * Returns the declarations, or nothing after an error.
     *
     * @param peers other interfaces whose inferred types are taken on trust, as they wait for this one's
     * @throws NotYetGenerated if they name a type that does not exist
     */
    public static Optional<Declarations> read(
            AnnotatedInterface owner, Grammar grammar, List<AnnotatedInterface> peers, Faults faults) {
        Declarations declarations = new DeclarationReader(owner, grammar, peers, faults).declarations();
        return faults.hasErrors() ? Optional.empty() : Optional.of(declarations);
    }

    private Declarations declarations() {
        for (TypeMirror parent : owner.type.getInterfaces()) {
            requireExists(parent, owner.place("interface " + owner.name() + " extends " + parent));
        }
        Map<String, Declarations.Method> methods = new LinkedHashMap<>();
        for (ExecutableElement element : owner.abstractMethods()) {
            method(element).ifPresent(method -> {
                Declarations.Method other = methods.putIfAbsent(method.name(), method);
                if (other != null && !other.type().equals(method.type())) {
                    faults.add(
                            Code.TYPE_MISMATCH,
                            method.place(),
                            "\"" + method.name() + "\" is inherited with two types; declare it again in "
                                    + owner.name());
                }
            });
        }
        HookFinder hooks = new HookFinder(owner, grammar, types, faults);
        Optional<DeclaredType> context = context().map(hooks::withArguments);
        return new Declarations(
                owner.packageName(),
                owner.name(),
                AnnotatedInterface.enclosing(owner.type).stream()
                        .allMatch(part -> part.getModifiers().contains(Modifier.PUBLIC)),
                owner.type.getAnnotation(Located.class) != null,
                context.map(types::named),
                List.copyOf(methods.values()),
                hooks.find(context),
                types);
    }

    private Optional<DeclaredType> context() {
        Optional<TypeMirror> context = owner.context();
        if (context.isEmpty()) {
            return Optional.empty();
        }
        Place place = owner.place("@Grammar(context = " + simple(context.get()) + ".class)");
        if (context.get().getKind() != TypeKind.DECLARED) {
            faults.add(Code.TYPE_MISMATCH, place, "the context must be a class or an interface");
            return Optional.empty();
        }
        DeclaredType type = (DeclaredType) context.get();
        requireReachable(type, place);
        return Optional.of(type);
    }

    private Optional<Declarations.Method> method(ExecutableElement method) {
        TypeMirror type = owner.type.equals(method.getEnclosingElement())
                ? method.getReturnType()
                : ((ExecutableType) owner.env.getTypeUtils().asMemberOf((DeclaredType) owner.type.asType(), method))
                        .getReturnType();
        String name = method.getSimpleName().toString();
        String head = list("<", method.getTypeParameters(), "> ") + simple(type) + " ";
        String parameters = method.getParameters().stream()
                .map(parameter -> simple(parameter.asType()) + " " + parameter.getSimpleName())
                .collect(joining(", ", "(", ")"));
        String signature = head + name + parameters + list(" throws ", method.getThrownTypes(), "") + ";";
        Place place = new Place(Source.of(owner.sourceName(method), signature), head.length());

        Optional<String> extra = extraPart(method);
        if (extra.isPresent()) {
            faults.add(
                    Code.TYPE_MISMATCH,
                    place,
                    "\"" + name + "\" only declares the type of a value, so it may not have " + extra.get()
                            + "; the action that you implement is generated in " + owner.name() + "Actions");
            return Optional.empty();
        }
        Place typePlace = new Place(place.source(), 0);
        requireExists(type, typePlace);
        TypeReader.forEachClass(type, part -> {
            requireReachable(part, typePlace);
            requireArguments(part, typePlace);
        });
        return Optional.of(new Declarations.Method(
                name,
                types.read(type),
                method.getAnnotation(Located.class) != null,
                method.getAnnotation(Lazy.class) != null,
                place));
    }

    private static Optional<String> extraPart(ExecutableElement method) {
        if (!method.getParameters().isEmpty()) {
            return Optional.of("parameters");
        }
        if (!method.getTypeParameters().isEmpty()) {
            return Optional.of("type parameters");
        }
        return method.getThrownTypes().isEmpty() ? Optional.empty() : Optional.of("a throws clause");
    }

    private void requireExists(TypeMirror type, Place place) {
        TypeReader.forEachClass(type, part -> {
            if (types.isMissing(part)) {
                throw new NotYetGenerated(place, "the type " + TypeReader.writtenName(part));
            }
        });
    }

    private void requireReachable(DeclaredType type, Place place) {
        if (type.getKind() == TypeKind.DECLARED && !owner.canReach(type.asElement())) {
            faults.add(
                    Code.TYPE_MISMATCH,
                    place,
                    "generated code cannot reach " + type.asElement().getSimpleName()
                            + "; make it, and each class around it, visible in the package of " + owner.name());
        }
    }

    private void requireArguments(DeclaredType type, Place place) {
        TypeElement element = (TypeElement) type.asElement();
        if (type.getKind() == TypeKind.DECLARED
                && type.getTypeArguments().size() < element.getTypeParameters().size()) {
            faults.add(
                    Code.TYPE_MISMATCH,
                    place,
                    element.getSimpleName() + " is a raw type; give it its type arguments, as in "
                            + element.getSimpleName() + list("<", element.getTypeParameters(), ">"));
        }
    }

    private static String list(String open, List<?> items, String close) {
        return items.isEmpty()
                ? ""
                : items.stream().map(DeclarationReader::simple).collect(joining(", ", open, close));
    }

    /** Spells a type without its packages. */
    private static String simple(Object type) {
        return type.toString().replaceAll("\\b([a-z]\\w*\\.)+", "");
    }
}
