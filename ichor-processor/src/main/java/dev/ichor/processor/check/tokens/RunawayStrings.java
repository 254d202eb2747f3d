package dev.ichor.processor.check.tokens;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Pattern;
import dev.ichor.processor.grammar.TokenDef;
import dev.ichor.runtime.text.Quoting;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/**
 * A standard often writes a string as a quote, any characters and a quote, and says in its prose that these hold no
 * quote. As a token that takes the longest match, such a string would run on to the end of the next one.
 */
public final class RunawayStrings {
    private RunawayStrings() {}

    public static void check(Grammar grammar, Faults faults) {
        for (TokenDef token : grammar.lexicon().tokens()) {
            if (token.isLongest()) {
                Pattern body = token.body().orElseThrow().parts().get(0);
                for (Pattern option : body instanceof Pattern.Choice ? body.parts() : List.of(body)) {
                    checkOption(option, token, grammar, faults);
                }
            }
        }
    }

    private static void checkOption(Pattern option, TokenDef token, Grammar grammar, Faults faults) {
        List<Pattern> items = option.tag() == Pattern.Tag.SEQUENCE ? option.parts() : List.of();
        if (items.size() == 3
                && items.get(0).tag() == Pattern.Tag.LITERAL
                && items.get(1).tag() == Pattern.Tag.REPEAT
                && items.get(2) instanceof Pattern.Literal end) {
            Pattern.Repeat loop = (Pattern.Repeat) items.get(1);
            Pattern body = loop.body();
            if (loop.count().isLoop()
                    && end.text()
                            .codePoints()
                            .allMatch(c -> !Character.isLetterOrDigit(c) && takesAlone(body, c, grammar))) {
                faults.note(
                        Code.GREEDY_LOOP,
                        body.place(),
                        "this loop also takes " + Quoting.quote(end.text())
                                + ", so the token runs on to the last one that it can reach;"
                                + " if it should end at the first, @override " + token.name());
            }
        }
    }

    /** Whether one of a pattern's alternatives is a class that has this character. */
    private static boolean takesAlone(Pattern pattern, int character, Grammar grammar) {
        BitSet seen = new BitSet();
        Deque<Pattern> work = new ArrayDeque<>(List.of(pattern));
        boolean found = false;
        while (!found && !work.isEmpty()) {
            Pattern next = work.remove();
            found = switch (next.tag()) {
                case CHARS -> ((Pattern.Chars) next).set().contains(character);
                case LITERAL -> ((Pattern.Literal) next).text().equals(Character.toString(character));
                case CHOICE, LONGEST -> {
                    work.addAll(next.parts());
                    yield false;
                }
                case REFERENCE -> {
                    int token = ((Pattern.Reference) next).token();
                    grammar.token(token).body().filter(body -> !seen.get(token)).ifPresent(work::add);
                    seen.set(token);
                    yield false;
                }
                case SEQUENCE, REPEAT, AHEAD, REMEMBER, RECALL, LINE_START, NATIVE, NON_GREEDY, END, PREDICATE -> false;
            };
        }
        return found;
    }
}
