package dev.ichor.processor.differential;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.processor.testing.Outcomes;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Span;
import dev.ichor.runtime.Token;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * Compares the interpreter with a naive lexer, peg matcher and ordered search. Generated parsers find their errors with the interpreter's
 * machine, so only this can tell whether those are right. It takes the properties of {@link DifferentialTest}.
 */
class ReferenceTest {
    private static final int GRAMMARS = Integer.getInteger("ichor.grammars", 240);

    @Test
    void theInterpreterDoesWhatTheManualSays() {
        Tally tally = new Tally();
        IntStream.range(Tally.FIRST_SEED, Tally.FIRST_SEED + GRAMMARS)
                .forEach(seed -> tally.trial(seed).ifPresent(trial -> {
                    ReferenceLexer lexer = new ReferenceLexer(trial.written());
                    tally.check(trial, input -> compare(trial, lexer, input));
                }));
        tally.conclude();
    }

    private static void compare(Trial trial, ReferenceLexer lexer, String input) {
        compareTokens(trial.interpreter(), lexer.lex(input), input);
        Optional<String> outcome = switch (trial.grammar().engine()) {
            case PEG -> new ReferencePeg(trial.written(), lexer, input).outcome();
            case LL -> new ReferenceSearch(trial.written(), lexer, input).outcome();
            case AUTO, LR, GLR -> Optional.empty();
        };
        outcome.ifPresent(
                expected -> assertThat(Outcomes.of(trial.interpreter(), input)).isEqualTo(expected));
    }

    private static void compareTokens(Parser parser, List<ReferenceLexer.Lexeme> lexemes, String input) {
        ReferenceLexer.Lexeme last = lexemes.get(lexemes.size() - 1);
        try {
            List<Token> tokens = parser.tokenize(input);
            assertThat(last.kind()).isEqualTo(ReferenceLexer.END);
            assertThat(tokens.stream().map(ReferenceTest::describe))
                    .containsExactlyElementsOf(lexemes.subList(0, lexemes.size() - 1).stream()
                            .map(lexeme -> named(lexeme.kind()) + lexeme.start() + "-" + lexeme.end() + lexeme.trivia())
                            .toList());
        } catch (ParseException e) {
            assertThat(ReferenceLexer.INVALID + " at " + e.error().span().start())
                    .isEqualTo(last.kind() + " at " + last.start());
        }
    }

    private static String describe(Token token) {
        Span span = token.span();
        return named(token.kind()) + span.start() + "-" + span.end()
                + token.leadingTrivia().stream().map(Token::kind).toList();
    }

    /** The reference spells the kinds of literals in a way of its own. */
    private static String named(String kind) {
        return kind.startsWith("\"") ? "literal " : kind + " ";
    }
}
