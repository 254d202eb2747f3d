package dev.ichor.it.hooks;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.ichor.it.Twins;
import dev.ichor.it.prolog.Operators;
import dev.ichor.it.prolog.Prolog;
import dev.ichor.it.prolog.PrologParser;
import dev.ichor.it.shell.Shell;
import dev.ichor.it.shell.ShellParser;
import dev.ichor.it.slash.Slash;
import dev.ichor.it.slash.SlashParser;
import dev.ichor.it.template.Template;
import dev.ichor.it.template.TemplateParser;
import dev.ichor.processor.Interpreter;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.Tree;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Feeds grammars with hooks random runs of their own pieces, of which most are not sentences. */
class RandomPiecesTest {
    private static final int INPUTS = Integer.getInteger("ichor.inputs", 60);

    static Stream<Arguments> grammars() {
        Operators operators = new Operators();
        Parser prolog = Interpreter.builder().context(operators).load(Twins.grammar(Prolog.class));
        Scripted.Script chain = Scripted.Call::chain;
        Scanned.Script scans = new Scanned.Script();
        return Stream.of(
                arguments("a;f(;);(;[;];|;,; - ; = ; :- ;1;X;. ;`", new Twins(new PrologParser(operators), prolog)),
                arguments("a;f(;);+;\";\"${;};}\"; ;\"b\";😀", Twins.of(Template.class, new TemplateParser())),
                arguments(
                        "a;f(;);+;\";\"${;};}\"; ;\"b\";😀", Twins.of(Interpolation.class, new InterpolationParser())),
                arguments("a; ;<<;<<a\n;\n;\na\n;|;';\r\n;<", Twins.of(Shell.class, new ShellParser())),
                arguments("a;/;/;+;(;); ;\\;*", Twins.of(Slash.class, new SlashParser())),
                arguments("a;+;*;(;);[;1;];-;<;>;$", Parsers.twins(new ScriptedParser(chain), Scripted.TEXT, chain)),
                arguments("a;.;1;2H;1-2;-; ", Parsers.twins(new ScannedParser(scans), Scanned.TEXT, scans)),
                arguments("let ;a ;b ;#a;#;!; ", Parsers.twins(new NamesParser(Set.of("a")), Names.TEXT, Set.of("a"))));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("grammars")
    void recoveryIsLosslessAndStartsWithTheErrorOfParse(String pieces, Twins twins) {
        List<String> choices = List.of(pieces.split(";"));
        Random random = new Random(1);
        for (int i = 0; i < INPUTS; i++) {
            String text = random.ints(random.nextInt(14), 0, choices.size())
                    .mapToObj(choices::get)
                    .collect(joining());
            String outcome = twins.outcome(text);
            for (Parser parser : Parsers.both(twins)) {
                Tree tree = parser.recover(text);
                String dump = tree.toString();
                assertThat(tree.errors().isEmpty() ? dump : tree.errors().get(0).toString())
                        .as("%s", text)
                        .startsWith(outcome);
                assertThat(spelled(tree)).isEqualTo(text);
            }
        }
    }

    private static String spelled(Tree tree) {
        Stream<Token> tokens = tree.tokens().stream()
                .flatMap(token -> Stream.concat(token.leadingTrivia().stream(), Stream.of(token)));
        return Stream.concat(tokens, tree.tokens().trailingTrivia().stream()).collect(joining());
    }
}
