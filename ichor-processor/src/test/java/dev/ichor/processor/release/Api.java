package dev.ichor.processor.release;

import static java.util.stream.Collectors.joining;

import dev.ichor.annotations.Grammar;
import dev.ichor.runtime.Parser;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The types and members that users and generated code can name. */
final class Api {
    private static final Pattern PACKAGES =
            Pattern.compile("\\b(java\\.(lang|util)|dev\\.ichor\\.runtime(\\.spi)?)\\.");

    /** Their values change with each release. */
    private static final Set<String> STAMPS = Set.of("FORMAT", "VERSION");

    /** A later release may drop these modifiers, and never add them. */
    private static final Set<String> RESTRICTIONS = Set.of("protected", "abstract", "final", "sealed");

    /**
     * A line of a listing.
     *
     * @param what a type and one fact about it: its kind, a supertype, or a member with its value
     */
    record Line(String what, List<String> restrictions) {
        static Line parse(String text) {
            String[] parts = text.split(" // ", 2);
            return new Line(parts[0], parts.length == 1 ? List.of() : List.of(parts[1].split(" ")));
        }

        @Override
        public String toString() {
            return restrictions.isEmpty() ? what : what + " // " + String.join(" ", restrictions);
        }
    }

    /** A line, and what it describes. */
    record Entry(Line line, Class<?> type, Optional<Member> member) {
        /** Whether the line belongs to this type, and not to a supertype that is listed too. */
        boolean isOwn() {
            return member.map(Member::getDeclaringClass)
                    .map(owner -> owner == type || !isVisible(owner))
                    .orElse(true);
        }

        boolean isSpi() {
            return type.getPackageName().endsWith(".spi");
        }
    }

    private final Map<String, Entry> entries = new TreeMap<>();

    /** Reads the Ichor that a loader has. */
    Api(ClassLoader loader) throws IOException, ReflectiveOperationException, URISyntaxException {
        List<String> names = new ArrayList<>();
        Stream.of("Interpreter", "Interpreter$Builder", "GrammarException")
                .forEach(name -> names.add("dev.ichor.processor." + name));
        names.addAll(classesBeside(loader.loadClass(Grammar.class.getName())));
        names.addAll(classesBeside(loader.loadClass(Parser.class.getName())));
        for (String name : names) {
            Class<?> type = loader.loadClass(name);
            if (isVisible(type)) {
                addType(type);
            }
        }
    }

    static Api current() throws IOException, ReflectiveOperationException, URISyntaxException {
        return new Api(Api.class.getClassLoader());
    }

    /** The entries that their own types declare. */
    Stream<Entry> declared() {
        return entries.values().stream().filter(Entry::isOwn);
    }

    List<String> listing() {
        return declared().map(entry -> entry.line().toString()).toList();
    }

    /** The entry that keeps the promise of a released line, though it be inherited now, or less restricted. */
    Optional<Entry> keeping(String released) {
        Line old = Line.parse(released);
        return Optional.ofNullable(entries.get(old.what()))
                .filter(entry -> old.restrictions().containsAll(entry.line().restrictions()));
    }

    /** The classes of a type's package, and of those below it. */
    private static List<String> classesBeside(Class<?> type) throws IOException, URISyntaxException {
        Path home =
                Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
        try (FileSystem jar = Files.isDirectory(home) ? null : FileSystems.newFileSystem(home)) {
            Path root = jar == null ? home : jar.getPath("/");
            try (Stream<Path> files =
                    Files.walk(root.resolve(type.getPackageName().replace('.', '/')))) {
                return files.map(file -> root.relativize(file).toString())
                        .filter(path -> path.endsWith(".class") && !path.endsWith("-info.class"))
                        .map(Release::className)
                        // Only the processor of the same release uses that package.
                        .filter(name -> !name.startsWith("dev.ichor.runtime.text."))
                        .toList();
            }
        }
    }

