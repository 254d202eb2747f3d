package dev.ichor.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * What JMH measured for one parser on one input.
 *
 * @param megabytes of UTF-8 input each second, in the median iteration
 * @param allocation bytes for each byte of input
 */
record Speed(double megabytes, double allocation) {
    static Speed measure(String parser, String input, int threads) throws IOException, RunnerException {
        List<String> jvm = new ArrayList<>(List.of("-Xms2g", "-Xmx2g", "-XX:+UseG1GC", "-XX:+AlwaysPreTouch"));
        jvm.addAll(JavacParser.JVM_OPTIONS);
        // A parser of Java has a hundred times the code for the JIT to get through.
        int warmUp = input.equals("java") ? 12 : 3;
        RunResult result = new Runner(new OptionsBuilder()
                        .include(ParseBenchmark.class.getName())
                        .param("parser", parser)
                        .param("input", input)
                        .threads(threads)
                        .forks(Integer.getInteger("ichor.forks", 1))
                        .jvmArgs(jvm.toArray(String[]::new))
                        .warmupIterations(warmUp)
                        .warmupTime(TimeValue.seconds(1))
                        .measurementIterations(5)
                        .measurementTime(TimeValue.milliseconds(600))
                        .addProfiler(GCProfiler.class)
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .runSingle();
        long bytes = ParseBenchmark.texts(input).stream()
                .mapToLong(text -> text.getBytes(UTF_8).length)
                .sum();
        return new Speed(
                result.getPrimaryResult().getStatistics().getPercentile(50) * bytes / 1e6,
                result.getSecondaryResults().get("gc.alloc.rate.norm").getScore() / bytes);
    }

    static Speed geometricMean(List<Speed> speeds) {
        return new Speed(
                Math.exp(speeds.stream()
                        .mapToDouble(speed -> Math.log(speed.megabytes))
                        .average()
                        .orElseThrow()),
                Math.exp(speeds.stream()
                        .mapToDouble(speed -> Math.log(speed.allocation))
                        .average()
                        .orElseThrow()));
    }
}
