package dev.ichor.processor.antlr;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.antlr.runtime.RecognitionException;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.LexerInterpreter;
import org.antlr.v4.runtime.LexerNoViableAltException;
import org.antlr.v4.runtime.RuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.LexerATNSimulator;
import org.antlr.v4.tool.LexerGrammar;

/** ANTLR's own interpreter of a {@link RandomLexer}, bent to the ways in which Ichor is documented to differ. */
final class AntlrLexer {
    /** No text of the tests has this many tokens, so ANTLR is going in circles on an empty one. */
    private static final int MOST_MATCHES = 200;

    private final LexerInterpreter model;
    private final Map<Integer, String> predicates = new HashMap<>();

    private AntlrLexer(LexerGrammar grammar) {
        this.model = grammar.createLexerInterpreter(CharStreams.fromString(""));
        grammar.sempreds.forEach((predicate, index) -> predicates.put(index, predicate.getText()));
    }

    /** Nothing if ANTLR refuses the grammar. */
    static Optional<AntlrLexer> of(String text) throws RecognitionException {
        ToolErrors errors = new ToolErrors();
        LexerGrammar grammar = new LexerGrammar(text, errors);
        return errors.any ? Optional.empty() : Optional.of(new AntlrLexer(grammar));
    }

    /** The tokens that a parser sees as {@code kind:text}, or {@code error} and an offset. Nothing if ANTLR hangs or throws. */
    Optional<List<String>> tokens(String input) {
        Run run = new Run(input);
        List<String> tokens = new ArrayList<>();
        try {
            for (Token token = run.nextToken(); ; token = run.nextToken()) {
                int start = run.offset(token.getStartIndex());
                String text = input.substring(start, run.offset(token.getStopIndex() + 1));
                if (token.getType() == Token.EOF) {
                    return Optional.of(text.isEmpty() ? tokens : List.of("error " + start));
                } else if (token.getChannel() == Token.DEFAULT_CHANNEL) {
                    tokens.add(model.getVocabulary().getSymbolicName(token.getType()) + ":" + text);
                }
            }
        } catch (IllegalStateException predicateAfterEof) {
            assertThat(predicateAfterEof).hasMessage("cannot consume EOF");
            return Optional.empty();
        } catch (Stop stop) {
            return stop.offset < 0 ? Optional.empty() : Optional.of(List.of("error " + stop.offset));
        }
    }

    private static final class Stop extends RuntimeException {
        private static final long serialVersionUID = 1;

        final int offset;

        Stop(int offset) {
            this.offset = offset;
        }
    }

    private final class Run extends LexerInterpreter {
        private final String input;
        private int matches;
        private int matchStart;

        Run(String input) {
            super(
                    "L",
                    model.getVocabulary(),
                    List.of(model.getRuleNames()),
                    List.of(model.getChannelNames()),
                    List.of(model.getModeNames()),
                    model.getATN(),
                    CharStreams.fromString(input));
            this.input = input;
            setInterpreter(new LexerATNSimulator(this, atn, _decisionToDFA, _sharedContextCache) {
                @Override
                public int match(CharStream stream, int mode) {
                    matchStart = stream.index();
                    String before = modes();
                    int type = super.match(stream, mode);
                    boolean idle = type != Token.EOF && stream.index() == matchStart && modes().equals(before);
                    if (++matches > MOST_MATCHES || (idle && (_type == MORE || _tokenStartCharIndex == matchStart))) {
                        throw new Stop(-1);
                    }
                    return type;
                }
            });
        }

        String modes() {
            return _modeStack + " " + _mode;
        }

        int offset(int codePoints) {
            return input.offsetByCodePoints(0, codePoints);
        }

        @Override
        public boolean sempred(RuleContext context, int rule, int index) {
            int offset = offset(_input.index());
            return switch (predicates.getOrDefault(index, "")) {
                case "{even()}?" -> LexerPredicates.even(input, offset(matchStart), offset);
                case "{!even()}?" -> !LexerPredicates.even(input, offset(matchStart), offset);
                default -> LexerPredicates.brief(input, offset(matchStart), offset);
            };
        }

        @Override
        public int popMode() {
            return _modeStack.isEmpty() ? _mode : super.popMode();
        }

        @Override
        public void notifyListeners(LexerNoViableAltException e) {
            throw new Stop(offset(_tokenStartCharIndex));
        }
    }
}
