package dev.ichor.processor.check;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.TokenDef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A token that is never produced, because one that wins the tie matches all that it does. */
final class ShadowedTokens {
    private record Rival(TokenDef token, Positions positions) {}

    private final Grammar grammar;
    private final Faults faults;
    private final Map<Integer, Place> firstUses = new HashMap<>();

    /** Only a warning is at stake, so thousands of tokens may not make this pass quadratic. */
    private long budget = 3_000_000;

    private ShadowedTokens(Grammar grammar, Faults faults) {
        this.grammar = grammar;
        this.faults = faults;
    }

    static void check(Grammar grammar, Outlines outlines, Faults faults) {
        new ShadowedTokens(grammar, faults).compareAll(outlines);
    }

    private void compareAll(Outlines outlines) {
        Walk.rules(grammar, expr -> {
            if (expr instanceof Expr.Take take) {
                firstUses.putIfAbsent(take.token(), take.place());
            }
        });
        Set<Integer> targets = new HashSet<>();
        grammar.lexicon().tokens().forEach(token -> targets.addAll(Unused.targets(grammar, token)));
        // A literal can shadow only one with the same letters, so they are kept by those. The other tokens are under
        // "".
        Map<String, List<Rival>> earlier = new HashMap<>();
        for (int id : grammar.lexicon().candidates()) {
            TokenDef token = grammar.token(id);
            Optional<Positions> positions =
                    token.body().filter(body -> budget > 0).flatMap(body -> Positions.of(outlines.of(body), outlines));
            if (positions.isEmpty() || !afford(positions.get().size())) {
                continue;
            }
            String letters = token.literal()
                    .map(literal -> literal.text().toLowerCase(Locale.ROOT))
                    .orElse("");
            if (!targets.contains(id)) {
                Stream.of(letters, "")
                        .distinct()
                        .flatMap(key -> earlier.getOrDefault(key, List.of()).stream())
                        .filter(rival -> afford(1) && rival.positions().includes(positions.get(), this::afford))
                        .findFirst()
                        .ifPresent(rival -> report(token, rival.token()));
            }
            if (positions.get().isDeterministic()) {
                earlier.computeIfAbsent(letters, unused -> new ArrayList<>()).add(new Rival(token, positions.get()));
            }
        }
    }

    private boolean afford(long work) {
        budget -= work;
        return budget > 0;
    }

    private void report(TokenDef token, TokenDef winner) {
        boolean predefined = token.origin() == TokenDef.Origin.PREDEFINED;
        Place place = predefined ? firstUses.get(token.id()) : token.place();
        if (place == null || (token.skipped() && winner.skipped())) {
            return;
        }
        String fix;
        if (predefined || winner.literal().isPresent()) {
            fix = "use that token in its place";
        } else if (token.literal().isPresent()) {
            fix = "define it before " + winner.name() + ", or write " + token.shown() + " in the rule";
        } else {
            fix = "define it before " + winner.name();
        }
        faults.add(
                Code.SHADOWED_TOKEN,
                place,
                token.name() + " is never produced, as " + winner.name()
                        + " matches all that it does and wins the tie; " + fix);
    }
}
