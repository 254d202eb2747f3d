package dev.ichor.processor.lr;

import dev.ichor.processor.lr.RandomGrammar.Part;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;

/** A random grammar as numbered productions, with the helpers exactly as the manual states them for the tie-break. */
final class PlainGrammar {
    /** A token if the nonterminal is negative. An empty name captures nothing. */
    record Item(int nonterminal, char token, String name) {
        boolean isToken() {
            return nonterminal < 0;
        }

        boolean takes(char letter) {
            return letter == token || (token == 'n' && letter == 'k');
        }
    }

    /** @param name the label of a rule's production, the capture name of a text's helper, or else empty */
    record Line(int head, List<Item> items, String name) {}

    final List<Line> lines = new ArrayList<>();
    final int ruleCount;
    int nonterminalCount;

    PlainGrammar(RandomGrammar grammar) {
        ruleCount = grammar.rules().size();
        nonterminalCount = ruleCount;
        for (int rule = 0; rule < ruleCount; rule++) {
            List<Part> alternatives = grammar.rules().get(rule);
            for (int i = 0; i < alternatives.size(); i++) {
                List<Item> items = flatten(alternatives.get(i), false);
                lines.add(new Line(rule, items, RandomGrammar.label(rule, i)));
            }
        }
    }

    private List<Item> flatten(Part part, boolean inText) {
        if (part instanceof RandomGrammar.Literal literal) {
            return List.of(new Item(-1, literal.text(), ""));
        } else if (part instanceof RandomGrammar.Word word) {
            return List.of(new Item(-1, 'n', word.name().isEmpty() && !inText ? "NAME" : word.name()));
        } else if (part instanceof RandomGrammar.Call call) {
            return List.of(
                    new Item(call.rule(), ' ', call.name().isEmpty() && !inText ? "r" + call.rule() : call.name()));
        } else if (part instanceof RandomGrammar.Sequence sequence) {
            return sequence.items().stream()
                    .flatMap(item -> flatten(item, inText).stream())
                    .toList();
        } else if (part instanceof RandomGrammar.Repeat repeat) {
            return repeat(repeat, inText);
        }
        int helper = nonterminalCount++;
        if (part instanceof RandomGrammar.Text text) {
            List<Item> body = flatten(text.body(), true);
            lines.add(new Line(helper, body, text.name()));
        } else {
            ((RandomGrammar.Choice) part).options().forEach(option -> define(helper, flatten(option, inText)));
        }
        return use(helper);
    }

    private List<Item> repeat(RandomGrammar.Repeat repeat, boolean inText) {
        boolean isLoop = repeat.max() == RandomGrammar.UNBOUNDED;
        boolean isPlus = isLoop && repeat.min() == 1;
        List<Item> items = new ArrayList<>();
        for (int i = 0; i < repeat.min() && !isPlus; i++) {
            items.addAll(flatten(repeat.body(), inText));
        }
        if (!isLoop) {
            return both(items, optionals(repeat.body(), repeat.max() - repeat.min(), inText));
        }
        List<Item> body = flatten(repeat.body(), inText);
        int helper = nonterminalCount++;
        define(helper, isPlus ? body : List.of());
        define(helper, both(use(helper), body));
        return both(items, use(helper));
    }

    private List<Item> optionals(Part body, int count, boolean inText) {
        if (count == 0) {
            return List.of();
        }
        List<Item> items = both(flatten(body, inText), optionals(body, count - 1, inText));
        int helper = nonterminalCount++;
        define(helper, List.of());
        define(helper, items);
        return use(helper);
    }

    private void define(int helper, List<Item> items) {
        lines.add(new Line(helper, items, ""));
    }

    private static List<Item> use(int helper) {
        return List.of(new Item(helper, ' ', ""));
    }

    private static List<Item> both(List<Item> first, List<Item> second) {
        List<Item> items = new ArrayList<>(first);
        items.addAll(second);
        return items;
    }

    /** Whether every nonterminal matches something, and none can derive just itself, as a loop over nothing would. */
    boolean isSound() {
        if (closure(Item::isToken).size() < nonterminalCount) {
            return false;
        }
        Set<Integer> nullable = closure(item -> false);
        boolean[][] becomes = new boolean[nonterminalCount][nonterminalCount];
        for (Line line : lines) {
            long solid = line.items().stream()
                    .filter(item -> !nullable.contains(item.nonterminal()))
                    .count();
            for (Item item : line.items()) {
                if (!item.isToken() && solid == (nullable.contains(item.nonterminal()) ? 0 : 1)) {
                    becomes[line.head()][item.nonterminal()] = true;
                }
            }
        }
        for (int via = 0; via < nonterminalCount; via++) {
            for (int from = 0; from < nonterminalCount; from++) {
                for (int to = 0; to < nonterminalCount; to++) {
                    becomes[from][to] |= becomes[from][via] && becomes[via][to];
                }
                if (becomes[from][from]) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Whether a production has its own head first but for items that may be empty, of which there is one at least. */
    boolean hasHiddenLeftRecursion() {
        Set<Integer> nullable = closure(item -> false);
        return lines.stream().anyMatch(line -> {
            long empty = line.items().stream()
                    .takeWhile(item -> nullable.contains(item.nonterminal()))
                    .count();
            return line.items().stream().skip(1).limit(empty).anyMatch(item -> item.nonterminal() == line.head());
        });
    }

    /** Whether a production of several items ends in one that may be empty. */
    boolean hasEmptyTail() {
        Set<Integer> nullable = closure(item -> false);
        return lines.stream()
                .map(Line::items)
                .anyMatch(items -> items.size() > 1
                        && nullable.contains(items.get(items.size() - 1).nonterminal()));
    }

    /** The nonterminals that derive a string of such items. */
    private Set<Integer> closure(Predicate<Item> given) {
        Set<Integer> found = new HashSet<>();
        for (int pass = 0; pass < nonterminalCount; pass++) {
            for (Line line : lines) {
                if (line.items().stream().allMatch(item -> given.test(item) || found.contains(item.nonterminal()))) {
                    found.add(line.head());
                }
            }
        }
        return found;
    }

    /** The letters of a random derivation. It is broken off if it gets too long, and so may be no sentence. */
    String sample(Random random, int longest) {
        StringBuilder letters = new StringBuilder();
        List<Item> open = new ArrayList<>(use(0));
        for (int step = 0; step < 200 && !open.isEmpty() && letters.length() < longest; step++) {
            Item item = open.remove(0);
            if (item.isToken()) {
                letters.append(item.token() == 'n' && random.nextInt(3) == 0 ? 'k' : item.token());
            } else {
                List<Line> own = lines.stream()
                        .filter(line -> line.head() == item.nonterminal())
                        .toList();
                open.addAll(0, own.get(random.nextInt(own.size())).items());
            }
        }
        return letters.toString();
    }
}