    private void addType(Class<?> type) throws IllegalAccessException {
        String kind = type.isAnnotation() ? "@interface" : type.isInterface() ? "interface" : "class";
        String modifiers = Modifier.toString(type.getModifiers()) + (type.isSealed() ? " sealed" : "");
        add(type, (kind + " " + variables(type.getTypeParameters())).strip(), modifiers, Optional.empty());
        addMembers(type, type.getDeclaredConstructors());
        addInherited(type, type, new HashSet<>());
    }

    private void addInherited(Class<?> type, Class<?> part, Set<Class<?>> seen) throws IllegalAccessException {
        if (!part.getName().startsWith("dev.ichor.") || !seen.add(part)) {
            return;
        }
        addMembers(type, part.getDeclaredFields());
        addMembers(type, part.getDeclaredMethods());
        List<Type> parents = new ArrayList<>(List.of(part.getGenericInterfaces()));
        if (part.getSuperclass() != null && part.getSuperclass() != Object.class) {
            parents.add(part.getGenericSuperclass());
            addInherited(type, part.getSuperclass(), seen);
        }
        for (Type parent : parents) {
            if (!(parent instanceof Class<?> plain) || isVisible(plain)) {
                add(type, "extends " + parent.getTypeName(), "", Optional.empty());
            }
        }
        for (Class<?> parent : part.getInterfaces()) {
            addInherited(type, parent, seen);
        }
    }

    private void addMembers(Class<?> type, Member[] members) throws IllegalAccessException {
        for (Member member : members) {
            if (isVisible(member.getModifiers()) && !member.isSynthetic()) {
                String fact = member instanceof Field field ? describe(field) : describe((Executable) member);
                String prefix = Modifier.isStatic(member.getModifiers()) ? "static " : "";
                add(type, prefix + fact, Modifier.toString(member.getModifiers()), Optional.of(member));
            }
        }
    }

    private void add(Class<?> type, String fact, String modifiers, Optional<Member> member) {
        String what = type.getName() + ": " + PACKAGES.matcher(fact).replaceAll("");
        List<String> restrictions = Stream.of(modifiers.split(" ", -1))
                .filter(RESTRICTIONS::contains)
                .toList();
        entries.putIfAbsent(what, new Entry(new Line(what, restrictions), type, member));
    }

    private static String describe(Field field) throws IllegalAccessException {
        String head = field.getGenericType().getTypeName() + " " + field.getName();
        if (!isConstant(field) || STAMPS.contains(field.getName())) {
            return head;
        }
        field.setAccessible(true);
        return head + " = " + field.get(null);
    }

    /** Whether javac copies a field's value into the classes that name it. */
    static boolean isConstant(Field field) {
        return Modifier.isStatic(field.getModifiers())
                && (field.getType().isPrimitive() || field.getType() == String.class);
    }

    private static String describe(Executable code) {
        String name = code instanceof Constructor<?>
                ? "new"
                : ((Method) code).getGenericReturnType().getTypeName() + " " + code.getName();
        String text = variables(code.getTypeParameters()) + name + "(" + names(code.getGenericParameterTypes(), ", ");
        text = (code.isVarArgs() ? text.replaceAll("\\[]$", "...") : text) + ")";
        if (code.getExceptionTypes().length > 0) {
            text += " throws " + names(code.getGenericExceptionTypes(), ", ");
        }
        if (code instanceof Method method && method.getDefaultValue() != null) {
            Object value = method.getDefaultValue();
            text += " default " + (value instanceof Object[] values ? Arrays.toString(values) : value);
        }
        return text;
    }

    private static String variables(TypeVariable<?>[] variables) {
        return variables.length == 0
                ? ""
                : Stream.of(variables)
                        .map(one -> one.getName() + " extends " + names(one.getBounds(), " & "))
                        .collect(joining(", ", "<", "> "))
                        .replace(" extends java.lang.Object", "");
    }

    private static String names(Type[] types, String separator) {
        return Stream.of(types).map(Type::getTypeName).collect(joining(separator));
    }

    private static boolean isVisible(Class<?> type) {
        return isVisible(type.getModifiers())
                && (type.getEnclosingClass() == null || isVisible(type.getEnclosingClass()));
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }
}
