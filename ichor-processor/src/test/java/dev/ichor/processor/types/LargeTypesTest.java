package dev.ichor.processor.types;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.processor.testing.ClassFiles;
import dev.ichor.processor.testing.GeneratedParser;
import dev.ichor.processor.testing.Javac;
import dev.ichor.runtime.Parser;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Grammars near the limits of a class file: each compiles to methods that the JIT takes, and runs on a small stack. */
@Tag("slow")
class LargeTypesTest {
    @Test
    void aFormWithManyCaptures() throws Exception {
        Parser parser = compile("""
        r := %s | '!' (%s)* '.' #loose | '?' (%s) #some
        """.formatted(
                        each(250, " ", i -> "a" + i + ":DIGIT"),
                        each(200, " | ", i -> "'k" + i + "' b" + i + ":DIGIT"),
                        each(40, " ", i -> "('k" + i + "' c" + i + ":DIGIT)*")));
        assertThat(run(parser, "1".repeat(249) + "2"))
                .startsWith("ROther[a0=1, ")
                .endsWith("a248=1, a249=2]");
        assertThat(run(parser, "! k199 1 k0 2 k199 3 ."))
                .startsWith("Loose[b0=[2], b1=[], ")
                .endsWith("b199=[1, 3]]");
        assertThat(run(parser, "? k39 1 k39 2")).endsWith("c38=[], c39=[1, 2]]");
    }

    @Test
    void aChainOfInterfacesIsBrokenByWrappers() throws Exception {
        Parser parser = compile(
                each(70, "\n", i -> "r" + i + " := r" + (i + 1) + " | 'k" + i + "' #k" + i) + "\nr70 := '!' #end");
        // Loading the longest chain needs a stack of the usual size.
        assertThat(GeneratedParser.run(parser, "k1")).hasToString("K1[]");
        assertThat(GeneratedParser.run(parser, "!")).hasToString("R6R7[r7=R38R39[r39=End[]]]");
    }

    @Test
    void tooManyParameters() {
        String grammar = "r := " + each(128, " ", i -> "a" + i + ":DIGIT");
        assertThat(Javac.compile(files(grammar, "double digitToken();"), "-proc:only")
                        .report())
                .contains("[too-large] the action of the rule \"r\" would have 256 parameters");
    }

    @Test
    void tooManyActions() {
        assertThat(Javac.compile(files("r := " + each(7_500, " | ", i -> "'k" + i + "' #k" + i), ""), "-proc:only")
                        .report())
                .contains("[too-large]", "7500 actions are more than one Java class can hold");
    }

    @Test
    void aThousandLabels() throws Exception {
        Parser parser = compile("r := " + each(1_000, " | ", i -> "'k" + i + "' x" + i + ":DIGIT r? #k" + i));
        assertThat(run(parser, "k999 1 k500 2 k0 3"))
                .isEqualTo("K999[x999=1, r=Optional[K500[x500=2, r=Optional[K0[x0=3, r=Optional.empty]]]]]");
    }

    @Test
    void tenThousandAlternatives() throws Exception {
        Parser parser = compile("r := " + each(10_000, " | ", i -> "'k" + i + "'" + (i % 2 == 0 ? "" : " DIGIT")));
        assertThat(run(parser, "k9998")).isEqualTo("RText[text=k9998]");
        assertThat(run(parser, "k9999 1")).isEqualTo("RDigit[digit=1]");
    }

    @Test
    void twoThousandRules() throws Exception {
        Parser parser = compile(
                each(1_999, "\n", i -> "r" + i + " := 'k" + i + "' r" + (i + 1) + " | DIGIT") + "\nr1999 := '!' #end");
        assertThat(run(parser, each(1_999, " ", i -> "k" + i) + " !")).contains("End[]");
        assertThat(run(parser, "k0 k1 7")).contains("R2Digit[digit=7]");
    }

    private static String each(int count, String separator, IntFunction<String> item) {
        return IntStream.range(0, count).mapToObj(item).collect(joining(separator));
    }

    private static Map<String, String> files(String grammar, String methods) {
        return Map.of("big/g.aether", grammar, "big/G.java", """
        package big;

        @SuppressWarnings("ichor")
        @dev.ichor.annotations.Grammar(file = "g.aether")
        public interface G { %s }
        """.formatted(methods));
    }

    private static Parser compile(String grammar) throws ReflectiveOperationException {
        Javac javac = Javac.compile(files(grammar, ""), "-Xlint:all", "-Werror", "-g");
        ClassLoader loader = javac.loader();
        javac.classes()
                .forEach((name, bytes) -> assertThat(ClassFiles.largestMethod(bytes))
                        .as(name)
                        .isLessThanOrEqualTo(ClassFiles.LARGEST_COMPILED));
        return loader.loadClass("big.GParser")
                .asSubclass(Parser.class)
                .getConstructor()
                .newInstance();
    }

    private static String run(Parser parser, String text) throws Exception {
        FutureTask<String> task =
                new FutureTask<>(() -> GeneratedParser.run(parser, text).toString());
        new Thread(null, task, "small stack", 256 * 1024).start();
        return task.get();
    }
}
