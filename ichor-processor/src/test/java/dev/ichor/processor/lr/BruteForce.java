package dev.ichor.processor.lr;

import dev.ichor.processor.lr.PlainGrammar.Item;
import dev.ichor.processor.lr.PlainGrammar.Line;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** What a short input must give, worked out from the definitions alone: every split of every span, and no automaton. */
final class BruteForce {
    /** Lower than every production number, as a shift beats every reduction. */
    private static final int SHIFT = -1;

    /** Whether some span was derived in two ways. */
    boolean ambiguous;

    private final PlainGrammar grammar;
    private final String letters;

    /** Whether the letters are only the start of an input, so that their end takes any number of tokens. */
    private final boolean open;

    /** For a nonterminal and a place, the set of places at which it can end. */
    private final int[][] ends;

    private final Map<List<Integer>, Derivation> least = new HashMap<>();

    /** A node, or what a helper hands to one: captures as names and values, and nodes that are children. */
    private record Derivation(List<Integer> steps, List<Map.Entry<String, String>> captures, List<String> nodes) {}

    BruteForce(PlainGrammar grammar, String letters, boolean open) {
        this.grammar = grammar;
        this.letters = letters;
        this.open = open;
        this.ends = new int[grammar.nonterminalCount][letters.length() + 1];
        for (int from = letters.length(); from >= 0; from--) {
            boolean changed = true;
            while (changed) {
                changed = false;
                for (Line line : grammar.lines) {
                    int found = ends(line.items(), from);
                    changed |= (found & ~ends[line.head()][from]) != 0;
                    ends[line.head()][from] |= found;
                }
            }
        }
    }

    private int ends(List<Item> items, int from) {
        int places = 1 << from;
        for (Item item : items) {
            int next = 0;
            for (int rest = places; rest != 0; rest &= rest - 1) {
                next |= ends(item, Integer.numberOfTrailingZeros(rest));
            }
            places = next;
        }
        return places;
    }

    private int ends(Item item, int from) {
        if (!item.isToken()) {
            return ends[item.nonterminal()][from];
        }
        if (from == letters.length()) {
            return open ? 1 << from : 0;
        }
        return item.takes(letters.charAt(from)) ? 2 << from : 0;
    }

    private static boolean has(int places, int place) {
        return (places >> place & 1) != 0;
    }

    private boolean matches() {
        return has(ends[0][0], letters.length());
    }

    /** The tree, or the place and the expected set of the error. */
    String outcome() {
        if (matches()) {
            return least(0, 0, letters.length()).nodes().get(0);
        }
        int place = 0;
        while (place < letters.length() && startsSentence(letters.substring(0, place + 1))) {
            place++;
        }
        String before = letters.substring(0, place);
        TreeSet<String> expected = new TreeSet<>();
        for (char letter : RandomGrammar.TOKENS.toCharArray()) {
            if (startsSentence(before + letter)) {
                expected.add(letter == 'n' ? "NAME" : "\"" + letter + "\"");
            }
        }
        if (expected.contains("NAME")) {
            expected.remove("\"k\"");
        }
        if (new BruteForce(grammar, before, false).matches()) {
            expected.add("end of input");
        }
        return error(place, List.copyOf(expected));
    }

    private boolean startsSentence(String start) {
        return new BruteForce(grammar, start, true).matches();
    }

    private Derivation least(int nonterminal, int from, int to) {
        List<Integer> key = List.of(nonterminal, from, to);
        if (!least.containsKey(key)) {
            List<Derivation> all = new ArrayList<>();
            for (int number = 0; number < grammar.lines.size(); number++) {
                if (grammar.lines.get(number).head() == nonterminal) {
                    split(number, List.of(from), to, all);
                }
            }
            ambiguous |= all.size() > 1;
            all.sort(Comparator.comparing(each -> each.steps().toArray(Integer[]::new), Arrays::compare));
            least.put(key, all.get(0));
        }
        return least.get(key);
    }

    /** Adds a derivation for each way to go on from the places at which the first items of a production start and end. */
    private void split(int number, List<Integer> places, int to, List<Derivation> all) {
        List<Item> items = grammar.lines.get(number).items();
        int place = places.get(places.size() - 1);
        if (places.size() > items.size()) {
            if (place == to) {
                all.add(derive(number, places));
            }
            return;
        }
        for (int end = place; end <= to; end++) {
            if (has(ends(items.get(places.size() - 1), place), end)) {
                List<Integer> more = new ArrayList<>(places);
                more.add(end);
                split(number, more, to, all);
            }
        }
    }

    private Derivation derive(int number, List<Integer> places) {
        Line line = grammar.lines.get(number);
        List<Integer> steps = new ArrayList<>();
        List<Map.Entry<String, String>> captures = new ArrayList<>();
        List<String> nodes = new ArrayList<>();
        for (int i = 0; i < line.items().size(); i++) {
            Item item = line.items().get(i);
            String value = range(places.get(i), places.get(i + 1));
            if (item.isToken()) {
                steps.add(SHIFT);
            } else {
                Derivation part = least(item.nonterminal(), places.get(i), places.get(i + 1));
                steps.addAll(part.steps());
                captures.addAll(part.captures());
                nodes.addAll(part.nodes());
            }
            if (!item.name().isEmpty()) {
                captures.add(Map.entry(item.name(), value));
            }
        }
        steps.add(number);
        String range = range(places.get(0), places.get(places.size() - 1));
        if (line.head() >= grammar.ruleCount) {
            if (!line.name().isEmpty()) {
                captures.add(Map.entry(line.name(), range));
            }
            return new Derivation(steps, captures, nodes);
        }
        Map<String, List<String>> byName = new LinkedHashMap<>();
        captures.forEach(capture -> byName.computeIfAbsent(capture.getKey(), name -> new ArrayList<>())
                .add(capture.getValue()));
        return new Derivation(steps, List.of(), List.of(node(line.name(), range, byName, nodes)));
    }

    static String range(int from, int to) {
        return from + "-" + to;
    }

    static String node(String label, String range, Map<String, List<String>> captures, List<String> children) {
        return "(" + label + " " + range + " " + captures + " " + String.join(" ", children) + ")";
    }

    static String error(int place, List<String> expected) {
        return "error at " + place + " " + expected;
    }
}
