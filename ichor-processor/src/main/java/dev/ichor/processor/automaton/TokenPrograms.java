package dev.ichor.processor.automaton;

import dev.ichor.processor.diag.GrammarLimit;
import dev.ichor.processor.grammar.Lexicon;
import dev.ichor.processor.grammar.Pattern;
import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.grammar.chars.LetterCase;
import dev.ichor.processor.grammar.facts.Components;
import dev.ichor.runtime.spi.Threads;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads token bodies as regular expressions, and writes their programs. A part is written once, and called. */
public final class TokenPrograms {
    private final Lexicon lexicon;
    private final int[] components;
    private final BitSet ordered = new BitSet();

    /** The tokens that are one code point of a set, which is written in place of a call. */
    private final Map<Integer, CodePointSet> classes = new HashMap<>();

    /** A program, and where each of the patterns that were asked for starts in it. */
    public record Program(Nfa nfa, List<Nfa.Entry> entries) {}

    public TokenPrograms(Lexicon lexicon) {
        this.lexicon = lexicon;
        this.components = new int[lexicon.tokens().size()];
        for (List<Integer> group : Components.of(lexicon.references())) {
            boolean nonGreedy = group.stream().anyMatch(token -> isOrdered(body(token)));
            for (int token : group) {
                components[token] = group.get(0);
                ordered.set(token, nonGreedy);
                asClass(body(token)).ifPresent(set -> classes.put(token, set));
            }
        }
    }

    /** The program of some tokens. None has lookahead, a token hook, remembered text or a test for a line's start. */
    public Program ofTokens(List<Integer> tokens) {
        Writer writer = new Writer();
        List<Nfa.Entry> entries = tokens.stream()
                .map(token -> new Nfa.Entry(writer.startOf(token), ordered.get(token)))
                .toList();
        return writer.finish(entries);
    }

    /** The automaton of one such pattern, without recursion or predicates. There is none if it would be too large. */
    public Optional<Dfa> automaton(Pattern pattern, Allowance allowance) {
        Writer writer = new Writer();
        Program program = writer.finish(List.of(new Nfa.Entry(writer.write(pattern, Nfa.RETURN), isOrdered(pattern))));
        return Dfa.exact(program.nfa(), program.entries(), GrammarLimit.AUTOMATON.most(), allowance);
    }

    private Pattern body(int token) {
        return lexicon.tokens()
                .get(token)
                .body()
                .orElseGet(() -> new Pattern.Chars(
                        CodePointSet.NONE, lexicon.tokens().get(token).place()));
    }

    private boolean isOrdered(Pattern pattern) {
        return switch (pattern.tag()) {
            case NON_GREEDY -> true;
            case REFERENCE -> ordered.get(((Pattern.Reference) pattern).token());
            case LITERAL,
                    CHARS,
                    SEQUENCE,
                    CHOICE,
                    REPEAT,
                    AHEAD,
                    REMEMBER,
                    RECALL,
                    LINE_START,
                    NATIVE,
                    LONGEST,
                    END,
                    PREDICATE -> pattern.parts().stream().anyMatch(this::isOrdered);
        };
    }

    private List<CodePointSet> steps(Pattern.Literal literal) {
        return literal.ignoreCase() && !lexicon.rules().isEmpty()
                ? literal.text()
                        .codePoints()
                        .mapToObj(c -> LetterCase.antlr(c, c))
                        .toList()
                : literal.steps();
    }

    private Optional<CodePointSet> asClass(Pattern pattern) {
        return switch (pattern.tag()) {
            case CHARS -> Optional.of(((Pattern.Chars) pattern).set());
            case REFERENCE -> Optional.ofNullable(classes.get(((Pattern.Reference) pattern).token()));
            case LITERAL ->
                Optional.of((Pattern.Literal) pattern)
                        .filter(literal -> literal.text().codePoints().count() == 1)
                        .map(literal -> steps(literal).get(0));
            case CHOICE -> union(pattern.parts());
            case SEQUENCE, REPEAT, AHEAD, REMEMBER, RECALL, LINE_START, NATIVE, LONGEST, NON_GREEDY, END, PREDICATE ->
                Optional.empty();
        };
    }

