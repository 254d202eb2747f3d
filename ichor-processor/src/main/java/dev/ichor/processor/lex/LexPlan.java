package dev.ichor.processor.lex;

import dev.ichor.processor.grammar.CodePointSet;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.lex.Attempt.Word;
import dev.ichor.processor.lex.Candidates.Candidate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * What the lexer does at the start of a token.
 *
 * @param parts the bodies that attempts and calls refer to; some are never reached, as they were inlined
 * @param branches what to try at an ASCII character; none is in two
 * @param otherwise what to try at any character that has no branch
 */
public record LexPlan(List<Part> parts, List<Branch> branches, List<Attempt> otherwise) {
    /** The first code point that is not ASCII. */
    public static final int ASCII = 128;

    /** Past this many attempts in all branches, the crowded ones share one list, to keep the code linear in size. */
    private static final int MOST_ATTEMPTS = 2000;

    private static final int CROWDED = 16;

    /** The attempts, in tie order, that can match at any of these characters. */
    public record Branch(CodePointSet characters, List<Attempt> attempts) {}

    public static LexPlan of(Grammar grammar) {
        Candidates found = new Candidates(grammar);
        List<Candidate> candidates = found.all();
        if (grammar.traits().scannerless()) {
            // Each token is one code point, so one table serves better than a hundred branches.
            return new LexPlan(found.parts(), List.of(), attempts(candidates));
        }
        Map<List<Integer>, CodePointSet> groups = new LinkedHashMap<>();
        for (int c = 0; c < ASCII; c++) {
            int character = c;
            List<Integer> group = IntStream.range(0, candidates.size())
                    .filter(i -> candidates.get(i).first().contains(character))
                    .boxed()
                    .toList();
            if (!group.isEmpty()) {
                groups.merge(group, CodePointSet.of(c), CodePointSet::union);
            }
        }
        List<Branch> branches = new ArrayList<>();
        groups.forEach((group, characters) -> branches.add(new Branch(
                characters, attempts(group.stream().map(candidates::get).toList()))));
        if (branches.stream().mapToInt(branch -> branch.attempts().size()).sum() > MOST_ATTEMPTS) {
            branches.removeIf(branch -> branch.attempts().size() > CROWDED);
        }
        CodePointSet rest = branches.stream()
                .map(Branch::characters)
                .reduce(CodePointSet.NONE, CodePointSet::union)
                .complement();
        List<Candidate> others = candidates.stream()
                .filter(candidate -> !candidate.first().intersection(rest).isEmpty())
                .toList();
        return new LexPlan(found.parts(), List.copyOf(branches), attempts(others));
    }

    /** Whether the lexer calls hooks. It must then keep its trivia, as a second pass could give other tokens. */
    public static boolean hasHooks(Grammar grammar) {
        return grammar.hooks().stream().anyMatch(hook -> !hook.sort().isInRule());
    }

    /** Returns the work to charge for trying these at one place, besides the text that they throw away. */
    public static int steps(List<Attempt> attempts) {
        return attempts.size() > CROWDED ? attempts.size() / 2 : 0;
    }

    /** Merges neighbouring literals into one attempt. */
    private static List<Attempt> attempts(List<Candidate> candidates) {
        List<Attempt> attempts = new ArrayList<>();
        List<Word> words = new ArrayList<>();
        for (Candidate candidate : candidates) {
            if (candidate.attempt() instanceof Attempt.Literals literals) {
                words.addAll(literals.words());
            } else {
                flush(words, attempts);
                attempts.add(candidate.attempt());
            }
        }
        flush(words, attempts);
        return List.copyOf(attempts);
    }

    private static void flush(List<Word> words, List<Attempt> attempts) {
        if (!words.isEmpty()) {
            attempts.add(new Attempt.Literals(List.copyOf(words)));
            words.clear();
        }
    }
}
