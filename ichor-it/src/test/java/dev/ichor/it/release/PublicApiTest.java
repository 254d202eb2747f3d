package dev.ichor.it.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.annotations.Grammar;
import dev.ichor.processor.GrammarException;
import dev.ichor.processor.Interpreter;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Compares the public API with its listing, which {@code -Dichor.refresh=true} writes anew. */
class PublicApiTest {
    private static final Path LISTING = Path.of("src/test/releases/api.txt");

    @Test
    @Tag("slow")
    void isAsListed() throws Exception {
        List<Class<?>> classes =
                new ArrayList<>(List.of(Interpreter.class, Interpreter.Builder.class, GrammarException.class));
        classes.addAll(classesIn(Command.homeOf(Grammar.class)));
        classes.addAll(classesIn(Programs.RUNTIME));
        Map<String, List<String>> types = new TreeMap<>();
        for (Class<?> type : classes) {
            // A hidden superclass still lends its members.
            for (Class<?> part = type; isVisible(type) && classes.contains(part); part = part.getSuperclass()) {
                types.put(part.getName(), describe(part));
            }
        }
        String listing = types.values().stream().flatMap(List::stream).collect(Collectors.joining("\n", "", "\n"));
        if (Boolean.getBoolean("ichor.refresh")) {
            Files.writeString(LISTING, listing);
        }
        assertThat(LISTING)
                .as("the public API; nothing may leave it, and docs/build.md says how to record an addition")
                .hasContent(listing);
    }

    @Test
    void usersSeeOnlyTheDocumentedTypes() throws Exception {
        assertThat(classesIn(Programs.RUNTIME))
                .filteredOn(type -> isVisible(type) && type.getPackageName().equals("dev.ichor.runtime"))
                .map(Class::getSimpleName)
                .containsExactlyInAnyOrder("""
            ActionException Captures Deferred Draft Kind Limits Match Node NodeBuilder ParseError ParseException Parser
            RuleMatcher Source Span Text TextMatcher Token Tokens Tree""".split("\\s+", -1));
    }

    private static List<Class<?>> classesIn(Path home) throws IOException, ClassNotFoundException {
        List<Class<?>> classes = new ArrayList<>();
        try (FileSystem jar = Files.isDirectory(home) ? null : FileSystems.newFileSystem(home)) {
            Path root = jar == null ? home : jar.getPath("/");
            for (Path file : Programs.files(root, ".class")) {
                String name = root.relativize(file)
                        .toString()
                        .replaceAll("\\.class$", "")
                        .replaceAll("[/\\\\]", ".");
                if (!name.endsWith("-info")) {
                    classes.add(Class.forName(name, false, PublicApiTest.class.getClassLoader()));
                }
            }
        }
        return classes;
    }

    private static boolean isVisible(Class<?> type) {
        return isVisible(type.getModifiers())
                && (type.getEnclosingClass() == null || isVisible(type.getEnclosingClass()));
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }

    /** The head is spelt out here, as {@code Class.toGenericString} differs between JDKs. */
    private static List<String> describe(Class<?> type) {
        String parents = Stream.concat(
                        Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .filter(parent -> !parent.equals(Object.class))
                .map(Type::getTypeName)
                .collect(Collectors.joining(", "));
        String head = Modifier.toString(type.getModifiers())
                + (type.isSealed() ? " sealed " : " ")
                + type.getName()
                + (type.getTypeParameters().length == 0 ? "" : List.of(type.getTypeParameters()))
                + (parents.isEmpty() ? "" : " : " + shorten(parents));
        Stream<String> members = Stream.<Member[]>of(
                        type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods())
                .flatMap(Stream::of)
                .filter(member -> isVisible(member.getModifiers()) && !member.isSynthetic())
                .map(member -> "  " + shorten(describe(member).replace(type.getName() + ".", "")))
                .sorted();
        return Stream.concat(Stream.of(head.strip()), members).toList();
    }

    private static String describe(Member member) {
        if (member instanceof Field field) {
            return field.toGenericString();
        }
        return member instanceof Method method ? method.toGenericString() : ((Constructor<?>) member).toGenericString();
    }

    private static String shorten(String text) {
        return text.replaceAll("\\b(java\\.(lang|util)|dev\\.ichor\\.\\w+)\\.", "");
    }
}
