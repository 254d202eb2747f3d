package dev.ichor.processor.limits;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.processor.testing.Jvm;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/**
 * Runs each test of a class in a JVM of its own, with a 512 MB heap and 256 KB stacks. With {@code -Dichor.times} it prints
 * how long the parts of each took.
 */
final class SmallJvm implements InvocationInterceptor {
    private static final List<String> OPTIONS =
            List.of("-Xmx512m", "-Xss256k", "-XX:+UseSerialGC", "-ea", "-cp", Jvm.CLASS_PATH);

    @Override
    public void interceptTestMethod(
            Invocation<Void> invocation, ReflectiveInvocationContext<Method> test, ExtensionContext context)
            throws Exception {
        invocation.skip();
        String name = test.getExecutable().getName();
        Jvm jvm = run(
                Path.of("."),
                List.of(SmallJvm.class.getName(), test.getTargetClass().getName(), name));
        if (System.getProperty("ichor.times") != null) {
            System.out.print(name + "\n" + jvm.out());
        }
        assertThat(jvm.status()).withFailMessage(() -> jvm.out() + jvm.err()).isZero();
    }

    /** Runs {@code java} with the small sizes, and then these arguments. */
    static Jvm run(Path folder, List<String> arguments) throws IOException, InterruptedException {
        return Jvm.run(
                folder, Stream.concat(OPTIONS.stream(), arguments.stream()).toList());
    }

    /** Runs one test, given the names of its class and its method. */
    public static void main(String[] args) throws ReflectiveOperationException {
        Class<?> type = Class.forName(args[0]);
        type.getDeclaredMethod(args[1]).invoke(type.getDeclaredConstructor().newInstance());
    }
}
