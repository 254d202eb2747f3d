package dev.ichor.processor.differential;

import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.notation.syntax.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Derives inputs from a grammar, blind to order, predicates and levels, and then damages some of them. */
final class RandomInputs {
    private static final String ALPHABET = "aaabbcxB0112 .<#;(,\"\u00e9\uD83D\uDE00";
    private static final int DEEPEST = 6;
    private static final int MOST_WORDS = 30;

    private final WrittenGrammar grammar;
    private final Dice dice;

    RandomInputs(WrittenGrammar grammar, Dice dice) {
        this.grammar = grammar;
        this.dice = dice;
    }

    String next() {
        List<String> words = derive();
        for (int tries = 0; tries < 20 && words.size() > MOST_WORDS; tries++) {
            words = derive();
        }
        if (dice.percent(35)) {
            damage(words);
        }
        StringBuilder text = new StringBuilder(dice.percent(3) ? "\uFEFF" : "");
        text.append(dice.percent(10) ? gap() : "");
        for (int i = 0; i < words.size(); i++) {
            boolean tight = i == 0 || words.get(i).isEmpty() || words.get(i - 1).isEmpty();
            text.append(tight ? "" : gap()).append(words.get(i));
        }
        return text.append(dice.percent(20) ? gap() : "").toString();
    }

    private List<String> derive() {
        List<String> words = new ArrayList<>();
        derive(grammar.root().body(), 0, words);
        return words;
    }

    /** Adds the words of a term. An empty word joins its neighbours. */
    private void derive(Term term, int depth, List<String> words) {
        if (words.size() > MOST_WORDS || depth > 4 * DEEPEST || term instanceof Term.Ahead) {
            return;
        }
        if (term instanceof Term.Literal literal) {
            words.add(
                    grammar.ignoresCase(literal) && dice.percent(30)
                            ? literal.text().toUpperCase(Locale.ROOT)
                            : literal.text());
        } else if (term instanceof Term.Chars chars) {
            words.add(character(chars.set()));
        } else if (term instanceof Term.Any) {
            words.add(dice.pick("a", "1", "("));
        } else if (term instanceof Term.Name name && name.isToken()) {
            words.add(spell(name.text(), depth));
        } else if (term instanceof Term.Name name) {
            derive(grammar.definition(name.text()).body(), depth + 1, words);
        } else if (term instanceof Term.Choice choice) {
            Term one = dice.pick(choice.options());
            Term other = dice.pick(choice.options());
            // Of two options the one with fewer calls is likelier to end.
            derive(depth > 0 && calls(other) < calls(one) ? other : one, depth, words);
        } else if (term instanceof Term.Repeat repeat) {
            int extra = depth > DEEPEST ? 0 : dice.upTo(2);
            for (int i = Math.min(repeat.count().min() + extra, repeat.count().max()); i > 0; i--) {
                derive(repeat.body(), depth, words);
            }
        } else if (term instanceof Term.Separated list) {
            derive(WrittenGrammar.spelledOut(list), depth, words);
        } else {
            if (term instanceof Term.Adjacent) {
                words.add("");
            } else if (term instanceof Term.Layout layout) {
                words.addAll(List.of("", layout.deeper() ? "\n  " : dice.pick("\n", "\n  "), ""));
            }
            term.parts().forEach(part -> derive(part, depth, words));
        }
    }

    private String spell(String token, int depth) {
        List<String> pieces = new ArrayList<>();
        derive(grammar.spelling(token), depth + 1, pieces);
        return String.join("", pieces);
    }

    private String character(CodePointSet set) {
        List<Integer> usual =
                ALPHABET.codePoints().filter(set::contains).boxed().toList();
        if (usual.isEmpty()) {
            return set.isEmpty()
                    ? ""
                    : Character.toString(dice.pick(set.ranges()).first());
        }
        return Character.toString(dice.pick(usual));
    }

    private static int calls(Term term) {
        return term instanceof Term.Name name && !name.isToken()
                ? 1
                : term.parts().stream().mapToInt(RandomInputs::calls).sum();
    }

    private String gap() {
        if (grammar.skipped().isEmpty() || dice.percent(5)) {
            return "";
        }
        return dice.percent(85)
                ? " "
                : dice.pick("\n", "\r\n  ", "\t", " " + spell(dice.pick(grammar.skipped()), DEEPEST - 1));
    }

    private void damage(List<String> words) {
        int at = dice.upTo(words.size());
        List<String> others = derive();
        String word = others.isEmpty() || dice.percent(25)
                ? dice.pick("do", "let", "\"", "/*", "\\", "\u0000", "\uD83D")
                : dice.pick(others);
        switch (at == words.size() ? 0 : dice.upTo(3)) {
            case 0 -> words.add(at, word);
            case 1 -> words.set(at, word);
            case 2 -> words.remove(at);
            default -> words.subList(at, words.size()).clear();
        }
    }
}
