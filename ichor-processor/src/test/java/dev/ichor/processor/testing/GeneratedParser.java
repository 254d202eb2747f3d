package dev.ichor.processor.testing;

import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Recovered;
import dev.ichor.runtime.Tree;
import java.io.Reader;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The parser that the processor generates for a grammar on an empty interface, or the reason why there is none. */
public final class GeneratedParser {
    private final Supplier<Parser> parser;

    private GeneratedParser(Supplier<Parser> parser) {
        this.parser = parser;
    }

    /**
     * Compiles grammars together, under {@code -Xlint:all -Werror} with Ichor's warnings silenced. One that fails does not
     * fail the others. The results are in the order of the grammars.
     */
    public static List<GeneratedParser> compile(List<TestGrammar> grammars) {
        Map<Integer, GeneratedParser> results = new TreeMap<>();
        compile(grammars, IntStream.range(0, grammars.size()).boxed().toList(), results);
        return List.copyOf(results.values());
    }

    /** Returns, for each grammar, the errors and warnings that the processor reports. */
    public static List<List<Javac.Message>> faults(List<TestGrammar> grammars) {
        Map<String, String> files = new LinkedHashMap<>();
        for (int i = 0; i < grammars.size(); i++) {
            addFiles(i, grammars.get(i), "", files);
        }
        return grammars.isEmpty() ? List.of() : byGrammar(Javac.compile(files, "-proc:only"), grammars.size());
    }

    /** Returns a new parser, or fails the test with javac's messages. */
    public Parser parser() {
        return parser.get();
    }

    /** Calls {@code run(text)} on a generated parser, which builds the typed tree. */
    public static Object run(Parser parser, String text) {
        return call(parser, "run", List.of(CharSequence.class), text);
    }

    public static Recovered<?> recoverAndRun(Parser parser, String text) {
        return (Recovered<?>) call(parser, "recoverAndRun", List.of(CharSequence.class), text);
    }

    /** Calls {@code runStream(reader)} on a generated parser. */
    public static Stream<?> runStream(Parser parser, Reader reader) {
        return (Stream<?>) call(parser, "runStream", List.of(Reader.class), reader);
    }

    /** Calls {@code evaluate} on a generated parser, with the default actions. */
    public static Object evaluate(Parser parser, Tree tree) {
        Class<?> actions = Arrays.stream(parser.getClass().getMethods())
                .filter(method -> method.getName().equals("evaluate"))
                .findFirst()
                .orElseThrow()
                .getParameterTypes()[1];
        Object defaults = Proxy.newProxyInstance(
                actions.getClassLoader(), new Class<?>[] {actions}, InvocationHandler::invokeDefault);
        return call(parser, "evaluate", List.of(Tree.class, actions), tree, defaults);
    }

    private static Object call(Parser parser, String method, List<Class<?>> types, Object... arguments) {
        try {
            return parser.getClass()
                    .getMethod(method, types.toArray(Class<?>[]::new))
                    .invoke(parser, arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause() instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(e);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the parser has no method " + method, e);
        }
    }

    private static void compile(
            List<TestGrammar> grammars, List<Integer> which, Map<Integer, GeneratedParser> results) {
        if (which.isEmpty()) {
            return;
        }
        Map<String, String> files = new LinkedHashMap<>();
        which.forEach(i -> addFiles(i, grammars.get(i), "@SuppressWarnings(\"ichor\")", files));
        Javac javac;
        try {
            javac = Javac.strictly(files);
        } catch (RuntimeException crash) {
            // A crash of the processor names no grammar, so halving has to find it.
            if (which.size() == 1) {
                results.put(which.get(0), failing(new AssertionError("the processor crashed", crash)));
            } else {
                compile(grammars, which.subList(0, which.size() / 2), results);
                compile(grammars, which.subList(which.size() / 2, which.size()), results);
            }
            return;
        }
        if (javac.succeeded()) {
            ClassLoader loader = javac.loader();
            which.forEach(i -> results.put(i, new GeneratedParser(() -> construct(loader, i))));
            return;
        }
        List<List<Javac.Message>> messages = byGrammar(javac, grammars.size());
        List<Integer> rest = new ArrayList<>();
        for (int i : which) {
            if (messages.get(i).isEmpty()) {
                rest.add(i);
            } else {
                results.put(i, failing(new AssertionError("javac reports " + messages.get(i))));
            }
        }
        if (rest.size() == which.size()) {
            throw new AssertionError(javac.report());
        }
        compile(grammars, rest, results);
    }

    /** The parser that {@link #addFiles} leads to. */
    public static String className(int index) {
        return packageOf(index) + ".SubjectParser";
    }

    /** Adds a grammar's file, and an empty interface for it in a package of its own. */
    public static void addFiles(int index, TestGrammar grammar, String annotation, Map<String, String> files) {
        files.put(packageOf(index) + "/" + TestGrammar.NAME, grammar.text());
        files.put(packageOf(index) + "/Subject.java", """
                package %s;

                import dev.ichor.annotations.*;

                %s
                @Grammar(file = "%s", engine = Engine.%s, notation = Notation.%s)
                public interface Subject {}
                """.formatted(
                        packageOf(index), annotation, TestGrammar.NAME, grammar.engine(), grammar.notation()));
    }

    private static List<List<Javac.Message>> byGrammar(Javac javac, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> javac.messages().stream()
                        .filter(message -> message.path().startsWith(packageOf(i) + "/"))
                        .toList())
                .toList();
    }

    private static String packageOf(int index) {
        return "g" + index;
    }

    private static GeneratedParser failing(AssertionError reason) {
        return new GeneratedParser(() -> {
            throw reason;
        });
    }

    private static Parser construct(ClassLoader loader, int index) {
        try {
            return loader.loadClass(className(index))
                    .asSubclass(Parser.class)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the generated parser cannot be made", e);
        }
    }
}
