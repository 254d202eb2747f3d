package dev.ichor.processor.release;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.processor.testing.Streams;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Tree;
import dev.ichor.runtime.spi.AbstractParser;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Nothing here can be refreshed: a failure means that the change must keep the old way working. */
class ReleasesTest {
    static List<String> versions() throws IOException {
        return Release.versions();
    }

    @Test
    void thisVersionIsFrozen() throws IOException {
        assertThat(versions()).as("see docs/build.md").contains(AbstractParser.VERSION);
    }

    @ParameterizedTest
    @MethodSource("versions")
    void itsApiIsKept(String version) throws Exception {
        Api api = Api.current();
        assertThat(Release.api(version))
                .filteredOn(line -> api.keeping(line).isEmpty())
                .as("removed or changed since %s", version)
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("versions")
    void itsSubclassesNeedNoNewMethod(String version) throws Exception {
        Set<String> released = facts(Release.api(version));
        assertThat(Api.current().declared())
                .filteredOn(entry -> entry.member().isPresent()
                        && entry.line().restrictions().contains("abstract")
                        && !entry.line().what().contains(" default ")
                        && released.stream()
                                .anyMatch(fact -> fact.startsWith(entry.type().getName() + ":"))
                        && !released.contains(entry.line().what()))
                .map(Api.Entry::line)
                .as("abstract, and new in a type of %s", version)
                .isEmpty();
    }

    /**
     * The release that brought a member vouches for it. An override is reached through what it overrides. A constant
     * leaves no trace in its users, so the listing holds its value.
     */
    @ParameterizedTest
    @MethodSource("versions")
    void itsParsersRunAndUseEveryMemberOfItsSpi(String version) throws Exception {
        Release release = Release.read(version);
        Api api = Api.current();
        Set<String> older = factsOf(versions().subList(0, versions().indexOf(version)));
        List<Member> spi = release.api().stream()
                .filter(line -> !older.contains(Api.Line.parse(line).what()))
                .flatMap(line -> api.keeping(line).stream())
                .filter(Api.Entry::isSpi)
                .flatMap(entry -> entry.member().stream())
                .filter(member -> !(member instanceof Field field && Api.isConstant(field)))
                .filter(member -> !(member instanceof Method method && overrides(method)))
                .toList();
        WatchingLoader loader = new WatchingLoader(
                release.classes(), spi.stream().map(WatchingLoader::nameOf).collect(toSet()));

        SoftAssertions softly = new SoftAssertions();
        for (Run run : release.runs()) {
            String output = WatchingLoader.repeat(run, loader).output();
            if (!output.equals(run.output())) {
                softly.assertThat(output).as(run.title()).isEqualTo(run.output());
            }
        }
        softly.assertAll();

        List<Member> unused = new ArrayList<>();
        for (Member member : spi) {
            if (!loader.hasUsed(member)) {
                unused.add(member);
            }
        }
        assertThat(spi).anyMatch(member -> Modifier.isProtected(member.getModifiers()));
        assertThat(unused).as("not used by the classes of %s", version).isEmpty();
    }

    private static boolean overrides(Method method) {
        for (Class<?> type = method.getDeclaringClass().getSuperclass(); type != null; type = type.getSuperclass()) {
            if (Arrays.stream(type.getDeclaredMethods())
                    .anyMatch(other -> other.getName().equals(method.getName())
                            && Arrays.equals(other.getParameterTypes(), method.getParameterTypes()))) {
                return true;
            }
        }
        return false;
    }

    /** Its lexers do not tell when they have looked at the end of the text. */
    @Test
    void parsersOfFormat1ReadStreams() throws Exception {
        Release release = Release.read("0.1.0");
        ClassLoader loader = new WatchingLoader(release.classes(), Set.of());
        int streams = 0;
        for (Run run : release.runs()) {
            if (run.main().equals("replay.Replay")) {
                Parser parser = (Parser) loader.loadClass(run.arguments().get(0))
                        .getConstructor()
                        .newInstance();
                for (String input : run.arguments().subList(1, run.arguments().size())) {
                    streams += readsAsAStream(parser, input) ? 1 : 0;
                }
            }
        }
        assertThat(streams).isGreaterThan(200);
    }

    private static boolean readsAsAStream(Parser parser, String input) {
        if (!parser.matches(input) || parser.parse(input).tokens().isEmpty()) {
            return false;
        }
        try (Stream<Tree> trees = parser.parseStream(Streams.inPieces(input, () -> 1))) {
            assertThat(trees.map(Tree::toString))
                    .containsExactly(parser.parse(input).toString());
            return true;
        } catch (UnsupportedOperationException hasTokenHooks) {
            return false;
        }
    }

    @Test
    void aRemovalARestrictionAndAnotherValueAreNoticed() throws Exception {
        Api api = Api.current();
        String lexer = "dev.ichor.runtime.spi.Lexer: ";
        assertThat(api.keeping(lexer + "static int NO_MATCH = -1 // protected final"))
                .isPresent();
        assertThat(api.keeping(lexer + "static int NO_MATCH = -2 // protected final"))
                .isEmpty();
        assertThat(api.keeping(lexer + "int lex(int, int) // protected")).isEmpty();
        assertThat(api.keeping(lexer + "int lex(long) // protected abstract")).isEmpty();
    }

    /** Keeps anything from becoming public by accident. */
    @Test
    @Tag("slow")
    void whatUsersHaveGainedIsInTheManual() throws Exception {
        Set<String> released = factsOf(versions().subList(0, 1));
        StringBuilder manual = new StringBuilder();
        try (Stream<Path> pages = Files.list(Path.of("../docs"))) {
            for (Path page :
                    pages.filter(path -> path.toString().endsWith(".md")).toList()) {
                manual.append(Files.readString(page));
            }
        }
        assertThat(Api.current().declared())
                .filteredOn(entry ->
                        !entry.isSpi() && !released.contains(entry.line().what()))
                .map(entry -> entry.member()
                        .map(member -> member.getName().replaceAll(".*[.$]", ""))
                        .orElse(entry.type().getSimpleName()))
                .allMatch(
                        name -> Pattern.compile("\\b" + name + "\\b")
                                .matcher(manual)
                                .find(),
                        "named in docs");
    }

    private static Set<String> factsOf(List<String> versions) throws IOException {
        List<String> listings = new ArrayList<>();
        for (String version : versions) {
            listings.addAll(Release.api(version));
        }
        return facts(listings);
    }

    private static Set<String> facts(List<String> listing) {
        return listing.stream().map(line -> Api.Line.parse(line).what()).collect(toSet());
    }
}
