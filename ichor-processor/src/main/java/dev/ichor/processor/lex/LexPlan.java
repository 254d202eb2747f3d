package dev.ichor.processor.lex;

import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Mode;
import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.lex.Attempt.Word;
import dev.ichor.processor.lex.Candidates.Candidate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What the lexer does at the start of a token.
 *
 * @param parts the bodies that attempts and calls refer to; some are never reached, as they were inlined
 * @param partOfToken for each token, the index of its body
 * @param scanners one for each list of candidates that a mode has, that of {@code main} first
 * @param scannerOfMode for each mode, the index of its scanner
 * @param keepsTrivia whether the first pass must keep the trivia: rules test for it, or with hooks a second could differ
 */
public record LexPlan(
        List<Part> parts,
        List<Integer> partOfToken,
        List<Scanner> scanners,
        List<Integer> scannerOfMode,
        boolean keepsTrivia)
        implements LexerPlan {
    /** The first code point that is not ASCII. */
    public static final int ASCII = 128;

    /** Past this many attempts in all openings, the crowded ones share one list, to keep the code linear in size. */
    private static final int MOST_ATTEMPTS = 2000;

    private static final int CROWDED = 16;

    /** The attempts, in tie order, that can match at any of these characters. */
    public record Opening(CodePointSet characters, List<Attempt> attempts) {}

    /**
     * Finds the longest token of a mode.
     *
     * @param mode the name of the first mode that uses it
     * @param openings what to try at an ASCII character; none is in two
     * @param otherwise what to try at any character that has no opening
     */
    public record Scanner(String mode, List<Opening> openings, List<Attempt> otherwise) {
        /** All its attempts, some of them more than once. */
        public Stream<Attempt> attempts() {
            return Stream.concat(otherwise.stream(), openings.stream().flatMap(opening -> opening.attempts().stream()));
        }
    }

    public static LexPlan of(Grammar grammar) {
        Parts parts = new Parts(grammar);
        Map<List<Integer>, Integer> indexes = new HashMap<>();
        List<Scanner> scanners = new ArrayList<>();
        List<Integer> scannerOfMode = new ArrayList<>();
        for (Mode mode : grammar.lexicon().modes().all()) {
            scannerOfMode.add(indexes.computeIfAbsent(mode.candidates(), ids -> {
                List<Candidate> candidates =
                        new Candidates(ids.stream().map(grammar::token).toList(), parts).all();
                // Where each token is one code point, one table serves better than a hundred openings.
                scanners.add(
                        grammar.traits().scannerless()
                                ? new Scanner(mode.name(), List.of(), attempts(candidates))
                                : scanner(mode.name(), candidates));
                return scanners.size() - 1;
            }));
        }
        boolean keepsTrivia = hasHooks(grammar)
                || grammar.alternatives().stream().map(Alternative::body).anyMatch(LexPlan::testsForTrivia);
        return new LexPlan(
                parts.all(),
                IntStream.range(0, grammar.lexicon().tokens().size())
                        .mapToObj(parts::indexOf)
                        .toList(),
                List.copyOf(scanners),
                List.copyOf(scannerOfMode),
                keepsTrivia);
    }

    /** Whether a token may remember text, which the next attempt must not see. */
    public boolean remembers(Attempt.Body body) {
        return parts.get(body.part()).memory() == Part.MemoryUse.REMEMBERS;
    }

    /** Returns these parts, and all that they call. */
    public BitSet reachedFrom(Stream<Integer> roots) {
        BitSet reached = new BitSet();
        Deque<Scan> pending = new ArrayDeque<>(roots.map(Scan.Call::new).toList());
        while (!pending.isEmpty()) {
            Scan scan = pending.pop();
            pending.addAll(scan.parts());
            if (scan instanceof Scan.Call call && !reached.get(call.part())) {
                reached.set(call.part());
                pending.push(parts.get(call.part()).body());
            }
        }
        return reached;
    }

    private static boolean testsForTrivia(Expr expr) {
        return expr instanceof Expr.Trivia || expr.parts().stream().anyMatch(LexPlan::testsForTrivia);
    }

    private static Scanner scanner(String mode, List<Candidate> candidates) {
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
        List<Opening> openings = new ArrayList<>();
        groups.forEach((group, characters) -> openings.add(new Opening(
                characters, attempts(group.stream().map(candidates::get).toList()))));
        if (openings.stream().mapToInt(opening -> opening.attempts().size()).sum() > MOST_ATTEMPTS) {
            openings.removeIf(opening -> opening.attempts().size() > CROWDED);
        }
        CodePointSet rest = openings.stream()
                .map(Opening::characters)
                .reduce(CodePointSet.NONE, CodePointSet::union)
                .complement();
        List<Candidate> others = candidates.stream()
                .filter(candidate -> !candidate.first().intersection(rest).isEmpty())
                .toList();
        return new Scanner(mode, List.copyOf(openings), attempts(others));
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
