package dev.ichor.processor.java;

import static java.util.Objects.requireNonNull;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Fault;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Hook;
import dev.ichor.processor.types.HookRules;
import dev.ichor.processor.types.HookSignature;
import dev.ichor.processor.types.model.JavaType;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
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
            Consumer<String> refuse = message ->
                    faults.add(new Fault(Code.BAD_HOOK, hook.place(), message, List.of("write: " + signature)));
            type.ifPresentOrElse(
                    found -> new Rules(found)
                            .choose(
                                    found.getSimpleName().toString(),
                                    methodsOf(found, hook),
                                    signature,
                                    arguments(signature, context),
                                    refuse),
                    () -> refuse.accept("no class is called \"" + hook.className()
                            + "\"; qualify it, unless it lies in the package of " + owner.name()));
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

    private List<TypeMirror> arguments(HookSignature signature, Optional<DeclaredType> context) {
        return signature.parameters().stream()
                .map(parameter -> context.filter(it -> reader.named(it).equals(parameter.type()))
                        .map(TypeMirror.class::cast)
                        .orElseGet(() -> mirror(parameter.type())))
                .toList();
    }

    private final class Rules extends HookRules<ExecutableElement, TypeMirror> {
        private final TypeElement hookClass;

        Rules(TypeElement hookClass) {
            this.hookClass = hookClass;
        }

        @Override
        protected List<TypeMirror> parametersOf(ExecutableElement method) {
            return method.getParameters().stream().map(Element::asType).toList();
        }

        @Override
        protected TypeMirror resultOf(ExecutableElement method) {
            return method.getReturnType();
        }

        @Override
        protected List<TypeMirror> thrownBy(ExecutableElement method) {
            return List.copyOf(method.getThrownTypes());
        }

        @Override
        protected boolean isStatic(ExecutableElement method) {
            return method.getModifiers().contains(Modifier.STATIC);
        }

        @Override
        protected Optional<String> outOfReach(ExecutableElement method) {
            return owner.canReach(hookClass) && owner.canReach(method)
                    ? Optional.empty()
                    : Optional.of("must be visible in the package of " + owner.name() + ", and so must its class");
        }

        @Override
        protected TypeMirror typeOf(JavaType type) {
            return mirror(type);
        }

        /** Kinds are compared first, because an unresolved type passes every test of subtyping. */
        @Override
        protected boolean fits(TypeMirror value, TypeMirror target) {
            return value.getKind() == target.getKind() && types.isSubtype(value, target);
        }
    }

    private TypeMirror mirror(JavaType type) {
        return type instanceof JavaType.Named named
                ? owner.lookUp(named.canonicalName()).orElseThrow().asType()
                : types.getPrimitiveType(TypeKind.valueOf(((JavaType.Primitive) type).name()));
    }
}
