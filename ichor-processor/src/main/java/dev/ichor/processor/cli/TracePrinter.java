package dev.ichor.processor.cli;

import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Source;
import dev.ichor.runtime.Span;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.spi.AbstractParser;
import dev.ichor.runtime.spi.Tracer;
import dev.ichor.runtime.text.Quoting;
import java.util.List;

/** Shows a parse step by step, in the user's own rules: on peg each rule that is tried, on ll each rule of the parse that wins, on lr and glr each reduction. */
final class TracePrinter implements Tracer {
    private static final int PLACE_WIDTH = 7;
    private static final int LONGEST_TEXT = 40;
    private static final int NO_RULE = -1;

    private final Grammar grammar;
    private final Source source;
    private final List<Token> tokens;
    private final Terminal terminal;
    private final Span end;
    private int depth;

    // A rule whose line is held back: if it ends before anything else happens, one line tells both.
    private int entered = NO_RULE;
    private int enteredAt;

    private TracePrinter(Grammar grammar, Source source, List<Token> tokens, Span end, Terminal terminal) {
        this.grammar = grammar;
        this.source = source;
        this.tokens = tokens;
        this.end = end;
        this.terminal = terminal;
    }

    static void print(Parser parser, Grammar grammar, Source source, Terminal terminal) {
        ReadableTokens readable = ReadableTokens.of(parser, source);
        Span end = new Place(source, readable.end()).span();
        ((AbstractParser) parser).trace(source, new TracePrinter(grammar, source, readable.tokens(), end, terminal));
    }

    @Override
    public void enter(int rule, int token) {
        showEntered();
        entered = rule;
        enteredAt = token;
    }

    @Override
    public void token(int index) {
        showEntered();
        if (index < tokens.size()) {
            String kind = tokens.get(index).kind();
            line(index, kind.startsWith("\"") ? kind : kind + " " + text(index, index + 1));
        }
    }

    @Override
    public void exit(int rule, int alternative, int from, int to) {
        if (entered == NO_RULE && depth > 0) {
            depth--;
        }
        entered = NO_RULE;
        String name = grammar.rule(rule).name();
        if (alternative < 0) {
            line(from, name + " failed");
        } else {
            String label = grammar.alternatives()
                    .get(alternative)
                    .label()
                    .map(each -> "#" + each)
                    .orElse("");
            line(from, name + label + " matched " + text(from, to));
        }
    }

    private void showEntered() {
        if (entered != NO_RULE) {
            line(enteredAt, grammar.rule(entered).name());
            entered = NO_RULE;
            depth++;
        }
    }

    private void line(int token, String text) {
        Span span = token < tokens.size() ? tokens.get(token).span() : end;
        String place = span.line() + ":" + span.column();
        terminal.note(place
                + " ".repeat(Math.max(0, PLACE_WIDTH - place.length()) + 1)
                + Indent.of(depth)
                + Quoting.printable(text));
    }

    private String text(int from, int to) {
        if (from >= to || to > tokens.size()) {
            return "\"\"";
        }
        int start = tokens.get(from).span().start();
        int stop = tokens.get(to - 1).span().end();
        int cut = Math.min(stop, start + LONGEST_TEXT);
        if (cut < stop && Character.isLowSurrogate(source.text().charAt(cut))) {
            cut--;
        }
        return Quoting.quote(source.text().substring(start, cut)) + (cut < stop ? "..." : "");
    }
}
