package dev.ichor.processor.emit.lexer;

import dev.ichor.processor.emit.write.UniqueNames;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.TokenDef;
import dev.ichor.processor.lex.Attempt;
import dev.ichor.processor.lex.LexPlan;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The tokens that their first character gives away, such as a string by its quote. The one pass chooses by that
 * character, and scans the rest only where a rule takes the token. This saves a call and a jump that is hard to predict.
 */
public final class Openers {
    /** The lexer's table of a kind or 0 for each ASCII character. */
    public static final String TABLE = "OPENERS";

    private final Map<LexPlan.Opening, Integer> kinds = new HashMap<>();
    private final Map<Integer, String> finishers = new HashMap<>();

    /** Finds them in a lexer without state. */
    public Openers(Grammar grammar, LexPlan plan) {
        LexPlan.Scanner scanner = plan.scanners().get(0);
        Map<Integer, Long> ways = scanner.attempts()
                .flatMap(Attempt::kinds)
                .collect(Collectors.groupingBy(kind -> kind, Collectors.counting()));
        BitSet mixed = takenAmongOthers(grammar);
        UniqueNames names = new UniqueNames();
        for (LexPlan.Opening opening : scanner.openings()) {
            List<Integer> found =
                    opening.attempts().stream().flatMap(Attempt::kinds).toList();
            TokenDef token = grammar.token(found.get(0));
            if (found.size() > 1 || token.skipped()) {
                continue;
            }
            if (OpeningCode.isOneCharacter(opening.attempts())) {
                kinds.put(opening, token.id());
            } else if (ways.getOrDefault(token.id(), 0L) == 1 && !mixed.get(token.id())) {
                kinds.put(opening, token.id());
                finishers.put(token.id(), names.take("finish" + LexerMembers.word(token.name())));
            }
        }
    }

    /** A place that takes several kinds would not know which to finish. */
    private static BitSet takenAmongOthers(Grammar grammar) {
        BitSet mixed = new BitSet();
        if (grammar.alternatives().stream().anyMatch(alternative -> takesAny(alternative.body()))) {
            mixed.set(0, grammar.lexicon().kindCount());
        }
        grammar.lexicon().tokens().stream()
                .filter(token -> !token.standIns().isEmpty())
                .forEach(token -> token.acceptedKinds().forEach(mixed::set));
        return mixed;
    }

    private static boolean takesAny(Expr expr) {
        return expr.tag() == Expr.Tag.ANY || expr.parts().stream().anyMatch(Openers::takesAny);
    }

    /** The kind of any token that starts so, if there is only one. */
    Optional<Integer> kind(LexPlan.Opening opening) {
        return Optional.ofNullable(kinds.get(opening));
    }

    /** The lexer's method that scans a token from its start, if the lexer has seen only its first character. */
    public Optional<String> finisher(int kind) {
        return Optional.ofNullable(finishers.get(kind));
    }
}
