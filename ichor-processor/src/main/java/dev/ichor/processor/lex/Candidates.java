package dev.ichor.processor.lex;

import dev.ichor.processor.grammar.Pattern;
import dev.ichor.processor.grammar.TokenDef;
import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.lex.Attempt.Word;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The tokens that compete in one mode, in tie order. A literal that a later token is sure to match too, as a name
 * matches {@code if}, does not compete: the name is scanned once, and then looked up among such keywords.
 */
final class Candidates {
    /** How many tokens with a body are asked whether they match a literal. */
    private static final int MOST_PROBES = 64;

    private final Parts parts;
    private final List<TokenDef> bodies;
    private final Map<Integer, List<Word>> covered = new HashMap<>();
    private final List<Candidate> candidates = new ArrayList<>();

    /** An attempt with one token, and the code points that its matches start with. */
    record Candidate(Attempt attempt, CodePointSet first) {}

    Candidates(List<TokenDef> tokens, Parts parts) {
        bodies = tokens.stream().filter(token -> word(token).isEmpty()).toList();
        this.parts = parts;
        Map<String, Long> spellings = tokens.stream()
                .flatMap(token -> word(token).stream())
                .collect(Collectors.groupingBy(Candidates::folded, Collectors.counting()));
        int nextBody = 0;
        for (TokenDef token : tokens) {
            Optional<Word> found = word(token);
            if (found.isEmpty()) {
                addBody(token);
                nextBody++;
                continue;
            }
            // A word of one code point costs no more than a look-up, and may tie with a class.
            Word word = found.get();
            boolean alone = word.steps().size() > 1 && spellings.getOrDefault(folded(word), 0L) == 1;
            if (!alone || !cover(word, nextBody)) {
                candidates.add(new Candidate(
                        new Attempt.Literals(List.of(word)), word.steps().get(0)));
            }
        }
    }

    List<Candidate> all() {
        return candidates;
    }

    /** Hands the word to the first token after it that may match the same text, if that one is sure to. */
    private boolean cover(Word word, int nextBody) {
        for (TokenDef token : bodies.subList(nextBody, Math.min(bodies.size(), nextBody + MOST_PROBES))) {
            int matched = Probe.run(parts, new Scan.Call(parts.indexOf(token.id())), word.steps());
            boolean remembers = parts.get(parts.indexOf(token.id())).memory() == Part.MemoryUse.REMEMBERS;
            if (matched == Probe.UNKNOWN || (matched != Probe.FAILS && remembers)) {
                return false;
            } else if (matched == word.steps().size()) {
                covered.computeIfAbsent(token.id(), id -> new ArrayList<>()).add(word);
                return true;
            }
        }
        return false;
    }

    private void addBody(TokenDef token) {
        List<Word> keywords = new ArrayList<>(covered.getOrDefault(token.id(), List.of()));
        token.keywords().forEach(keyword -> keywords.add(new Word(keyword.text().steps(), keyword.target())));
        int part = parts.indexOf(token.id());
        Optional<Trie> trie = keywords.isEmpty() ? Optional.empty() : Optional.of(parts.keywords(keywords));
        candidates.add(new Candidate(
                new Attempt.Body(token.id(), part, trie),
                parts.start(new Scan.Call(part)).first()));
    }

    /** Returns the token as a word, if it is one literal or one class. */
    private static Optional<Word> word(TokenDef token) {
        return token.body()
                .filter(body -> token.keywords().isEmpty())
                .map(Candidates::steps)
                .filter(steps -> !steps.isEmpty())
                .map(steps -> new Word(steps, token.id()));
    }

    private static List<CodePointSet> steps(Pattern body) {
        return switch (body.tag()) {
            case LITERAL -> ((Pattern.Literal) body).steps();
            case CHARS -> ((Pattern.Chars) body).set().isEmpty() ? List.of() : List.of(((Pattern.Chars) body).set());
            case REFERENCE,
                    SEQUENCE,
                    CHOICE,
                    REPEAT,
                    AHEAD,
                    REMEMBER,
                    RECALL,
                    LINE_START,
                    NATIVE,
                    LONGEST,
                    NON_GREEDY,
                    END,
                    PREDICATE -> List.of();
        };
    }

    /** Two literals that can match the same text have the same folded form. */
    private static String folded(Word word) {
        StringBuilder text = new StringBuilder();
        for (CodePointSet step : word.steps()) {
            text.appendCodePoint(Character.toLowerCase(
                    Character.toUpperCase(step.ranges().get(0).first())));
        }
        return text.toString();
    }
}