    private Optional<CodePointSet> union(List<Pattern> options) {
        List<CodePointSet.Range> ranges = new ArrayList<>();
        for (Pattern option : options) {
            Optional<CodePointSet> set = asClass(option);
            if (set.isEmpty()) {
                return set;
            }
            ranges.addAll(set.get().ranges());
        }
        return Optional.of(new CodePointSet(ranges));
    }

    /** A call is written before the token that it calls, so a long chain of references takes no Java stack. */
    private final class Writer {
        private record Call(int instruction, int token) {}

        private final Nfa nfa = new Nfa();
        private final Map<Integer, Integer> starts = new HashMap<>();
        private final Deque<Call> open = new ArrayDeque<>();
        private int component = -1;

        Program finish(List<Nfa.Entry> entries) {
            while (!open.isEmpty()) {
                Call call = open.remove();
                nfa.setArgument(call.instruction(), startOf(call.token()));
            }
            return new Program(nfa, entries);
        }

        int startOf(int token) {
            component = components[token];
            return starts.computeIfAbsent(token, unused -> write(body(token), Nfa.RETURN));
        }

        int write(Pattern pattern, int next) {
            return switch (pattern.tag()) {
                case LITERAL -> nfa.steps(steps((Pattern.Literal) pattern), next);
                case CHARS -> nfa.step(((Pattern.Chars) pattern).set(), next);
                case REFERENCE -> call(((Pattern.Reference) pattern).token(), next);
                case SEQUENCE, LONGEST -> sequence(pattern.parts(), next);
                case CHOICE -> choice(pattern.parts(), next);
                case REPEAT -> repeat((Pattern.Repeat) pattern, true, next);
                case NON_GREEDY -> repeat(((Pattern.NonGreedy) pattern).repeat(), false, next);
                case END -> nfa.add(Threads.END, 0, next);
                case PREDICATE -> nfa.add(Threads.PREDICATE, ((Pattern.Predicate) pattern).hook(), next);
                case AHEAD, REMEMBER, RECALL, LINE_START, NATIVE ->
                    throw new IllegalArgumentException("no automaton matches " + pattern);
            };
        }

        private int sequence(List<Pattern> items, int next) {
            int start = next;
            for (int i = items.size() - 1; i >= 0; i--) {
                start = write(items.get(i), start);
            }
            return start;
        }

        private int repeat(Pattern.Repeat repeat, boolean greedy, int next) {
            return nfa.repeat(repeat.count(), greedy, after -> write(repeat.body(), after), next);
        }

        private int call(int token, int next) {
            CodePointSet set = classes.get(token);
            if (set != null) {
                return nfa.step(set, next);
            }
            int instruction = nfa.add(components[token] == component ? Threads.RECURSE : Threads.CALL, 0, next);
            open.add(new Call(instruction, token));
            return instruction;
        }

        /** Neighbouring options of one code point become one class, as a letter may be spelled in hundreds. */
        private int choice(List<Pattern> options, int next) {
            List<Integer> starts = new ArrayList<>();
            List<CodePointSet.Range> ranges = new ArrayList<>();
            for (Pattern option : options) {
                Optional<CodePointSet> set = asClass(option);
                if (set.isPresent()) {
                    ranges.addAll(set.get().ranges());
                } else {
                    flush(ranges, starts, next);
                    starts.add(write(option, next));
                }
            }
            flush(ranges, starts, next);
            return nfa.choice(starts);
        }

        private void flush(List<CodePointSet.Range> ranges, List<Integer> starts, int next) {
            if (!ranges.isEmpty()) {
                starts.add(nfa.step(new CodePointSet(ranges), next));
                ranges.clear();
            }
        }
    }
}
