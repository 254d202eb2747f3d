package dev.ichor.processor.types;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.processor.testing.Javac;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Whatever its names and declared types are, a grammar gets a fault of Ichor's, or compiles without a warning. */
class AwkwardNamesTest {
    private static final List<String> PACKAGES = List.of("", "item", "Walk");

    @Test
    void neverAnErrorInGeneratedCode() {
        check(0, 60);
    }

    @Test
    @Tag("slow")
    void norInManyMore() {
        int first = Integer.getInteger("ichor.seed", 60);
        for (int from = first; from < first + 600; from += 100) {
            check(from, from + 100);
        }
    }

    private static void check(int from, int to) {
        List<Integer> all = IntStream.range(from, to).boxed().toList();
        List<Javac.Message> messages = Javac.compile(files(all), "-proc:only").messages();
        List<Integer> accepted = all.stream()
                .filter(number -> messages.stream().noneMatch(message -> isFault(message, number)))
                .toList();
        assertThat(accepted.size()).as("grammars that compile").isGreaterThanOrEqualTo(all.size() / 2);

        Javac javac = Javac.strictly(files(accepted));
        assertThat(javac.messages()).as(() -> culprits(javac, accepted)).isEmpty();
        assertThat(javac.classes().keySet())
                .filteredOn(name -> name.matches("[^$]*Actions"))
                .hasSameSizeAs(accepted);
    }

    private static boolean isFault(Javac.Message message, int number) {
        return message.path().equals(path(number) + ".java") && message.text().matches("(?s).*\\[[a-z]+-[a-z]+] .*");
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
            for (String neighbour : RandomInterface.NEIGHBOURS.split("(?m)^(?=[@c])", -1)) {
                String className = neighbour.replaceFirst("(?s).*?class (\\w+).*", "$1");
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
