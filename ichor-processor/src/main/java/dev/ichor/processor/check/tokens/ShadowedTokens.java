package dev.ichor.processor.check.tokens;

import dev.ichor.processor.check.analysis.Outlines;
import dev.ichor.processor.check.analysis.Positions;
import dev.ichor.processor.check.analysis.Walk;
import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Mode;
import dev.ichor.processor.grammar.Pattern;
import dev.ichor.processor.grammar.TokenDef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A token that is never produced, because one that wins the tie matches all that it does. */
public final class ShadowedTokens {
    private record Rival(TokenDef token, Positions positions) {}

    private final Grammar grammar;
    private final Outlines outlines;
    private final Faults faults;
    private final Map<Integer, Place> firstUses = new HashMap<>();

    /** The earlier literals, by their small letters, as one can shadow only a token with those letters. */
    private final Map<String, List<Rival>> literals = new HashMap<>();

    /** The other earlier tokens. */
    private final List<Rival> others = new ArrayList<>();

    /** Only a warning is at stake, so thousands of tokens may not make this pass quadratic. */
    private long budget = 3_000_000;

    private ShadowedTokens(Grammar grammar, Outlines outlines, Faults faults) {
        this.grammar = grammar;
        this.outlines = outlines;
        this.faults = faults;
    }

    public static void check(Grammar grammar, Outlines outlines, Faults faults) {
        new ShadowedTokens(grammar, outlines, faults).compareAll();
    }

    private void compareAll() {
        Walk.rules(grammar, expr -> {
            if (expr instanceof Expr.Take take) {
                firstUses.putIfAbsent(take.token(), take.place());
            }
        });
        Set<Integer> targets = new HashSet<>();
        grammar.lexicon().tokens().forEach(token -> targets.addAll(grammar.targets(token)));
        // A token is produced unless it is shadowed in every mode that tries it.
        Map<Integer, Optional<TokenDef>> winners = new LinkedHashMap<>();
        for (List<Integer> candidates : grammar.lexicon().modes().all().stream()
                .map(Mode::candidates)
                .distinct()
                .toList()) {
            literals.clear();
            others.clear();
            for (int id : candidates) {
                TokenDef token = grammar.token(id);
                Optional<Positions> own = token.body().flatMap(this::positions);
                Optional<TokenDef> winner =
                        own.filter(unused -> !targets.contains(id)).flatMap(this::winnerOver);
                winners.merge(id, winner, (first, next) -> next.isPresent() ? first : next);
                own.ifPresent(positions -> addRivals(token, positions));
            }
        }
        winners.forEach((id, winner) -> winner.ifPresent(found -> report(grammar.token(id), found)));
    }

    private Optional<Positions> positions(Pattern body) {
        Pattern pattern = body instanceof Pattern.Longest longest ? longest.body() : body;
        return budget > 0
                ? Positions.of(outlines.of(pattern), outlines).filter(positions -> afford(positions.size()))
                : Optional.empty();
    }

    private Optional<TokenDef> winnerOver(Positions positions) {
        return Stream.concat(literals.getOrDefault(letters(positions), List.of()).stream(), others.stream())
                .filter(rival -> afford(1) && rival.positions().includes(positions, this::afford))
                .map(Rival::token)
                .findFirst();
    }

    private void addRivals(TokenDef token, Positions positions) {
        if (token.literal().isPresent()) {
            addLiteral(token, positions);
        } else if (positions.isDeterministic()) {
            others.add(new Rival(token, positions));
        } else {
            words(token.body().orElseThrow()).forEach(word -> positions(word).ifPresent(own -> addLiteral(token, own)));
        }
    }

    private void addLiteral(TokenDef token, Positions positions) {
        literals.computeIfAbsent(letters(positions), unused -> new ArrayList<>())
                .add(new Rival(token, positions));
    }

    private static String letters(Positions positions) {
        return positions.someText().toLowerCase(Locale.ROOT);
    }

    /** The literals that a choice starts with, but for those that an earlier one may cut short. */
    private static List<Pattern.Literal> words(Pattern body) {
        List<Pattern.Literal> seen = new ArrayList<>();
        List<Pattern.Literal> words = new ArrayList<>();
        for (Pattern option : options(body)) {
            if (!(option instanceof Pattern.Literal word)) {
                break;
            } else if (seen.stream().noneMatch(earlier -> mayStart(word.text(), earlier.text()))) {
                words.add(word);
            }
            seen.add(word);
        }
        return words;
    }

    private static List<Pattern> options(Pattern body) {
        return body instanceof Pattern.Choice choice ? choice.options() : List.of();
    }

    private static boolean mayStart(String text, String prefix) {
        return text.regionMatches(true, 0, prefix, 0, prefix.length());
    }

    private boolean afford(long work) {
        budget -= work;
        return budget > 0;
    }

    private void report(TokenDef token, TokenDef winner) {
        boolean predefined = token.origin() == TokenDef.Origin.PREDEFINED;
        Place place = predefined ? firstUses.get(token.id()) : token.place();
        if (place == null) {
            return;
        }
        String fix;
        if (predefined || winner.literal().isPresent()) {
            fix = "use that token in its place";
        } else if (token.literal().isPresent() && !token.skipped()) {
            fix = "define it before " + winner.name() + ", or write " + token.shown() + " in the rule";
        } else {
            fix = "define it before " + winner.name();
        }
        // Without this, 'if' and 'if'i would read the same.
        String anyCase =
                winner.literal().filter(Pattern.Literal::ignoreCase).isPresent() ? ", which ignores case," : "";
        faults.add(
                Code.SHADOWED_TOKEN,
                place,
                token.name() + " is never produced, as " + winner.name() + anyCase
                        + " matches all that it does and wins the tie; " + fix);
    }
}
