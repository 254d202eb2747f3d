package dev.ichor.processor.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ichor.annotations.Engine;
import dev.ichor.annotations.Notation;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * Runs Jazzer, which must be on the class path, on one target. The arguments are the target, such as {@code read-abnf} or
 * {@code run-glr}, the seconds, and any options for Jazzer.
 */
public final class Fuzz {
    private record Target(Class<?> fuzzer, Enum<?> argument, List<byte[]> seeds, int longest, List<String> watched) {}

    private Fuzz() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Target target = target(args[0]);
        Path folder = Path.of("target", "fuzz", args[0]).toAbsolutePath();
        Path corpus = Files.createDirectories(folder.resolve("corpus"));
        for (byte[] seed : target.seeds()) {
            Files.write(corpus.resolve("seed" + Integer.toHexString(Arrays.hashCode(seed))), seed);
        }
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-ea",
                "-Xmx1g",
                "-XX:+UseSerialGC",
                // Only a long run pays for optimising so much instrumented code.
                "-XX:TieredStopAtLevel=" + (Integer.parseInt(args[1]) < 300 ? 1 : 4),
                "-cp",
                System.getProperty("java.class.path"),
                "com.code_intelligence.jazzer.Jazzer",
                "--target_class=" + target.fuzzer().getName(),
                "--target_args=" + target.argument().name(),
                "--trace=cov",
                "--instrumentation_includes=" + String.join(File.pathSeparator, target.watched()),
                "--instrumentation_excludes=dev.ichor.processor.emit.**",
                "--custom_hook_includes=" + Fuzz.class.getName(),
                "--reproducer_path=" + folder,
                "-artifact_prefix=" + folder + File.separator,
                "-max_total_time=" + args[1],
                "-max_len=" + target.longest(),
                // It takes a faulty \p{...}, which the reader has java.util.regex look up, for an attack.
                "--disabled_hooks=com.code_intelligence.jazzer.sanitizers.RegexInjection",
                "-timeout=30",
                "-print_final_stats=1"));
        command.addAll(List.of(args).subList(2, args.length));
        command.add(corpus.toString());
        System.exit(new ProcessBuilder(command).inheritIO().start().waitFor());
    }

    private static Target target(String name) throws IOException {
        String word =
                name.substring(name.indexOf('-') + 1).toUpperCase(Locale.ROOT).replace('-', '_');
        if (name.startsWith("read-")) {
            Notation notation = Notation.valueOf(word);
            List<byte[]> seeds = GrammarFuzzer.seeds(notation).stream()
                    .map(seed -> seed.getBytes(UTF_8))
                    .toList();
            return new Target(GrammarFuzzer.class, notation, seeds, 1000, List.of("dev.ichor.processor.**"));
        } else if (name.startsWith("run-")) {
            Engine engine = Engine.valueOf(word);
            // The tests generate their parsers into the packages g0, g1 and so on.
            List<String> watched = List.of("dev.ichor.runtime.**", "dev.ichor.processor.ambiguity.**", "g**");
            return new Target(ParserFuzzer.class, engine, ParserFuzzer.seeds(engine), 200, watched);
        }
        throw new IllegalArgumentException("a target is read-NOTATION or run-ENGINE, and not " + name);
    }
}
