package dev.ichor.processor.types;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.ichor.processor.testing.Javac;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Holds what is generated to {@code types/signatures.txt}. Users compile against each line there. */
class SignaturesTest {
    private record Case(String pkg, String title, String grammar, String declarations, List<String> expected) {
        boolean isRefused() {
            return expected.get(0).startsWith("[");
        }
    }

    @TestFactory
    Stream<DynamicTest> signatures() throws IOException {
        List<Case> cases = cases().stream().filter(one -> !one.isRefused()).toList();
        Javac javac = Javac.compile(files(cases), "-Xlint:all", "-Werror", "-parameters");
        ClassLoader loader = javac.loader();
        return cases.stream()
                .map(one -> dynamicTest(one.title(), () -> {
                    List<String> found = new ArrayList<>(actions(loader.loadClass(one.pkg() + ".GActions")));
                    boolean inferred = javac.classes().containsKey(one.pkg() + ".GAst");
                    if (inferred) {
                        found.addAll(types(loader.loadClass(one.pkg() + ".GAst")));
                    }
                    assertThat(found).containsExactlyElementsOf(one.expected());
                    assertThat(javac.classes().containsKey(one.pkg() + ".GWalker"))
                            .isEqualTo(inferred);
                    assertThat(Arrays.stream(loader.loadClass(one.pkg() + ".GParser")
                                            .getMethods())
                                    .anyMatch(method ->
                                            method.getName().equals("run") && method.getParameterCount() == 1))
                            .as("has run(text)")
                            .isEqualTo(found.stream().allMatch(line -> line.matches("(default|record|sealed) .*")));
                }));
    }

    @TestFactory
    Stream<DynamicTest> faults() throws IOException {
        List<Case> cases = cases().stream().filter(Case::isRefused).toList();
        Javac javac = Javac.compile(files(cases), "-proc:only");
        return cases.stream()
                .map(one -> dynamicTest(
                        one.title(),
                        () -> assertThat(javac.messages().stream()
                                        .filter(message -> message.path().startsWith(one.pkg() + "/"))
                                        .map(message -> message.text()
                                                .lines()
                                                .findFirst()
                                                .orElseThrow()
                                                .replaceFirst("^[^\\[]*", "")))
                                .containsExactlyInAnyOrderElementsOf(one.expected())));
    }

    private static List<String> actions(Class<?> actions) {
        return Arrays.stream(actions.getDeclaredMethods())
                .sorted(comparing(Method::getName))
                .map(method -> (method.isDefault() ? "default " : "") + spell(method.getGenericReturnType()) + " "
                        + method.getName()
                        + listed(Arrays.stream(method.getParameters())
                                .map(each -> spell(each.getParameterizedType()) + " " + each.getName())))
                .toList();
    }

    private static List<String> types(Class<?> ast) {
        return Arrays.stream(ast.getClasses())
                .sorted(comparing(Class::getName))
                .map(SignaturesTest::type)
                .toList();
    }

    private static String type(Class<?> type) {
        String supertypes = Arrays.stream(type.getInterfaces())
                .map(each -> " is " + spell(each))
                .collect(joining());
        if (type.isRecord()) {
            return "record " + spell(type)
                    + listed(Arrays.stream(type.getRecordComponents())
                            .map(each -> spell(each.getGenericType()) + " " + each.getName()))
                    + supertypes;
        }
        return (type.isSealed() ? "sealed " : "open ")
                + spell(type)
                + supertypes
                + Arrays.stream(type.getMethods())
                        .map(method -> " with " + method.getName())
                        .collect(joining());
    }

    private static String listed(Stream<String> items) {
        return items.collect(joining(", ", "(", ")"));
    }

    private static String spell(Type type) {
        return type.getTypeName().replaceAll("\\w+[.$]", "");
    }

    private static Map<String, String> files(List<Case> cases) {
        Map<String, String> files = new LinkedHashMap<>();
        for (Case one : cases) {
            files.put(one.pkg() + "/g.aether", one.grammar());
            files.put(one.pkg() + "/G.java", """
          package %s;

          import dev.ichor.annotations.*;
          import dev.ichor.runtime.*;
          import java.util.*;

          @SuppressWarnings("ichor")
          @Grammar(file = "g.aether")
          %s
          """.formatted(
                            one.pkg(), one.declarations().replaceFirst("\\{", "public interface G {")));
        }
        return files;
    }

    private static List<Case> cases() throws IOException {
        try (InputStream in = SignaturesTest.class.getResourceAsStream("/types/signatures.txt")) {
            List<Case> cases = new ArrayList<>();
            for (String text : Arrays.stream(new String(in.readAllBytes(), UTF_8).split("(?m)^=== "))
                    .skip(1)
                    .toList()) {
                String[] halves = text.split("(?m)^--- ", 2);
                String[] head = halves[0].split("\\R", 2);
                List<String> tail = halves[1].strip().lines().toList();
                cases.add(new Case("g" + cases.size(), head[0], head[1], tail.get(0), tail.subList(1, tail.size())));
            }
            return cases;
        }
    }
}
