package dev.ichor.processor.check.tokens;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Mode;
import dev.ichor.processor.grammar.Pattern;
import dev.ichor.processor.grammar.TokenDef;
import java.util.List;
import java.util.stream.Stream;

/** A skipped run of white space takes the line end after a blank with it, so that {@code @lines} never sees that one. */
public final class SwallowedLineEnds {
    private SwallowedLineEnds() {}

    public static void check(Grammar grammar, Faults faults) {
        grammar.lexicon().modes().lines().ifPresent(lines -> {
            TokenDef end = grammar.token(lines.end());
            if (end.body().filter(body -> namesLineFeed(grammar, body)).isEmpty()) {
                return;
            }
            grammar.lexicon().modes().all().stream()
                    .filter(mode -> mode.candidates().contains(end.id())
                            && !mode.entry(end.id()).skipped())
                    .flatMap(mode -> skipped(grammar, mode).stream())
                    .distinct()
                    .filter(token -> token.body()
                            .filter(body -> isRunOfSpace(grammar, body))
                            .isPresent())
                    .forEach(token -> faults.add(
                            Code.GREEDY_LOOP,
                            token.place(),
                            token.name() + " also skips a line end that follows a blank, so that one is no "
                                    + end.name() + "; let it match only spaces and tabs, as in [ \\t]+"));
        });
    }

    private static List<TokenDef> skipped(Grammar grammar, Mode mode) {
        return mode.candidates().stream()
                .map(grammar::token)
                .filter(token -> token.skipped() || mode.entry(token.id()).skipped())
                .toList();
    }

    private static boolean namesLineFeed(Grammar grammar, Pattern body) {
        return takes(grammar, body, '\n') || body.parts().stream().anyMatch(part -> namesLineFeed(grammar, part));
    }

    private static boolean isRunOfSpace(Grammar grammar, Pattern body) {
        return withoutLongest(body) instanceof Pattern.Repeat loop
                && loop.count().isLoop()
                && takes(grammar, loop.body(), ' ')
                && takes(grammar, loop.body(), '\n');
    }

    /** Whether a pattern, or the token that it names, plainly has this character as one of its options. */
    private static boolean takes(Grammar grammar, Pattern pattern, char c) {
        return options(pattern).stream()
                .flatMap(option -> option instanceof Pattern.Reference reference
                        ? grammar.token(reference.token()).body().stream().flatMap(body -> options(body).stream())
                        : Stream.of(option))
                .anyMatch(option -> isClassWith(option, c) || isLiteral(option, c));
    }

    private static boolean isClassWith(Pattern pattern, char c) {
        return pattern instanceof Pattern.Chars chars && chars.set().contains(c);
    }

    private static boolean isLiteral(Pattern pattern, char c) {
        return pattern instanceof Pattern.Literal literal && literal.text().equals(String.valueOf(c));
    }

    private static Pattern withoutLongest(Pattern body) {
        return body instanceof Pattern.Longest longest ? longest.body() : body;
    }

    private static List<Pattern> options(Pattern pattern) {
        return pattern instanceof Pattern.Choice choice ? choice.options() : List.of(pattern);
    }
}
