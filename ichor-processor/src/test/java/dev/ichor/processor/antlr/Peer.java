package dev.ichor.processor.antlr;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.antlr.runtime.RecognitionException;
import org.antlr.v4.runtime.BaseErrorListener;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.Lexer;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserInterpreter;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Recognizer;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.ATNConfig;
import org.antlr.v4.runtime.atn.ATNConfigSet;
import org.antlr.v4.runtime.atn.ParserATNSimulator;
import org.antlr.v4.runtime.atn.PredictionContextCache;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.atn.RuleTransition;
import org.antlr.v4.runtime.dfa.DFA;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.antlr.v4.tool.Grammar;
import org.antlr.v4.tool.LexerGrammar;

/** ANTLR's own interpreter for a grammar. It takes every predicate as true. */
final class Peer {
    /** The shape is that of {@link Suite#shape}. Input that is left over counts as an error. */
    record Outcome(String shape, int errors) {}

    private static final Pattern VOCABULARY = Pattern.compile("\\btokenVocab\\s*=\\s*'?(\\w+)");

    private final Grammar grammar;
    private final Lexer lexer;
    private final ParserInterpreter parser;
    private final int root;
    private int errors;
    private boolean ambiguous;
    private long stepsLeft = Long.MAX_VALUE;

    private Peer(Grammar grammar, Grammar tokens, String root) {
        this.grammar = grammar;
        this.root = grammar.getRule(root).index;
        lexer = tokens.createLexerInterpreter(CharStreams.fromString(""));
        parser = grammar.createParserInterpreter(new CommonTokenStream(lexer));
        ParserATNSimulator plain = parser.getInterpreter();
        parser.setInterpreter(
                new ParserATNSimulator(parser, plain.atn, plain.decisionToDFA, new PredictionContextCache()) {
                    @Override
                    protected ATNConfig ruleTransition(ATNConfig config, RuleTransition transition) {
                        if (--stepsLeft < 0) {
                            throw new CancellationException();
                        }
                        return super.ruleTransition(config, transition);
                    }
                });
        count(lexer);
        count(parser);
    }

    /** For the text of a combined grammar. Nothing if ANTLR refuses it. */
    static Optional<Peer> of(String text, String root) throws RecognitionException {
        ToolErrors errors = new ToolErrors();
        Grammar grammar = new Grammar(text, errors);
        return errors.any ? Optional.empty() : Optional.of(new Peer(grammar, grammar, root));
    }

    static Peer read(Path file, String root) throws RecognitionException {
        String text = Suite.read(file);
        Matcher vocabulary = VOCABULARY.matcher(text);
        Path lexerFile = vocabulary.find() ? file.resolveSibling(vocabulary.group(1) + ".g4") : null;
        Grammar tokens = lexerFile == null ? null : new LexerGrammar(lexerFile.toString(), Suite.read(lexerFile), null);
        Grammar grammar = new Grammar(file.toString(), text, tokens, null) {
            @Override
            public void importTokensFromTokensFile() {
                // They come from the lexer grammar itself.
            }
        };
        assertThat(grammar.tool.getNumErrors()).isZero();
        return new Peer(grammar, tokens == null ? grammar : tokens, root);
    }

    private void count(Recognizer<?, ?> recognizer) {
        recognizer.removeErrorListeners();
        recognizer.addErrorListener(new BaseErrorListener() {
            @Override
            public void syntaxError(
                    Recognizer<?, ?> from,
                    Object token,
                    int line,
                    int column,
                    String message,
                    org.antlr.v4.runtime.RecognitionException cause) {
                errors++;
            }

            @Override
            public void reportAmbiguity(
                    Parser from,
                    DFA dfa,
                    int start,
                    int stop,
                    boolean exact,
                    BitSet alternatives,
                    ATNConfigSet configs) {
                ambiguous = true;
            }
        });
    }

    /** Nothing if prediction enters rules more often than this. On an ambiguous grammar it can take exponential time. */
    Optional<Outcome> parseWithin(long steps, String text) {
        stepsLeft = steps;
        try {
            return Optional.of(parse(text));
        } catch (CancellationException tooSlow) {
            return Optional.empty();
        } finally {
            stepsLeft = Long.MAX_VALUE;
        }
    }

    boolean isAmbiguous(String text) {
        ambiguous = false;
        parser.getInterpreter().setPredictionMode(PredictionMode.LL_EXACT_AMBIG_DETECTION);
        parse(text);
        parser.getInterpreter().setPredictionMode(PredictionMode.LL);
        return ambiguous;
    }

    Outcome parse(String text) {
        errors = 0;
        lexer.setInputStream(CharStreams.fromString(text));
        CommonTokenStream tokens = new CommonTokenStream(lexer);
        parser.setInputStream(tokens);
        ParserRuleContext tree = parser.parse(root);
        if (errors > 0 || tokens.LA(1) != Token.EOF) {
            return new Outcome("", Math.max(1, errors));
        }
        Map<Token, Integer> indexes = new HashMap<>();
        for (Token token : tokens.getTokens()) {
            if (token.getChannel() == Token.DEFAULT_CHANNEL && token.getType() != Token.EOF) {
                indexes.put(token, indexes.size());
            }
        }
        StringBuilder shape = new StringBuilder();
        append(tree, indexes, shape);
        return new Outcome(shape.toString(), 0);
    }

    private void append(ParserRuleContext node, Map<Token, Integer> indexes, StringBuilder shape) {
        shape.append('(').append(grammar.getRule(node.getRuleIndex()).name);
        for (int i = 0; i < node.getChildCount(); i++) {
            ParseTree child = node.getChild(i);
            if (child instanceof ParserRuleContext inner) {
                append(inner, indexes, shape.append(' '));
            } else if (child instanceof TerminalNode leaf && indexes.containsKey(leaf.getSymbol())) {
                shape.append(' ').append(indexes.get(leaf.getSymbol()));
            }
        }
        shape.append(')');
    }
}
