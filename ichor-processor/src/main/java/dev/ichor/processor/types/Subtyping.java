package dev.ichor.processor.types;

import dev.ichor.processor.types.model.Declarations;
import dev.ichor.processor.types.model.Hierarchy;
import dev.ichor.processor.types.model.JavaType;
import dev.ichor.processor.types.model.JavaType.Named;
import dev.ichor.processor.types.model.JavaType.Primitive;
import dev.ichor.processor.types.model.JavaType.Wildcard;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Subtyping after boxing (JLS 4.10), over the user's classes and the inferred types, whose cases are added as they
 * become known. Where it cannot tell, it says no, so that generated code never fails to compile.
 */
final class Subtyping {
    /** Wildcards make subtyping undecidable (Grigore, "Java generics are Turing complete"), so the search is bounded. */
    private static final int DEEPEST_ARGUMENT = 32;

    private static final JavaType CAPTURED = new JavaType.Variable("?");
    private static final Named RECORD = Named.of("java.lang", "Record");
    private static final Set<JavaType> ABOVE_ARRAYS =
            Set.of(Named.of("java.lang", "Cloneable"), Named.of("java.io", "Serializable"));

    private final Hierarchy hierarchy;
    private final String packageName;
    private final String astName;
    private final Map<Named, Set<Named>> interfaces = new HashMap<>();
    private final Set<Named> records = new HashSet<>();

    Subtyping(Declarations declarations) {
        this.hierarchy = declarations.hierarchy();
        this.packageName = declarations.packageName();
        this.astName = declarations.astName();
    }

    Named inferredInterface(String name) {
        return Named.of(packageName, astName, name);
    }

    Named inferredRecord(String name) {
        Named type = Named.of(packageName, astName, name);
        records.add(type);
        return type;
    }

    boolean isInferred(Named type) {
        return type.packageName().equals(packageName)
                && type.simpleNames().size() > 1
                && type.simpleNames().get(0).equals(astName);
    }

    boolean isRecord(Named type) {
        return records.contains(type);
    }

    void addCase(Named type, Named sealed) {
        interfaces.computeIfAbsent(type, unused -> new LinkedHashSet<>()).add(sealed);
    }

    List<Named> interfacesOf(Named type) {
        return List.copyOf(interfaces.getOrDefault(type, Set.of()));
    }

    /** The one of these types that is a supertype of the rest. A box wins over its primitive, which cannot be null. */
    Optional<JavaType> widest(List<JavaType> types) {
        JavaType best = types.get(0);
        for (JavaType type : types) {
            if (isSubtype(best, type) && !(type instanceof Primitive)) {
                best = type;
            }
        }
        JavaType widest = best;
        return types.stream().allMatch(type -> isSubtype(type, widest)) ? Optional.of(widest) : Optional.empty();
    }

    /** There is no value of the type {@code void}, so it is related only to itself. */
    boolean isSubtype(JavaType type, JavaType of) {
        return (type == Primitive.VOID || of == Primitive.VOID)
                ? type.equals(of)
                : isBelow(type.boxed(), of.boxed(), 0);
    }

    private boolean isBelow(JavaType type, JavaType of, int depth) {
        if (type.equals(of) || (of.equals(Named.OBJECT) && !(type instanceof Primitive))) {
            return true;
        }
        if (type instanceof JavaType.Array array) {
            return of instanceof JavaType.Array other
                    ? isBelow(array.component(), other.component(), depth)
                    : ABOVE_ARRAYS.contains(of);
        }
        return depth < DEEPEST_ARGUMENT
                && type instanceof Named named
                && of instanceof Named other
                && asSupertype(named, other.erasure())
                        .filter(found -> hasArgumentsWithin(found, other, depth + 1))
                        .isPresent();
    }

    private boolean hasArgumentsWithin(Named type, Named of, int depth) {
        if (!type.enclosing().equals(of.enclosing())
                || type.arguments().size() != of.arguments().size()) {
            return false;
        }
        for (int i = 0; i < of.arguments().size(); i++) {
            if (!isWithin(type.arguments().get(i), of.arguments().get(i), depth)) {
                return false;
            }
        }
        return true;
    }

    private boolean isWithin(JavaType argument, JavaType of, int depth) {
        if (!(of instanceof Wildcard wanted)) {
            return argument.equals(of);
        }
        JavaType bound = argument;
        if (argument instanceof Wildcard given) {
            if (given.upper() != wanted.upper()) {
                return wanted.upper() && wanted.bound().equals(Named.OBJECT);
            }
            bound = given.bound();
        }
        return wanted.upper() ? isBelow(bound, wanted.bound(), depth) : isBelow(wanted.bound(), bound, depth);
    }

    private Optional<Named> asSupertype(Named type, Named erased) {
        if (interfaces.getOrDefault(type, Set.of()).contains(erased) || (erased.equals(RECORD) && isRecord(type))) {
            return Optional.of(erased);
        }
        Set<Named> seen = new HashSet<>();
        Deque<Named> open = new ArrayDeque<>(List.of(type));
        while (!open.isEmpty()) {
            Named next = open.remove();
            if (next.erasure().equals(erased)) {
                return Optional.of(next);
            }
            if (seen.add(next.erasure())) {
                open.addAll(supertypes(next));
            }
        }
        return Optional.empty();
    }

    // The compiler may still see the CalcAst of an earlier build, so it is never asked about one.
    private List<Named> supertypes(Named type) {
        return isInferred(type)
                ? interfacesOf(type)
                : hierarchy.head(type).map(head -> supertypes(type, head)).orElse(List.of());
    }

    private static List<Named> supertypes(Named type, Hierarchy.Head head) {
        if (head.parameters().size() != type.arguments().size()) {
            return head.supertypes().stream().map(Named::erasure).toList();
        }
        Map<String, JavaType> arguments = new HashMap<>();
        for (int i = 0; i < head.parameters().size(); i++) {
            arguments.put(head.parameters().get(i), type.arguments().get(i));
        }
        return head.supertypes().stream()
                .map(supertype -> substitute(supertype, arguments, true))
                .toList();
    }

    private static Named substitute(Named type, Map<String, JavaType> arguments, boolean outermost) {
        List<JavaType> replaced = type.arguments().stream()
                .map(each -> replace(each, arguments, outermost))
                .toList();
        return new Named(
                type.packageName(),
                type.simpleNames(),
                replaced,
                type.enclosing().map(outer -> substitute(outer, arguments, false)));
    }

    // A wildcard stands for one unknown type, which only an outermost argument can still spell as that wildcard.
    private static JavaType replace(JavaType type, Map<String, JavaType> arguments, boolean outermost) {
        if (type instanceof JavaType.Variable variable) {
            JavaType argument = arguments.getOrDefault(variable.name(), CAPTURED);
            return argument instanceof Wildcard && !outermost ? CAPTURED : argument;
        } else if (type instanceof JavaType.Array array) {
            return new JavaType.Array(replace(array.component(), arguments, false));
        } else if (type instanceof Wildcard wildcard) {
            return new Wildcard(replace(wildcard.bound(), arguments, false), wildcard.upper());
        }
        return type instanceof Named named ? substitute(named, arguments, false) : type;
    }
}
