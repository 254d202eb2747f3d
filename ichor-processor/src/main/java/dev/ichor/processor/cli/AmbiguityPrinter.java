package dev.ichor.processor.cli;

import dev.ichor.processor.Pipeline;
import dev.ichor.processor.ambiguity.Ambiguities;
import dev.ichor.processor.ambiguity.Ambiguity;
import dev.ichor.processor.ambiguity.Piece;
import dev.ichor.processor.ambiguity.Steps;
import dev.ichor.processor.diag.FaultRenderer;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Slot;
import dev.ichor.processor.grammar.facts.Variants;
import dev.ichor.runtime.Source;
import dev.ichor.runtime.Span;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.Tree;
import dev.ichor.runtime.text.Quoting;
import java.util.ArrayList;
import java.util.List;

/** Shows each place of an input that has several readings, with the one that was taken and another. */
final class AmbiguityPrinter {
    private static final int MOST_PIECES = 12;
    /** The code points that are shown of each end of a long text. */
    private static final int END_OF_TEXT = 20;

    private final Grammar grammar;
    private final Variants variants;
    private final Ambiguities ambiguities;
    private final Terminal terminal;

    AmbiguityPrinter(Grammar grammar, Terminal terminal) {
        this.grammar = grammar;
        this.ambiguities = Pipeline.ambiguities(grammar);
        this.variants = new Variants(grammar);
        this.terminal = terminal;
    }

    /** Returns whether the search got to the end. */
    boolean print(Tree tree, Source source) {
        Input input = new Input(tree.tokens(), source);
        try {
            ambiguities.in(tree).forEach(input::print);
            return true;
        } catch (Steps.Exceeded e) {
            terminal.placedError(input.at(e.token, "there are too many readings to follow; try a shorter input"));
            return false;
        }
    }

    private final class Input {
        private final List<Token> tokens;
        private final Source source;

        Input(List<Token> tokens, Source source) {
            this.tokens = tokens;
            this.source = source;
        }

        void print(Ambiguity found) {
            Alternative taken = found.taken().alternative();
            Alternative other = found.other().alternative();
            String rule = variants.original(taken.rule()).name();
            boolean apart = !taken.place().equals(other.place());
            terminal.placedWarning(at(
                            found.from(),
                            "warning: " + text(found.from(), found.to()) + " has several readings in "
                                    + Quoting.quote(rule))
                    + "\n  taken: " + show(found.taken(), apart)
                    + "\n  other: " + show(found.other(), apart));
        }

        String at(int token, String message) {
            int offset = token < tokens.size()
                    ? tokens.get(token).span().start()
                    : source.text().length();
            return FaultRenderer.placed(new Place(source, offset), message);
        }

        private String show(Ambiguity.Reading reading, boolean withAlternative) {
            List<Piece> pieces = joined(reading.pieces());
            List<String> words = new ArrayList<>(
                    pieces.stream().limit(MOST_PIECES).map(this::show).toList());
            if (pieces.size() > MOST_PIECES) {
                words.add("...");
            }
            String shown = words.isEmpty() ? "nothing" : String.join(" ", words);
            if (withAlternative) {
                Span span = reading.alternative().place().span();
                shown += reading.alternative()
                                .label()
                                .map(label -> ", as #" + label)
                                .orElse(", as the alternative") + " at "
                        + span.source().name() + ":" + span.line() + ":" + span.column();
            }
            return Quoting.printable(shown);
        }

        /** Where each character is a token, a run of those that nothing captures is shown as one. */
        private List<Piece> joined(List<Piece> pieces) {
            List<Piece> joined = new ArrayList<>();
            for (Piece piece : pieces) {
                boolean goesOn =
                        isBareCharacter(piece) && !joined.isEmpty() && isBareCharacter(joined.get(joined.size() - 1));
                joined.add(
                        goesOn
                                ? new Piece(
                                        piece.sort(),
                                        0,
                                        Slot.NONE,
                                        joined.remove(joined.size() - 1).from(),
                                        piece.to())
                                : piece);
            }
            return joined;
        }

        private boolean isBareCharacter(Piece piece) {
            return grammar.traits().scannerless() && piece.sort() == Piece.Sort.TOKEN && piece.slot() == Slot.NONE;
        }

        private String show(Piece piece) {
            String name =
                    piece.slot() == Slot.NONE ? "" : grammar.slot(piece.slot()).name() + ":";
            String text = text(piece.from(), piece.to());
            return switch (piece.sort()) {
                case TOKEN -> name + text;
                case NODE -> name + "(" + grammar.rule(piece.rule()).name() + " " + text + ")";
                case TEXT_START -> name + "(";
                case TEXT_END -> ")";
            };
        }

        private String text(int from, int to) {
            if (from == to) {
                return "\"\"";
            }
            String text = source.text();
            int start = tokens.get(from).span().start();
            int end = tokens.get(to - 1).span().end();
            if (end - start <= 4 * END_OF_TEXT) {
                return Quoting.quote(text.substring(start, end));
            }
            return Quoting.quote(text.substring(start, text.offsetByCodePoints(start, END_OF_TEXT))) + "..."
                    + Quoting.quote(text.substring(text.offsetByCodePoints(end, -END_OF_TEXT), end));
        }
    }
}
