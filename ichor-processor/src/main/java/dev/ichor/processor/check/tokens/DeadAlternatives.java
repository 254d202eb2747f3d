package dev.ichor.processor.check.tokens;

import dev.ichor.processor.automaton.Allowance;
import dev.ichor.processor.check.analysis.Matches;
import dev.ichor.processor.check.analysis.Matches.Reading;
import dev.ichor.processor.check.analysis.Outline;
import dev.ichor.processor.check.analysis.Outlines;
import dev.ichor.processor.check.analysis.Walk;
import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.diag.Places;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Pattern;
import dev.ichor.processor.grammar.TokenDef;
import java.util.BitSet;
import java.util.List;
import java.util.Set;

/**
 * An alternative in a token that can match only where earlier ones do, as {@code '"""'} after a string that may be empty.
 * {@link UnreachableAlternatives} finds the plain cases, also in rules; this looks at all texts.
 */
public final class DeadAlternatives {
    /** A longer choice is a list of words, which the plain check covers. */
    private static final int MOST_OPTIONS = 64;

    private final Outlines outlines;
    private final Faults faults;
    private final Set<Place> reported;
    private final Places places = new Places();
    private final Allowance allowance = new Allowance(10_000_000);

    private DeadAlternatives(Outlines outlines, Faults faults) {
        this.outlines = outlines;
        this.faults = faults;
        this.reported = faults.places(Code.UNREACHABLE_ALTERNATIVE);
    }

    public static void check(Grammar grammar, Outlines outlines, Faults faults) {
        DeadAlternatives check = new DeadAlternatives(outlines, faults);
        for (TokenDef token : Walk.orderedTokens(grammar)) {
            // A predefined token is made of others, which the grammar may define as it likes.
            if (token.origin() == TokenDef.Origin.NAMED) {
                token.body().ifPresent(body -> Walk.over(body, check::choice));
            }
        }
    }

    private void choice(Pattern pattern) {
        if (!(pattern instanceof Pattern.Choice choice) || choice.options().size() > MOST_OPTIONS) {
            return;
        }
        List<Outline> options = outlines.ofPatterns(choice.options());
        Matches matches = new Matches(outlines, allowance, loop -> false);
        int[] surely = facts(matches, options, false);
        int[] perhaps = facts(matches, options, true);
        Set<BitSet> texts = matches.all().map(found -> found.keySet()).orElse(Set.of());
        for (int later = 1; later < options.size(); later++) {
            BitSet winners = new BitSet();
            for (BitSet holding : texts) {
                if (holding.get(perhaps[later])) {
                    int winner = 0;
                    while (winner < later && !holding.get(surely[winner])) {
                        winner++;
                    }
                    winners.set(winner);
                }
            }
            if (!winners.isEmpty() && !winners.get(later)) {
                report(choice.options(), later, winners);
            }
        }
    }

    private static int[] facts(Matches matches, List<Outline> options, boolean hopeful) {
        return options.stream()
                .mapToInt(option -> matches.of(option, new Reading(true, hopeful), Matches.ALWAYS))
                .toArray();
    }

    private void report(List<Pattern> options, int dead, BitSet winners) {
        Place place = options.get(dead).place();
        String first = places.describe(options.get(winners.nextSetBit(0)).place(), place);
        if (!reported.contains(place)) {
            faults.note(
                    Code.UNREACHABLE_ALTERNATIVE,
                    place,
                    winners.cardinality() == 1
                            ? "an earlier alternative, " + first
                                    + ", always matches first, so this one never does; put this one before it"
                            : "one of the earlier alternatives, from the one " + first
                                    + " on, always matches first, so this one never does; put this one before them");
        }
    }
}
