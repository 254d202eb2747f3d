package dev.ichor.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.ToDoubleFunction;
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
 * @param megabytes of UTF-8 input each second
 * @param allocation bytes for each byte of input
 */
record Speed(double megabytes, double allocation) {
    /** What one JVM runs. */
    record Job(String parser, String input, int threads) {}

    /** Measures jobs that are to be compared, each in a JVM of its own, in {@link Turns}. */
    static List<Speed> measure(List<Job> jobs) throws IOException, InterruptedException, ExecutionException {
        // JMH allows one run at a time, and here the turns see to that.
        System.setProperty("jmh.ignoreLock", "true");
        try (Turns turns = new Turns()) {
            List<FutureTask<Speed>> runs = jobs.stream()
                    .map(job -> new FutureTask<>(() -> measure(job, turns.port())))
                    .toList();
            runs.forEach(run -> new Thread(run).start());
            turns.serve(jobs.size());
            List<Speed> speeds = new ArrayList<>();
            for (FutureTask<Speed> run : runs) {
                speeds.add(run.get());
            }
            return speeds;
        }
    }

    private static Speed measure(Job job, int port) throws IOException, RunnerException {
        long bytes = ParseBenchmark.texts(job.input()).stream()
                .mapToLong(text -> text.getBytes(UTF_8).length)
                .sum();
        List<String> jvm = new ArrayList<>(List.of("-Xms1g", "-Xmx1g", "-XX:+UseG1GC", "-XX:+AlwaysPreTouch"));
        jvm.add("-D" + Turns.PORT + "=" + port);
        jvm.add("-D" + CPython.PROPERTY + "=" + System.getProperty(CPython.PROPERTY, ""));
        jvm.addAll(JavacParser.JVM_OPTIONS);
        // A parser of Java or Python has a hundred times the code for the JIT to get through.
        int warmUp = job.input().equals("java") || job.parser().startsWith("Python") ? 12 : 3;
        RunResult result = new Runner(new OptionsBuilder()
                        .include(ParseBenchmark.class.getName())
                        .param("parser", job.parser())
                        .param("input", job.input())
                        .threads(job.threads())
                        .forks(1)
                        .jvmArgs(jvm.toArray(String[]::new))
                        .warmupIterations(warmUp)
                        .warmupTime(TimeValue.seconds(1))
                        .measurementIterations(Integer.getInteger("ichor.iterations"))
                        .measurementTime(TimeValue.milliseconds(100))
                        .addProfiler(GCProfiler.class)
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .runSingle();
        return new Speed(
                result.getPrimaryResult().getScore() * bytes / 1e6,
                result.getSecondaryResults().get("gc.alloc.rate.norm").getScore() / bytes);
    }

    static Speed geometricMean(List<Speed> speeds) {
        return new Speed(geometricMean(speeds, Speed::megabytes), geometricMean(speeds, Speed::allocation));
    }

    private static double geometricMean(List<Speed> speeds, ToDoubleFunction<Speed> figure) {
        return Math.exp(
                speeds.stream().mapToDouble(figure).map(Math::log).average().orElseThrow());
    }
}
