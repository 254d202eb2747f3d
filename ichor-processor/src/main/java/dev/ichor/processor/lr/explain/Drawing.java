package dev.ichor.processor.lr.explain;

import dev.ichor.processor.lr.explain.Sentence.Bracket;
import dev.ichor.runtime.text.Quoting;
import java.util.ArrayList;
import java.util.List;

/** Draws a sentence in plain ASCII: its tokens with a dot at the conflict, and under them a bracket for each rule. */
final class Drawing {
    /** The most words that are shown on each side of the conflict. */
    static final int WINDOW = 20;

    private static final int MOST_ROWS = 16;

    private final Sentence sentence;
    private final int from;
    private final int to;
    private final List<String> words = new ArrayList<>();
    private final int[] widths;

    private Drawing(Sentence sentence) {
        this.sentence = sentence;
        from = Math.max(sentence.start, sentence.conflict - WINDOW);
        to = Math.min(sentence.words.size(), sentence.conflict + WINDOW);
        // A message escapes what it cannot print, which would move the columns if it came later.
        sentence.words.subList(from, to).forEach(word -> words.add(Quoting.printable(word)));
        if (from > sentence.start) {
            words.set(0, "...");
        }
        if (to < sentence.words.size()) {
            words.set(words.size() - 1, "...");
        }
        widths = words.stream().mapToInt(Drawing::width).toArray();
    }

    static List<String> of(Sentence sentence) {
        return new Drawing(sentence).lines();
    }

    private static int width(String text) {
        return text.codePointCount(0, text.length());
    }

    private List<String> lines() {
        List<List<Bracket>> rows = rows();
        for (List<Bracket> row : rows) {
            for (Bracket bracket : row) {
                widths[bracket.to() - 1] += Math.max(0, bracket.label().length() + 2 - span(bracket));
            }
        }
        StringBuilder tokens = new StringBuilder();
        for (int i = 0; i < words.size(); i++) {
            tokens.append(gap(i)).append(words.get(i)).append(" ".repeat(widths[i] - width(words.get(i))));
        }
        List<String> lines = new ArrayList<>(
                List.of(tokens.append(gap(words.size())).toString().stripTrailing()));
        for (List<Bracket> row : rows) {
            StringBuilder line = new StringBuilder();
            row.forEach(bracket -> line.append(" ".repeat(left(bracket.from()) - line.length()))
                    .append(draw(bracket)));
            lines.add(line.toString());
        }
        return lines;
    }

    /** The brackets that show, counted from the first word that does. Each lies one row below those inside it. */
    private List<List<Bracket>> rows() {
        List<List<Bracket>> rows = new ArrayList<>();
        int[] filled = new int[words.size()];
        for (int i = 0; i < sentence.brackets.size(); i++) {
            Bracket whole = sentence.brackets.get(i);
            Bracket bracket =
                    new Bracket(Math.max(whole.from(), from) - from, Math.min(whole.to(), to) - from, whole.label());
            // Of a long chain of rules over the same tokens, the two innermost and the outermost tell enough.
            if (bracket.from() >= bracket.to() || (hasSameSpan(i, i - 2) && hasSameSpan(i, i + 1))) {
                continue;
            }
            int row = 0;
            for (int word = bracket.from(); word < bracket.to(); word++) {
                row = Math.max(row, filled[word]);
            }
            for (int word = bracket.from(); word < bracket.to(); word++) {
                filled[word] = row + 1;
            }
            if (row == rows.size() && row < MOST_ROWS) {
                rows.add(new ArrayList<>());
            }
            if (row < MOST_ROWS) {
                rows.get(row).add(bracket);
            }
        }
        return rows;
    }

    private boolean hasSameSpan(int one, int other) {
        List<Bracket> all = sentence.brackets;
        return other >= 0
                && other < all.size()
                && all.get(one).from() == all.get(other).from()
                && all.get(one).to() == all.get(other).to();
    }

    private String gap(int word) {
        String blank = word == 0 ? "" : " ";
        return word + from == sentence.conflict ? blank + ". " : blank;
    }

    /** The column at which a word starts. */
    private int left(int word) {
        int column = gap(word).length();
        for (int i = 0; i < word; i++) {
            column += gap(i).length() + widths[i];
        }
        return column;
    }

    private int span(Bracket bracket) {
        return left(bracket.to() - 1) + widths[bracket.to() - 1] - left(bracket.from());
    }

    private String draw(Bracket bracket) {
        int room = span(bracket) - 2 - bracket.label().length();
        String fill = room < 4 ? " " : "-";
        String before = room < 2 ? "" : fill.repeat(room / 2 - 1) + " ";
        String after = room == 0 ? "" : " " + fill.repeat(room - room / 2 - 1);
        return "[" + before + bracket.label() + after + "]";
    }
}
