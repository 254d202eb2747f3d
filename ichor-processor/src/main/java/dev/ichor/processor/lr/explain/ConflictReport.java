package dev.ichor.processor.lr.explain;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Fault;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Pattern;
import dev.ichor.processor.grammar.TokenDef;
import dev.ichor.processor.lr.flat.RightLinear;
import dev.ichor.processor.lr.table.Automaton;
import dev.ichor.processor.lr.table.Items;
import dev.ichor.runtime.Span;
import dev.ichor.runtime.spi.Schema;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Words a conflict in the author's terms: an input, both readings of it, and the likely fix. */
final class ConflictReport {
    private static final int MOST_LISTED = 30;
    private static final int MOST_FURTHER = 5;
    private static final int LONGEST_SPELLING = 100;

    private final Automaton automaton;
    private final Items items;
    private final RightLinear rewriting;
    private final Conflict conflict;
    private final Example example;

    /** The tokens before which the cause shows, without those that only stand in for another. */
    private final List<TokenDef> tokens;

    private final Alternative ending;
    private final Alternative rival;

    private final List<String> notes = new ArrayList<>();

    ConflictReport(Automaton automaton, RightLinear rewriting, Conflict conflict, BitSet kinds, Example example) {
        this.automaton = automaton;
        this.items = automaton.items;
        this.rewriting = rewriting;
        this.conflict = conflict;
        this.example = example;
        BitSet shown = (BitSet) kinds.clone();
        kinds.stream().forEach(kind -> items.grammar.token(kind).standIns().forEach(shown::clear));
        tokens = shown.stream().mapToObj(items.grammar::token).toList();
        ending = items.alternative(conflict.ending());
        rival = items.alternative(
                conflict.shifts()
                        ? example.second().innermostStarted(items)
                        : conflict.rivals().get(0));
    }

    /** The fault, which also names the further alternatives that end with the same trouble. */
    Fault at(Place place, Set<Integer> further) {
        Sentence first = new Sentence(items, example, example.first());
        Sentence second = new Sentence(items, example, example.second());
        boolean inOneAlternative = example.ambiguous()
                && ending.id() == rival.id()
                && Drawing.of(first).equals(Drawing.of(second));
        notes.add("input, with a dot where the parser has to decide:");
        notes.add("  " + input(first));
        if (inOneAlternative) {
            addWaysThrough(first, second);
        } else {
            addReading("reading 1, where this ends at the dot: ", ending, first);
            addReading(
                    "reading 2, where this " + (conflict.shifts() ? "goes on: " : "ends at the dot: "), rival, second);
        }
        List<TokenDef> others =
                tokens.stream().filter(token -> token.id() != conflict.kind()).toList();
        if (!others.isEmpty()) {
            notes.add("the same choice comes up before " + listed(others, ConflictReport::shown));
        }
        further.stream()
                .limit(MOST_FURTHER)
                .forEach(id -> notes.add("the same choice comes up at the end of "
                        + definition(items.grammar.alternatives().get(id))));
        if (further.size() > MOST_FURTHER) {
            notes.add("and at the end of " + (further.size() - MOST_FURTHER) + " more");
        }
        List<String> fixes = new Fixes(automaton, conflict, example).list(listed(tokens, ConflictReport::spelling));
        for (int i = 0; i < fixes.size(); i++) {
            notes.add((i == 0 ? "fix: " : " or: ") + fixes.get(i));
        }
        String headline = inOneAlternative
                ? "the grammar is ambiguous: an alternative of " + name(ending) + " matches the same tokens in two ways"
                : headline();
        return new Fault(Code.CONFLICT, place, headline, notes);
    }

    private String headline() {
        String before = "before " + shown(items.grammar.token(conflict.kind()));
        String choice;
        if (conflict.shifts()) {
            choice = ending.rule() == rival.rule()
                    ? name(ending) + " may end or go on"
                    : name(ending) + " may end, or " + name(rival) + " may go on";
        } else if (ending.id() == rival.id()) {
            choice = name(ending) + " may end in two ways";
        } else {
            choice = ending.rule() == rival.rule()
                    ? "two alternatives of " + name(ending) + " may end"
                    : name(ending) + " or " + name(rival) + " may end";
        }
        return example.ambiguous()
                ? "the grammar is ambiguous: " + before + ", " + choice
                : before + ", " + choice + ", and that one token does not tell which";
    }

