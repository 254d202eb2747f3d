package dev.ichor.processor.lex;

import dev.ichor.processor.automaton.Allowance;
import dev.ichor.processor.automaton.Dfa;
import dev.ichor.processor.automaton.TokenPrograms;
import dev.ichor.processor.automaton.TokenPrograms.Program;
import dev.ichor.processor.grammar.LexerRule;
import dev.ichor.processor.grammar.LexerRule.Command;
import dev.ichor.processor.grammar.LexerRule.Verb;
import dev.ichor.processor.grammar.Lexicon;
import dev.ichor.runtime.spi.LexerRules;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** The tables of an ANTLR grammar's lexer, in the layouts that {@link LexerRules} describes. */
public final class RulePlan {
    /** A rule may have this many more states than the whole program has instructions, which a list of words needs. */
    private static final int SPARE_STATES = 1_000;

    private static final int MOST_STATES = 60_000;
    private static final int NONE = -1;

    private final Lexicon lexicon;
    private final List<LexerRule> rules;
    private final TokenPrograms programs;

    /** For each mode, the indexes of its rules. */
    private final List<List<Integer>> modes = new ArrayList<>();

    private final Dfa dfa;

    /** What a rule's commands come to. */
    private record Effect(int kind, int outcome, int channel, List<Integer> moves) {
        static Effect of(LexerRule rule) {
            Effect effect = new Effect(rule.token(), LexerRules.EMIT, LexerRules.NO_CHANNEL, List.of());
            for (Command command : rule.commands()) {
                effect = effect.then(command.verb(), command.argument());
            }
            return effect;
        }

        private Effect then(Verb verb, int argument) {
            return switch (verb) {
                case SKIP -> new Effect(kind, LexerRules.SKIP, channel, moves);
                case MORE -> new Effect(kind, LexerRules.MORE, channel, moves);
                case TYPE -> new Effect(argument, LexerRules.EMIT, channel, moves);
                case CHANNEL -> new Effect(kind, outcome, argument == 0 ? 0 : 1, moves);
                case PUSH_MODE -> moving(2 * argument);
                case POP_MODE -> moving(NONE);
                case MODE -> moving(2 * argument + 1);
            };
        }

        private Effect moving(int move) {
            List<Integer> more = new ArrayList<>(moves);
            more.add(move);
            return new Effect(kind, outcome, channel, more);
        }
    }

    /** Plans the lexer of a lexicon that has {@linkplain Lexicon#rules() rules}. No lexer is too large for it. */
    public RulePlan(Lexicon lexicon) {
        this.lexicon = lexicon;
        this.rules = lexicon.rules();
        this.programs = new TokenPrograms(lexicon);
        for (int i = 0; i < rules.size(); i++) {
            mode(rules.get(i).mode()).add(i);
            for (Command command : rules.get(i).commands()) {
                if (command.verb() == Verb.MODE || command.verb() == Verb.PUSH_MODE) {
                    mode(command.argument());
                }
            }
        }
        Program all = program(IntStream.range(0, rules.size()).boxed().toList());
        Dfa.Room room =
                new Dfa.Room(Math.min(MOST_STATES, SPARE_STATES + all.nfa().size()), MOST_STATES);
        this.dfa = Dfa.of(all.nfa(), all.entries(), modes, room, new Allowance());
    }

    private List<Integer> mode(int id) {
        while (modes.size() <= id) {
            modes.add(new ArrayList<>());
        }
        return modes.get(id);
    }

    private Program program(Collection<Integer> indexes) {
        return programs.ofTokens(indexes.stream().map(i -> rules.get(i).token()).toList());
    }

    public int[] automaton() {
        return dfa.table();
    }

    /** Recovery inserts kinds, not rules, and takes each to do what the first rule does that gives it in the mode. */
    public int[] modeTable() {
        IntStream.Builder out = IntStream.builder();
        out.add(lexicon.kindCount())
                .add(0)
                .add(0)
                .add(NONE)
                .add(NONE)
                .add(NONE)
                .add(0)
                .add(modes.size());
        for (int mode = 0; mode < modes.size(); mode++) {
            Map<Integer, Effect> effects = new LinkedHashMap<>();
            modes.get(mode).stream()
                    .map(rule -> Effect.of(rules.get(rule)))
                    .filter(effect -> effect.outcome() == LexerRules.EMIT && effect.channel() <= 0)
                    .forEach(effect -> effects.putIfAbsent(effect.kind(), effect));
            out.add(mode).add(effects.size());
            effects.forEach((kind, effect) ->
                    list(effect.moves(), out.add(kind).add(1).add(0).add(NONE)));
        }
        return out.build().toArray();
    }

    /** Its program has only the rules that the automaton cannot decide by itself, which are most often none. */
    public int[] ruleTable() {
        List<List<Integer>> mayBeEmpty = modes.stream()
                .map(mode -> mode.stream().filter(dfa::mayBeEmpty).toList())
                .toList();
        TreeSet<Integer> undecided = new TreeSet<>();
        dfa.handOffs().forEach(undecided::addAll);
        mayBeEmpty.forEach(undecided::addAll);
        List<Integer> threaded = List.copyOf(undecided);
        Program program = program(threaded);
        IntStream.Builder out = IntStream.builder();
        out.add(program.nfa().hasPredicates() ? 1 : 0).add(rules.size());
        for (int i = 0; i < rules.size(); i++) {
            Effect effect = Effect.of(rules.get(i));
            int entry = Collections.binarySearch(threaded, i);
            out.add(effect.kind()).add(effect.outcome()).add(effect.channel());
            out.add(entry < 0 ? NONE : program.entries().get(entry).instruction());
            list(effect.moves(), out);
        }
        for (List<List<Integer>> lists : List.of(dfa.handOffs(), mayBeEmpty)) {
            out.add(lists.size());
            lists.forEach(each -> list(each, out));
        }
        list(IntStream.of(program.nfa().program()).boxed().toList(), out);
        return out.build().toArray();
    }

    /** Returns the tables as the runtime holds them. */
    public LexerRules load() {
        return new LexerRules(automaton(), modeTable(), ruleTable());
    }

    private static void list(List<Integer> items, IntStream.Builder out) {
        out.add(items.size());
        items.forEach(out::add);
    }
}
