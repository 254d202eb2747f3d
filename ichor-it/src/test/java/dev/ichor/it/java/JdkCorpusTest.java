package dev.ichor.it.java;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The Java parser beside javac's on the sources of JDK 25, whose home is the system property {@code ichor.jdk25}. */
@Tag("slow")
class JdkCorpusTest {
    private record Agreement(int agreed, int total) {}

    @Test
    void readsEveryFileAsJavacDoes() throws Exception {
        Agreement files = compare("files");
        assertThat(files.total()).isGreaterThan(15_000);
        assertThat(files.agreed()).isEqualTo(files.total());
    }

    @Test
    void refusesWhatJavacRefuses() throws Exception {
        Agreement mutations = compare("mutations");
        assertThat(mutations.agreed()).isGreaterThanOrEqualTo(mutations.total() * 98 / 100);
    }

    private static Agreement compare(String what) throws Exception {
        Path jdk = Path.of(System.getProperty("ichor.jdk25", "none"));
        assumeTrue(Files.exists(jdk.resolve("lib/src.zip")), "needs JDK 25 with its sources");
        Process process = new ProcessBuilder(
                        jdk.resolve("bin/java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        JdkComparison.class.getName(),
                        what)
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        System.out.print(output);
        assertThat(process.waitFor()).isZero();
        Matcher last = Pattern.compile("agreed on (\\d+) of (\\d+)\\s*$").matcher(output);
        assertThat(last.find()).isTrue();
        return new Agreement(Integer.parseInt(last.group(1)), Integer.parseInt(last.group(2)));
    }
}
