package dev.ichor.processor.types;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.testing.Javac;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Whatever its names, declared types and engine are, a grammar gets a fault of Ichor's, or compiles without a warning and
 * runs. The slow test takes {@code -Dichor.seed} for its first grammar, and {@code -Dichor.seeds} for their number.
 */
class AwkwardNamesTest {
    private static final List<String> PACKAGES = List.of("", "item", "Walk");
    private static final int BATCH = 100;

    @Test
    void neverAnErrorInGeneratedCode() {
        check(0, 24);
    }

    @Test
    @Tag("slow")
    void norInManyMore() {
        int first = Integer.getInteger("ichor.seed", 24);
        check(first, first + Integer.getInteger("ichor.seeds", 300));
    }

    private static void check(int from, int to) {
        int compiled = 0;
        int ran = 0;
        for (int start = from; start < to; start += BATCH) {
            List<Integer> all =
                    IntStream.range(start, Math.min(to, start + BATCH)).boxed().toList();
            List<Javac.Message> messages =
                    Javac.compile(files(all), "-proc:only").messages();
            List<Integer> accepted = all.stream()
                    .filter(number -> messages.stream().noneMatch(message -> isFault(message, number)))
                    .toList();
            Javac javac = Javac.strictly(files(accepted));
            assertThat(javac.messages()).as(() -> culprits(javac, accepted)).isEmpty();
            compiled += accepted.size();
            ClassLoader loader = javac.loader();
            for (int number : accepted) {
                ran += new RandomRun(loader, path(number).replace('/', '.'), subject(number)).check() ? 1 : 0;
            }
        }
        assertThat(compiled).as("grammars that compile").isGreaterThanOrEqualTo((to - from) / 2);
        assertThat(ran).as("grammars that ran on a text").isGreaterThan(compiled * 3 / 4);
    }

    private static boolean isFault(Javac.Message message, int number) {
        return message.path().equals(path(number) + ".java")
                && Arrays.stream(Code.values()).anyMatch(code -> message.text().contains("[" + code.id() + "] "));
    }

    private static String culprits(Javac javac, List<Integer> numbers) {
        return numbers.stream()
                .filter(number -> javac.messages().stream()
                        .anyMatch(message -> message.path().matches(path(number) + "\\D.*")))
                .limit(3)
                .map(number -> subject(number).grammar + subject(number).source)
                .collect(joining("\n"));
    }

    private static Map<String, String> files(List<Integer> numbers) {
        Map<String, String> files = new LinkedHashMap<>();
        for (String name : PACKAGES) {
            // Each class has a file of its own, or the interfaces themselves would draw warnings.
            for (String neighbour : RandomInterface.NEIGHBOURS.split("(?m)^(?=[@ci])", -1)) {
                String className = neighbour.replaceFirst("(?s).*?(?:class|interface) (\\w+).*", "$1");
                files.put(
                        folder(name) + className + ".java",
                        (name.isEmpty() ? "" : "package " + name + "; ") + neighbour);
            }
        }
        for (int number : numbers) {
            files.put(path(number) + ".aether", subject(number).grammar);
            files.put(path(number) + ".java", subject(number).source);
        }
        return files;
    }

    private static RandomInterface subject(int number) {
        return new RandomInterface(number, PACKAGES.get(number % PACKAGES.size()));
    }

    private static String path(int number) {
        return folder(PACKAGES.get(number % PACKAGES.size())) + "Subject" + number;
    }

    private static String folder(String packageName) {
        return packageName.isEmpty() ? "" : packageName + "/";
    }
}
