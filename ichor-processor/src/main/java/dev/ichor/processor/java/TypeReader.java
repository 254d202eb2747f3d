package dev.ichor.processor.java;

import dev.ichor.processor.types.model.Hierarchy;
import dev.ichor.processor.types.model.JavaType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;

/** Turns the compiler's types into plain data. */
final class TypeReader implements Hierarchy {
    private final AnnotatedInterface owner;
    private final AstNames astNames;

    TypeReader(AnnotatedInterface owner, AstNames astNames) {
        this.owner = owner;
        this.astNames = astNames;
    }

    /** Visits each class that a type names, resolved or not. */
    static void forEachClass(TypeMirror type, Consumer<DeclaredType> visit) {
        // By kind, because a compiler's type may implement several of the interfaces.
        switch (type.getKind()) {
            case ARRAY -> forEachClass(((ArrayType) type).getComponentType(), visit);
            case WILDCARD -> bound((WildcardType) type).ifPresent(bound -> forEachClass(bound, visit));
            case ERROR -> visit.accept((DeclaredType) type);
            case DECLARED -> {
                DeclaredType declared = (DeclaredType) type;
                visit.accept(declared);
                forEachClass(declared.getEnclosingType(), visit);
                declared.getTypeArguments().forEach(argument -> forEachClass(argument, visit));
            }
            default -> {}
        }
    }

    /** The name of a class that the compiler cannot resolve, as it was written. */
    static String writtenName(DeclaredType unresolved) {
        return ((TypeElement) unresolved.asElement()).getQualifiedName().toString();
    }

    /** Whether the class neither exists nor is one of the syntax tree's. */
    boolean isMissing(DeclaredType type) {
        return type.getKind() == TypeKind.ERROR
                && astNames.resolve(writtenName(type)).isEmpty();
    }

    JavaType read(TypeMirror type) {
        return switch (type.getKind()) {
            case DECLARED, ERROR -> named((DeclaredType) type);
            case ARRAY -> new JavaType.Array(read(((ArrayType) type).getComponentType()));
            case TYPEVAR ->
                new JavaType.Variable(
                        ((TypeVariable) type).asElement().getSimpleName().toString());
            case WILDCARD ->
                new JavaType.Wildcard(
                        bound((WildcardType) type).map(this::read).orElse(JavaType.Named.OBJECT),
                        ((WildcardType) type).getSuperBound() == null);
            default -> JavaType.Primitive.valueOf(type.getKind().name());
        };
    }

    JavaType.Named named(DeclaredType type) {
        if (type.getKind() == TypeKind.ERROR) {
            String name = writtenName(type);
            return astNames.resolve(name).orElseGet(() -> JavaType.Named.of("", name));
        }
        List<String> names = new ArrayList<>();
        for (Element part : AnnotatedInterface.enclosing(type.asElement())) {
            names.add(0, part.getSimpleName().toString());
        }
        Optional<JavaType.Named> enclosing = Optional.of(type.getEnclosingType())
                .filter(outer -> outer.getKind() == TypeKind.DECLARED)
                .map(outer -> named((DeclaredType) outer))
                .filter(outer -> !outer.equals(outer.erasure()));
        return new JavaType.Named(
                owner.packageOf(type.asElement()),
                List.copyOf(names),
                type.getTypeArguments().stream().map(this::read).toList(),
                enclosing);
    }

    @Override
    public Optional<Head> head(JavaType.Named type) {
        return owner.lookUp(type.canonicalName())
                .map(element -> new Head(
                        element.getTypeParameters().stream()
                                .map(parameter -> parameter.getSimpleName().toString())
                                .toList(),
                        supertypes(element).map(this::named).toList()));
    }

    static Stream<DeclaredType> supertypes(TypeElement element) {
        return Stream.concat(Stream.of(element.getSuperclass()), element.getInterfaces().stream())
                .filter(type -> type.getKind() != TypeKind.NONE)
                .map(DeclaredType.class::cast);
    }

    private static Optional<TypeMirror> bound(WildcardType wildcard) {
        return Optional.ofNullable(wildcard.getSuperBound()).or(() -> Optional.ofNullable(wildcard.getExtendsBound()));
    }
}
