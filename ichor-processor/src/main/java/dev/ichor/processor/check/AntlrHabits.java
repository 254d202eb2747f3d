package dev.ichor.processor.check;

import dev.ichor.processor.check.analysis.Walk;
import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.TokenDef;
import dev.ichor.processor.grammar.chars.ClassSpelling;
import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.notation.syntax.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Two of ANTLR's forms are Aether too, with another meaning: {@code 'a'..'z'}, and {@code ~x} for "anything but x". */
final class AntlrHabits {
    /** The tokens that a rule writes directly before and after one of its parts. */
    private record Around(Set<Integer> before, Set<Integer> after) {
        static final Around NOTHING = new Around(Set.of(), Set.of());
    }

    private record Suspect(int rule, Expr.Adjacent adjacent, Set<Integer> tokens, Around around) {}

    private final Grammar grammar;
    private final List<Suspect> suspects = new ArrayList<>();
    private final Map<Integer, Set<Integer>> afterRules = new HashMap<>();

    private AntlrHabits(Grammar grammar) {
        this.grammar = grammar;
    }

    static void check(Syntax syntax, Grammar grammar, Faults faults) {
        syntax.definitions()
                .forEach(definition -> Walk.over(definition.body(), term -> ranges(term, definition, faults)));
        AntlrHabits check = new AntlrHabits(grammar);
        grammar.alternatives().forEach(each -> check.search(each.body(), each.rule(), Around.NOTHING));
        check.suspects.stream().filter(check::meansNegation).forEach(suspect -> check.report(suspect, faults));
    }

    private static void ranges(Term term, Syntax.Definition definition, Faults faults) {
        List<Term> items = term instanceof Term.Sequence row ? row.items() : List.of();
        for (int from = 0; from < items.size(); from++) {
            int to = from + 1;
            // Dots that stand apart are meant as so many characters.
            while (to < items.size()
                    && items.get(to) instanceof Term.Any dot
                    && dot.place().offset() == items.get(from + 1).place().offset() + to - from - 1) {
                to++;
            }
            int dots = to - from - 1;
            int first = character(items.get(from));
            if ((dots == 2 || dots == 3) && to < items.size() && first >= 0 && first < character(items.get(to))) {
                String range = ClassSpelling.of(CodePointSet.range(first, character(items.get(to))));
                boolean inToken = definition.name().isToken();
                faults.note(
                        Code.ANTLR_HABIT,
                        items.get(from + 1).place(),
                        "this is no range, as each dot matches any " + (inToken ? "character" : "token") + "; write "
                                + range + (inToken ? "" : " in a token") + ", or put a space between the dots");
            }
            from = Math.max(from, to - 2);
        }
    }

    /** The one code point of a literal, whatever operator binds to it, or else -1. */
    private static int character(Term term) {
        if (term instanceof Term.Wrapper wrapper) {
            return character(wrapper.body());
        }
        return term instanceof Term.Literal literal
                        && literal.text().codePoints().count() == 1
                ? literal.text().codePointAt(0)
                : -1;
    }

    /** Collects the loops in which a round may be just {@code ~x}. */
    private void suspect(Expr round, int rule, Around around) {
        if (round instanceof Expr.Adjacent adjacent && !single(adjacent.body()).isEmpty()) {
            suspects.add(new Suspect(rule, adjacent, single(adjacent.body()), around));
        }
    }

    private void search(Expr expr, int rule, Around around) {
        if (expr instanceof Expr.Call call) {
            afterRules.computeIfAbsent(call.rule(), unused -> new HashSet<>()).addAll(around.after());
        }
        rounds(expr).forEach(round -> suspect(round, rule, around));
        List<Expr> parts = expr.parts();
        boolean inRow = expr.tag() == Expr.Tag.SEQUENCE;
        for (int i = 0; i < parts.size(); i++) {
            search(
                    parts.get(i),
                    rule,
                    new Around(
                            inRow && i > 0 ? single(parts.get(i - 1)) : around.before(),
                            inRow && i + 1 < parts.size() ? first(parts.get(i + 1)) : around.after()));
        }
    }

    private static List<Expr> rounds(Expr expr) {
        return expr instanceof Expr.Repeat loop && loop.count().isLoop() ? options(loop.body()) : List.of();
    }

    private static List<Expr> options(Expr expr) {
        return expr.tag() == Expr.Tag.CHOICE || expr.tag() == Expr.Tag.TEXT_CAPTURE
                ? expr.parts().stream().flatMap(part -> options(part).stream()).toList()
                : List.of(expr);
    }

    /** The tokens of an expression that is one token, or a choice of such; else none. */
    private static Set<Integer> single(Expr expr) {
        Set<Integer> tokens = new HashSet<>();
        for (Expr option : options(expr)) {
            if (!(option instanceof Expr.Take take)) {
                return Set.of();
            }
            tokens.add(take.token());
        }
        return tokens;
    }

    private static Set<Integer> first(Expr item) {
        return single(item.tag() == Expr.Tag.REPEAT ? item.parts().get(0) : item);
    }

    /**
     * {@code ALPHA (~ALPHA)*} and {@code NAME (~'!')*} are sound. A loop that takes just what is to end it is not, nor
     * is one that takes only closing brackets.
     */
    private boolean meansNegation(Suspect suspect) {
        Set<Integer> tokens = suspect.tokens();
        Around around = suspect.around();
        boolean continuesRun = !Collections.disjoint(tokens, around.before());
        boolean literals =
                tokens.stream().allMatch(token -> grammar.token(token).literal().isPresent());
        if (!Collections.disjoint(tokens, around.after())) {
            return literals || !continuesRun;
        }
        boolean endsInCaller = around.equals(Around.NOTHING)
                && !Collections.disjoint(tokens, afterRules.getOrDefault(suspect.rule(), Set.of()));
        return literals
                && !continuesRun
                && (endsInCaller || tokens.stream().map(grammar::token).anyMatch(AntlrHabits::closes));
    }

    private static boolean closes(TokenDef token) {
        Optional<Integer> last = token.literal()
                .map(literal -> literal.text().codePointBefore(literal.text().length()));
        return last.filter(c -> c == ';' || c == '\n' || Character.getType(c) == Character.END_PUNCTUATION)
                .isPresent();
    }

    private void report(Suspect suspect, Faults faults) {
        String tokens = suspect.tokens().stream()
                .sorted()
                .map(token -> grammar.token(token).shown())
                .collect(Collectors.joining(" | "));
        faults.note(
                Code.ANTLR_HABIT,
                suspect.adjacent().place(),
                "~ means \"with no trivia before it\", and not \"anything but\"; for that, write (!"
                        + (suspect.tokens().size() == 1 ? tokens : "(" + tokens + ")") + " .)");
    }
}
