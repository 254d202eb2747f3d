package dev.ichor.processor.check.tokens;

import dev.ichor.processor.automaton.Allowance;
import dev.ichor.processor.automaton.TokenPrograms;
import dev.ichor.processor.check.analysis.Walk;
import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Fault;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.GrammarLimit;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Pattern;
import dev.ichor.processor.grammar.TokenDef;
import dev.ichor.processor.grammar.facts.Components;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A {@code @longest} token must be a regular expression, with an automaton of a bearable size. */
public final class LongestTokens {
    /** Something that no automaton matches, and what to do without it. */
    private record Obstacle(String what, String fix, Place place) {}

    private LongestTokens() {}

    public static void check(Grammar grammar, Faults faults) {
        List<TokenDef> longest =
                grammar.lexicon().tokens().stream().filter(TokenDef::isLongest).toList();
        if (longest.isEmpty()) {
            return;
        }
        List<Optional<Obstacle>> obstacles = obstacles(grammar);
        TokenPrograms programs = new TokenPrograms(grammar.lexicon());
        Allowance allowance = new Allowance();
        for (TokenDef token : longest) {
            Optional<Obstacle> obstacle = obstacles.get(token.id());
            if (obstacle.isPresent()) {
                faults.add(
                        Code.UNSUPPORTED,
                        obstacle.get().place(),
                        token.name() + " is @longest, so it can have no "
                                + obstacle.get().what() + "; " + obstacle.get().fix()
                                + (grammar.traits().plain()
                                        ? "@override " + token.name() + " with a token of Aether, without @longest"
                                        : "drop @longest"));
            } else if (programs.automaton(token.body().orElseThrow(), allowance).isEmpty()) {
                faults.add(allowance.afford(0) ? GrammarLimit.AUTOMATON.exceededAt(token.place()) : tooMuchWork(token));
                return;
            }
        }
    }

    private static Fault tooMuchWork(TokenDef token) {
        return new Fault(
                Code.TOO_LARGE,
                token.place(),
                "the automata of this @longest token and those before it take more than " + Allowance.USUAL
                        + " steps to build; simplify them, or drop @longest",
                List.of());
    }

    /** For each token, the first obstacle in it or in its parts. */
    private static List<Optional<Obstacle>> obstacles(Grammar grammar) {
        List<List<Integer>> references = grammar.lexicon().references();
        List<Optional<Obstacle>> obstacles = new ArrayList<>();
        references.forEach(unused -> obstacles.add(Optional.empty()));
        for (List<Integer> group : Components.of(references)) {
            List<Obstacle> found = new ArrayList<>();
            for (int token : group) {
                grammar.token(token)
                        .body()
                        .ifPresent(body -> Walk.over(
                                body, part -> obstacle(part, group, obstacles).ifPresent(found::add)));
                if (!found.isEmpty()) {
                    break;
                }
            }
            group.forEach(token -> obstacles.set(token, found.stream().findFirst()));
        }
        return obstacles;
    }

    private static Optional<Obstacle> obstacle(Pattern part, List<Integer> group, List<Optional<Obstacle>> known) {
        Place place = part.place();
        return switch (part.tag()) {
            case REFERENCE -> {
                int token = ((Pattern.Reference) part).token();
                yield group.contains(token)
                        ? Optional.of(new Obstacle("recursion", "write a loop, or ", place))
                        : known.get(token);
            }
            case AHEAD -> Optional.of(new Obstacle("predicate", "write a class such as [^x], or ", place));
            case REMEMBER, RECALL -> Optional.of(new Obstacle("remembered text", "", place));
            case LINE_START -> Optional.of(new Obstacle("^", "", place));
            case NATIVE -> Optional.of(new Obstacle("hook", "", place));
            case LITERAL, CHARS, SEQUENCE, CHOICE, REPEAT, LONGEST, NON_GREEDY, END, PREDICATE -> Optional.empty();
        };
    }
}