    private String name(Alternative alternative) {
        return "\"" + items.grammar.rule(alternative.rule()).name() + "\"";
    }

    private static String shown(TokenDef token) {
        return token.id() == Schema.END ? "the end of the input" : token.shown();
    }

    private String input(Sentence sentence) {
        List<String> before = tokensOf(sentence.words.subList(0, sentence.conflict));
        List<String> after = tokensOf(sentence.words.subList(sentence.conflict, sentence.words.size()));
        List<String> words =
                new ArrayList<>(before.subList(Math.max(0, before.size() - Drawing.WINDOW), before.size()));
        if (words.size() < before.size()) {
            words.add(0, "...");
        }
        words.add(".");
        if (after.isEmpty() && conflict.kind() != Schema.END) {
            words.add(items.grammar.token(conflict.kind()).shown());
        }
        int shown = Math.min(after.size(), example.ambiguous() ? Drawing.WINDOW : 1);
        words.addAll(after.subList(0, shown));
        if (shown < after.size() || (!example.ambiguous() && conflict.kind() != Schema.END)) {
            words.add("...");
        }
        return String.join(" ", words);
    }

    private static List<String> tokensOf(List<String> words) {
        return words.stream().filter(word -> !word.isEmpty()).toList();
    }

    private void addReading(String title, Alternative alternative, Sentence sentence) {
        notes.add(title + definition(alternative));
        Drawing.of(sentence).forEach(line -> notes.add("  " + line));
    }

    private String definition(Alternative alternative) {
        return items.grammar.rule(alternative.rule()).name() + " := " + brief(alternative) + "   (line "
                + alternative.place().span().line() + ")";
    }

    /** An alternative as it was written, or the start of a long one. */
    static String brief(Alternative alternative) {
        String text = alternative.spelling();
        return text.codePointCount(0, text.length()) <= LONGEST_SPELLING
                ? text
                : text.substring(0, text.offsetByCodePoints(0, LONGEST_SPELLING)) + " ...";
    }

    private void addWaysThrough(Sentence first, Sentence second) {
        for (Map.Entry<Integer, Sentence.Leaf> match : first.matchedBy.entrySet()) {
            int word = match.getKey();
            Place one = written(match.getValue().item());
            Place other = written(
                    second.matchedBy.getOrDefault(word, match.getValue()).item());
            if (!one.equals(other) && word < first.words.size()) {
                boolean inOrder = one.offset() < other.offset();
                addWay("reading 1", inOrder ? first : second, word, inOrder ? one : other);
                addWay("reading 2", inOrder ? second : first, word, inOrder ? other : one);
                return;
            }
        }
        addReading("both readings are of ", ending, first);
        notes.add(
                Fixes.hasLoopInLoop(ending)
                        ? "a loop in a loop may go round again, or end and be started anew by the outer one"
                        : "they differ in which optional or repeated part is left empty");
    }

    private void addWay(String title, Sentence sentence, int word, Place item) {
        sentence.mark(word, position(item));
        addReading(title + ", which uses the item at " + position(item) + " of ", ending, sentence);
    }

    private Place written(int item) {
        return rewriting.place(items.production(item), items.dot(item));
    }

    private static String position(Place place) {
        Span span = place.span();
        return span.line() + ":" + span.column();
    }

    /** A token as a pragma names it. */
    private static String spelling(TokenDef token) {
        boolean ignoresCase = token.origin() == TokenDef.Origin.LITERAL
                && token.literal().map(Pattern.Literal::ignoreCase).orElse(false);
        return token.name() + (ignoresCase ? "i" : "");
    }

    private static String listed(List<TokenDef> tokens, Function<TokenDef, String> wording) {
        String list = tokens.stream().limit(MOST_LISTED).map(wording).collect(Collectors.joining(", "));
        return tokens.size() > MOST_LISTED ? list + " and " + (tokens.size() - MOST_LISTED) + " more" : list;
    }
}
