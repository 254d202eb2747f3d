package dev.ichor.processor.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.runtime.Match;
import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.Tree;
import dev.ichor.runtime.spi.PegParser;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.stream.Stream;

/** Holds {@code parseStream} and {@code runStream} to their promises, for any parser and any input. */
public final class Streams {
    private Streams() {}

    /** Checks an input, and the same twice over. */
    public static void check(Parser parser, String input) {
        for (String text : List.of(input, input + "\n" + input)) {
            List<String> whole = observe(parser.parseStream(new StringReader(text)), Streams::describe);
            for (Reader reader : cuts(text)) {
                assertThat(observe(parser.parseStream(reader), Streams::describe))
                        .as("the stream of %s in pieces", text)
                        .isEqualTo(whole);
            }
            checkTokens(parser, text);
            checkTrees(parser, text);
        }
    }

    /** Checks that the values of a generated parser's stream are those of its trees. */
    public static void checkValues(Parser generated, String input) {
        String text = input + "\n" + input;
        List<String> expected = observe(
                generated.parseStream(new StringReader(text)),
                tree -> String.valueOf(GeneratedParser.evaluate(generated, tree)));
        List<Reader> readers = new ArrayList<>(cuts(text));
        readers.add(new StringReader(text));
        for (Reader reader : readers) {
            assertThat(observe(GeneratedParser.runStream(generated, reader), String::valueOf))
                    .as("runStream(%s)", text)
                    .isEqualTo(expected);
        }
    }

    private static List<Reader> cuts(String text) {
        Random random = new Random(text.hashCode());
        int least = 1 + text.length() / 200;
        return List.of(inPieces(text, () -> least), inPieces(text, () -> least + random.nextInt(7)));
    }

    /** A reader that never has anything ready, and gives so many characters in each call. */
    public static Reader inPieces(String text, IntSupplier sizes) {
        return new StringReader(text) {
            @Override
            public int read(char[] buffer, int offset, int length) throws IOException {
                return super.read(buffer, offset, Math.min(length, sizes.getAsInt()));
            }

            @Override
            public boolean ready() {
                return false;
            }
        };
    }

    /** The tokens of the matches are the first of the whole text, at the same lines and columns. */
    private static void checkTokens(Parser parser, String text) {
        List<String> streamed = new ArrayList<>();
        observe(parser.parseStream(new StringReader(text)), tree -> {
            tree.tokens().forEach(token -> streamed.add(describe(token)));
            return "";
        });
        try {
            List<String> all =
                    parser.tokenize(text).stream().map(Streams::describe).toList();
            assertThat(all.stream().limit(streamed.size()))
                    .as("the tokens of %s", text)
                    .isEqualTo(streamed);
        } catch (ParseException e) {
            assertThat(observe(parser.parseStream(new StringReader(text)), tree -> ""))
                    .as("the stream of %s, which does not lex", text)
                    .anyMatch(each -> each.startsWith("error"));
        }
    }

    /** On {@code peg} the trees are those of a sequence. Elsewhere, a whole sentence is one match. */
    private static void checkTrees(Parser parser, String text) {
        List<String> streamed = new ArrayList<>();
        List<String> expected = new ArrayList<>();
        try {
            parser.parseStream(new StringReader(text)).forEach(tree -> streamed.add(tree.toString()));
        } catch (ParseException e) {
            streamed.add(Outcomes.of(e.error()));
        }
        if (parser instanceof PegParser) {
            try {
                parser.parseSequence(text, tree -> expected.add(tree.toString()));
            } catch (ParseException e) {
                expected.add(Outcomes.of(e.error()));
            }
            assertThat(streamed).as("the stream of %s", text).isEqualTo(expected);
        } else if (parser.matches(text) && !parser.tokenize(text).isEmpty()) {
            assertThat(streamed)
                    .as("the stream of %s", text)
                    .containsExactly(parser.parse(text).toString());
        }
    }

    private static <T> List<String> observe(Stream<T> stream, Function<T, String> description) {
        List<String> seen = new ArrayList<>();
        try (stream) {
            stream.forEach(each -> seen.add(description.apply(each)));
        } catch (ParseException e) {
            ParseError error = e.error();
            seen.add(Outcomes.of(error) + " " + error.message());
        }
        return seen;
    }

    private static String describe(Tree tree) {
        return tree.root().span().source().text() + " => " + tree
                + tree.nodes().map(Streams::place).toList()
                + tree.tokens().stream().map(Streams::place).toList();
    }

    private static String place(Match match) {
        return match.span() + "@" + match.span().start() + "-" + match.span().end();
    }

    private static String describe(Token token) {
        // The trivia after the last token of a match, and so the place of an empty one, may belong to the next.
        return token.length() == 0
                ? token.kind()
                : token.kind() + " " + token.text() + " " + token.span()
                        + token.leadingTrivia().stream().map(Streams::describe).toList();
    }
}
