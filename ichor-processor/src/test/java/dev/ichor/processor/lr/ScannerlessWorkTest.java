package dev.ichor.processor.lr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ichor.processor.Interpreter;
import dev.ichor.runtime.Limits;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Source;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The work of {@code glr} on grammars of characters, whose blanks can mostly be read in many ways. */
class ScannerlessWorkTest {
    /** Each mark takes the blanks on both its sides, so those between two marks may be split anywhere. */
    private static final Parser LISTS = Interpreter.load(Source.of("lists.abnf", """
            document = gap item gap
            item     = list / word
            list     = open [ item *( comma item ) ] close
            open     = gap "(" gap
            close    = gap ")" gap
            comma    = gap "," gap
            word     = 1*ALPHA
            gap      = *( SP / LF )
            """));

    private static final String SERVER = """
            # The settings of server number N
            [servers.nodeN]
            name = "server number N in the west"
            port = N
            ratio = 0.75
            enabled = true  # for now
            started = 2024-05-27T07:32:00Z
            tags = ["alpha", "beta", 'gamma']
            owner = { first = "Ann", age = 41 }
            limits.memory = 1_024

            """;

    /**
     * A text of any length.
     *
     * @param middle what is repeated, with a rising number for each N
     * @param steps what a character may cost
     */
    record Texture(String name, String start, String middle, String end, int steps) {
        String text(int length) {
            StringBuilder text = new StringBuilder(start);
            for (int i = 1; text.length() < length; i++) {
                text.append(middle.replace("N", Integer.toString(i)));
            }
            return text.append(end).toString();
        }

        void assertLinear(Parser parser, int length) {
            String text = text(length);
            assertThat(within((long) steps * text.length(), parser).matches(text))
                    .isTrue();
            ParseError error = catchThrowableOfType(
                            ParseException.class,
                            () -> within((steps + 70L) * text.length(), parser).parse(text + "\0"))
                    .error();
            assertThat(error.kind()).as(error.message()).isEqualTo(ParseError.Kind.SYNTAX);
            assertThat(error.span().start()).isEqualTo(text.length());
        }

        @Override
        public String toString() {
            return name;
        }
    }

    private static Parser within(long steps, Parser parser) {
        return parser.withLimits(Limits.defaults().withMaxWork(steps));
    }

    static Stream<Texture> lists() {
        String line = "\n" + " ".repeat(40);
        return Stream.of(
                new Texture("indented", "(a", "," + line + "(" + line + "(b)" + line + ")", "\n)", 5),
                new Texture("after an early tie", " ( (a", ", (b) ", ") ) ", 5),
                new Texture("blanks between openers", "(", " ", "(a))", 100),
                new Texture("blanks between closers", "((a)", " ", ")", 100));
    }

    @ParameterizedTest
    @MethodSource
    void lists(Texture texture) {
        texture.assertLinear(LISTS, 50_000);
    }

    @Test
    void theFirstLoopGetsAllTheBlanks() {
        for (int length : List.of(1, 63, 64, 65, 127, 128, 129, 5_000)) {
            String blanks = " ".repeat(length);
            Stream<Node> gaps = LISTS.parse(String.join(blanks, "", "(", "(", ")", ",", "(", ")", ")", ""))
                    .nodes()
                    .filter(node -> node.rule().equals("gap"));
            assertThat(gaps.map(gap -> gap.text().length()))
                    .containsExactlyElementsOf(Stream.iterate(length, last -> length - last)
                            .limit(16)
                            .toList());
        }
    }

    static Stream<Texture> toml() {
        return Stream.of(
                new Texture("tables", "", SERVER, "", 3),
                new Texture("indented tables", "", "  [a.bN]\r\n    key = 1\r\n    other   = \"x\"\r\n", "", 3),
                new Texture("numbers", "a = [0", ", N", " ".repeat(1_000) + "]", 30),
                new Texture("blanks", "a = [1, 2", " ", "]", 80),
                new Texture("array of lines", "a = [\n", "    \"item N\", # the item\n", "]", 20),
                new Texture("array of comments", "a = [\n  1,\n", "  # \"item N\", gone\n", "]", 20),
                new Texture("inline table", "a = { k = 1", ", kN = [1, 2]", " }", 20),
                new Texture("string", "a = \"", "some words ", "\"", 3),
                new Texture("string of lines", "a = \"\"\"\n", "some \"words\" \\\n    and more\n", "\"\"\"", 30),
                new Texture("literal lines", "a = '''\n", "some 'words'\n    and more\n", "'''", 5),
                new Texture("comment", "a = 1 #", " some words", "", 3),
                new Texture("blank lines", "", "\n  \n", "", 3));
    }

    private static Parser tomlParser() throws IOException {
        String suites = System.getProperty("ichor.suites", "");
        assumeTrue(!suites.isEmpty(), "the system property ichor.suites is not set");
        return Interpreter.load(Source.read(Path.of(suites, "toml", "toml.abnf")));
    }

    @Test
    void tomlOfEveryTextureTakesLinearWork() throws IOException {
        Parser parser = tomlParser();
        assertThat(toml()).allSatisfy(texture -> texture.assertLinear(parser, 100_000));
    }

    /** It also prints the speed, from the least processor time of a few parses. Nothing is asserted of that. */
    @Tag("slow")
    @Test
    void megabytesOfTomlFitTheDefaultLimits() throws IOException {
        Parser parser = tomlParser();
        List<Texture> textures = toml().toList();
        textures.forEach(texture -> parseAndReport(parser, texture, 1_000_000));
        parseAndReport(parser, textures.get(0), 100_000);
        parseAndReport(parser, textures.get(0), 10_000_000);
    }

    private static void parseAndReport(Parser parser, Texture texture, int length) {
        String text = texture.text(length);
        long least = Long.MAX_VALUE;
        for (int i = 0; i < 5; i++) {
            long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
            int end = parser.parse(text).root().to();
            least = Math.min(least, ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start);
            assertThat(end).isEqualTo(text.length());
        }
        System.out.printf(
                Locale.ROOT, "%-20s %5.1f MB %6.1f MB/s%n", texture, length / 1e6, text.length() * 1e3 / least);
    }
}
