package dev.ichor.processor.types;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.processor.types.names.JavaNames;
import dev.ichor.runtime.Deferred;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Token;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/** Runs the parser of a random interface on random texts, with actions that note each token that they are given. */
final class RandomRun {
    private static final int TEXTS = 6;
    private static final int MOST_WORDS = 40;

    private final ClassLoader loader;
    private final String className;
    private final RandomInterface subject;
    private final Random random;
    private final List<Token> seen = new ArrayList<>();

    RandomRun(ClassLoader loader, String className, RandomInterface subject) {
        this.loader = loader;
        this.className = className;
        this.subject = subject;
        this.random = new Random(className.hashCode());
    }

    /** Checks that each captured token reaches its action once. Returns whether a text was found to check that on. */
    boolean check() {
        try {
            Constructor<? extends Parser> constructor = loader.loadClass(className + "Parser")
                    .asSubclass(Parser.class)
                    .getConstructor();
            constructor.setAccessible(true);
            Parser parser = constructor.newInstance();
            List<String> texts = Stream.generate(() -> text(parser))
                    .limit(TEXTS)
                    .filter(parser::matches)
                    .toList();
            for (String text : texts) {
                check(parser, text);
            }
            return !texts.isEmpty();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(subject.grammar + subject.source, e);
        }
    }

    private void check(Parser parser, String text) throws ReflectiveOperationException {
        Class<?> actions = loader.loadClass(className + "Actions");
        // An interface of the package puts the proxy there, where it can reach every declared type.
        Class<?> local = loader.loadClass(className.replace(subject.name, "Local"));
        Method run = parser.getClass().getMethod("run", CharSequence.class, actions);
        run.setAccessible(true);
        seen.clear();
        run.invoke(parser, text, Proxy.newProxyInstance(loader, new Class<?>[] {actions, local}, this::act));

        List<Token> captured = parser.parse(text)
                .fold((match, below) -> match instanceof Token token
                        ? List.of(token)
                        : below.stream().flatMap(List::stream).toList());
        List<Integer> starts = starts(seen);
        assertThat(subject.source.contains("Lazy") ? starts.stream().sorted().toList() : starts)
                .as("%s%s%s", subject.grammar, subject.source, text)
                .isEqualTo(starts(captured));
    }

    /** Leaves out the tokens of one literal, which may be punctuation. */
    private List<Integer> starts(List<Token> tokens) {
        return tokens.stream()
                .filter(token -> subject.grammar.contains("'" + token + "'+"))
                .map(token -> token.span().start())
                .toList();
    }

    private Object act(Object proxy, Method action, Object[] given) throws Throwable {
        List<Object> arguments = given == null ? List.of() : Arrays.asList(given);
        if (arguments.size() == 1
                && arguments.get(0) instanceof Token token
                && action.getName().equals(JavaNames.tokenMethod(token.kind()))) {
            seen.add(token);
        }
        arguments.forEach(RandomRun::force);
        if (!action.isDefault()) {
            return sample(action.getReturnType());
        }
        Class<?> owner = action.getDeclaringClass();
        return MethodHandles.privateLookupIn(owner, MethodHandles.lookup())
                .unreflectSpecial(action, owner)
                .bindTo(proxy)
                .invokeWithArguments(arguments);
    }

    private static void force(Object value) {
        if (value instanceof Deferred<?> deferred) {
            deferred.eval();
        } else if (value instanceof Optional<?> optional) {
            optional.ifPresent(RandomRun::force);
        } else if (value instanceof List<?> list) {
            list.forEach(RandomRun::force);
        }
    }

    /** Mostly not null, so that a wrong cast fails. */
    private static Object sample(Class<?> type) {
        Class<?> unboxed = MethodType.methodType(type).unwrap().returnType();
        if (unboxed.isPrimitive() && unboxed != void.class) {
            return Array.get(Array.newInstance(unboxed, 1), 0);
        }
        return type.isArray()
                ? Array.newInstance(type.componentType(), 0)
                : Stream.of(new Object(), 1, "text", new ArrayList<>(), Optional.empty())
                        .filter(type::isInstance)
                        .findFirst()
                        .orElse(null);
    }

    /** Adds words that the parser can go on with. */
    private String text(Parser parser) {
        List<String> words = new ArrayList<>(RandomInterface.WORDS);
        String text = "";
        for (int i = 0; i < MOST_WORDS && !(parser.matches(text) && random.nextInt(4) == 0); i++) {
            Collections.shuffle(words, random);
            String before = text;
            text = words.stream()
                    .map(word -> before + word + " ")
                    .filter(longer ->
                            !parser.expectedAt(longer, longer.length()).isEmpty())
                    .findFirst()
                    .orElse(text);
        }
        return text;
    }
}
