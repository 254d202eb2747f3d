package dev.ichor.processor.lex;

import dev.ichor.processor.automaton.Allowance;
import dev.ichor.processor.automaton.Dfa;
import dev.ichor.processor.automaton.TokenPrograms;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Pattern;
import dev.ichor.processor.grammar.TokenDef;
import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.grammar.facts.Components;
import dev.ichor.processor.lex.Part.MemoryUse;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The parts of a lexer, made from the bodies of its tokens, the innermost first. */
final class Parts {
    private static final int LARGEST_INLINED = 12;
    private static final int MOST_FRAMES = 64;

    // Frames are counted as the interpreter takes them, which is more than generated code does.
    private static final int SCAN_FRAMES = 2;
    private static final int CALL_FRAMES = 3;
    private static final int GUARD_FRAMES = 6;

    private static final Scan NEVER = new Scan.One(CodePointSet.NONE);

    private final Grammar grammar;
    private final int[] partOfToken;
    private final List<Part> parts = new ArrayList<>();
    private final Map<List<Attempt.Word>, Trie> keywords = new HashMap<>();
    private final List<Start> starts = new ArrayList<>();
    private @Nullable TokenPrograms programs;

    Parts(Grammar grammar) {
        this.grammar = grammar;
        this.partOfToken = new int[grammar.lexicon().tokens().size()];
        List<List<Integer>> references = grammar.lexicon().references();
        for (List<Integer> group : Components.of(references)) {
            TokenDef token = grammar.token(group.get(0));
            if (group.size() > 1 || references.get(token.id()).contains(token.id())) {
                addRecursive(group);
            } else {
                partOfToken[token.id()] = add(token.name(), body(token));
            }
        }
    }

    /**
     * The first round knows nothing of how the tokens start. The second, which is kept, uses what the first found: that
     * is what lets a nested comment pass its plain text in a tight loop.
     */
    private void addRecursive(List<Integer> tokens) {
        Set<Integer> group = Set.copyOf(tokens);
        MemoryUse memory = tokens.stream()
                .flatMap(token -> grammar.token(token).body().stream())
                .map(body -> memoryUse(body, group))
                .reduce(MemoryUse.NONE, MemoryUse::or);
        for (int token : tokens) {
            partOfToken[token] = parts.size();
            parts.add(new Part(grammar.token(token).name(), NEVER, true, 0, 0, memory));
            starts.add(Start.ANY);
        }
        for (int round = 0; round < 2; round++) {
            for (int id : tokens) {
                TokenDef token = grammar.token(id);
                Scan body = body(token);
                parts.set(partOfToken[id], new Part(token.name(), body, true, frames(body), steps(body), memory));
                starts.set(partOfToken[id], start(body));
            }
        }
    }

    private Scan body(TokenDef token) {
        // A literal of a rule is only ever a word, and there may be thousands.
        return token.body()
                .filter(body -> token.origin() != TokenDef.Origin.LITERAL
                        || !token.keywords().isEmpty())
                .map(new Simplifier(this, token.name())::scan)
                .orElse(NEVER);
    }

    /** Adds a part and returns its index. */
    int add(String name, Scan body) {
        int frames = frames(body);
        parts.add(new Part(name, body, frames > MOST_FRAMES, frames, steps(body), memoryUse(body)));
        starts.add(start(body));
        return parts.size() - 1;
    }

    List<Part> all() {
        return List.copyOf(parts);
    }

    Part get(int index) {
        return parts.get(index);
    }

    int indexOf(int token) {
        return partOfToken[token];
    }

    /** Returns the scan that stands for a reference to this token. */
    Scan reference(int token) {
        Part part = parts.get(partOfToken[token]);
        // An automaton that was inlined would have its table written at each use.
        return !part.guarded() && part.body().size() <= LARGEST_INLINED && !(part.body() instanceof Scan.Longest)
                ? part.body()
                : new Scan.Call(partOfToken[token]);
    }

    Optional<Pattern> withoutAutomaton(Pattern.Longest longest) {
        return PlainRuns.of(longest, grammar.lexicon());
    }

    /** Returns the automaton of a {@code @longest} token, which the checks have found to fit. */
    Dfa automaton(Pattern longest) {
        if (programs == null) {
            programs = new TokenPrograms(grammar.lexicon());
        }
        return programs.automaton(longest, new Allowance()).orElseThrow();
    }

    Start start(Scan scan) {
        return Start.of(scan, starts::get);
    }

    /** For a body in a group of recursive tokens, whose parts are not made yet. */
    private MemoryUse memoryUse(Pattern pattern, Set<Integer> group) {
        MemoryUse own = switch (pattern.tag()) {
            case REMEMBER -> MemoryUse.REMEMBERS;
            case RECALL -> MemoryUse.RECALLS;
            case REFERENCE -> {
                int token = ((Pattern.Reference) pattern).token();
                yield group.contains(token)
                        ? MemoryUse.NONE
                        : parts.get(partOfToken[token]).memory();
            }
            case LITERAL,
                    CHARS,
                    SEQUENCE,
                    CHOICE,
                    REPEAT,
                    AHEAD,
                    LINE_START,
                    NATIVE,
                    LONGEST,
                    NON_GREEDY,
                    END,
                    PREDICATE -> MemoryUse.NONE;
        };
        return pattern.parts().stream().map(part -> memoryUse(part, group)).reduce(own, MemoryUse::or);
    }

    MemoryUse memoryUse(Scan scan) {
        if (scan instanceof Scan.Remember) {
            return MemoryUse.REMEMBERS;
        } else if (scan instanceof Scan.Call call) {
            return parts.get(call.part()).memory();
        }
        MemoryUse use = scan instanceof Scan.Recall ? MemoryUse.RECALLS : MemoryUse.NONE;
        for (Scan part : scan.parts()) {
            use = use.or(memoryUse(part));
        }
        return use;
    }

    /** Returns the trie of some keywords. Modes that have the same ones share it. */
    Trie keywords(List<Attempt.Word> words) {
        return keywords.computeIfAbsent(words, Trie::longest);
    }

    private int frames(Scan scan) {
        if (scan instanceof Scan.Call call) {
            Part callee = parts.get(call.part());
            return callee.guarded() ? GUARD_FRAMES : CALL_FRAMES + callee.frames();
        }
        return SCAN_FRAMES + scan.parts().stream().mapToInt(this::frames).max().orElse(0);
    }

    /** Parts that call others can take exponential time on no text at all, so they pay for being entered. */
    private static int steps(Scan body) {
        return calls(body) == 0 ? 0 : calls(body) + body.size() / 8;
    }

    private static int calls(Scan scan) {
        return scan instanceof Scan.Call
                ? 1
                : scan.parts().stream().mapToInt(Parts::calls).sum();
    }
}
