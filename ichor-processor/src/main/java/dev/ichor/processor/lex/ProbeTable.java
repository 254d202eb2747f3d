package dev.ichor.processor.lex;

import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Pattern;
import dev.ichor.processor.grammar.TokenDef;
import dev.ichor.runtime.spi.TokenProbe;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Writes the bodies of the named tokens in the layout that {@link TokenProbe} describes. */
public final class ProbeTable {
    private static final int NONE = -1;

    private final List<Integer> table = new ArrayList<>();
    private final Map<Scan, Integer> addresses = new HashMap<>();

    private ProbeTable() {}

    /** The table is empty for a grammar whose tokens are all literals or single characters. */
    public static int[] of(Grammar grammar, LexPlan plan) {
        List<Integer> named = grammar.lexicon().candidates().stream()
                .map(grammar::token)
                .filter(token -> token.origin() != TokenDef.Origin.LITERAL
                        && !(token.body().orElse(null) instanceof Pattern.Native))
                .map(TokenDef::id)
                .toList();
        return named.isEmpty() || grammar.traits().scannerless()
                ? new int[0]
                : new ProbeTable().write(named, grammar.lexicon().kindCount(), plan);
    }

    private int[] write(List<Integer> named, int kinds, LexPlan plan) {
        table.add(kinds);
        table.addAll(Collections.nCopies(kinds, NONE));
        named.forEach(kind -> table.set(1 + kind, plan.partOfToken().get(kind)));
        table.add(plan.parts().size());
        table.addAll(Collections.nCopies(plan.parts().size(), NONE));
        plan.reachedFrom(named.stream().map(plan.partOfToken()::get)).stream()
                .forEach(part -> table.set(
                        2 + kinds + part, address(plan.parts().get(part).body())));
        return table.stream().mapToInt(Integer::intValue).toArray();
    }

    private int address(Scan scan) {
        Integer address = addresses.get(scan);
        if (address == null) {
            address = add(scan);
            addresses.put(scan, address);
        }
        return address;
    }

    private int add(Scan scan) {
        int[] parts = scan.parts().stream().mapToInt(this::address).toArray();
        if (scan instanceof Scan.One one) {
            return add(TokenProbe.ONE, Trie.classTable(one.set()));
        } else if (scan instanceof Scan.Run run) {
            return add(TokenProbe.LOOP, address(new Scan.One(run.set())), 0, Count.UNBOUNDED);
        } else if (scan instanceof Scan.Text text) {
            return add(TokenProbe.TEXT, text.text().chars().toArray());
        } else if (scan instanceof Scan.Until until) {
            return add(TokenProbe.UNTIL, until.text().chars().toArray());
        } else if (scan instanceof Scan.Words words) {
            return add(TokenProbe.WORDS, words.trie().table());
        } else if (scan instanceof Scan.Longest longest) {
            return add(TokenProbe.LONGEST, longest.dfa().table());
        } else if (scan instanceof Scan.Call call) {
            return add(TokenProbe.CALL, call.part());
        } else if (scan instanceof Scan.Loop loop) {
            return add(TokenProbe.LOOP, parts[0], loop.min(), loop.max());
        } else if (scan instanceof Scan.Ahead ahead) {
            return add(TokenProbe.AHEAD, parts[0], ahead.negated() ? 1 : 0);
        } else if (scan instanceof Scan.Remember remember) {
            return add(TokenProbe.REMEMBER, parts[0], remember.name());
        } else if (scan instanceof Scan.Recall recall) {
            return add(TokenProbe.RECALL, recall.name());
        } else if (scan instanceof Scan.LineStart) {
            return add(TokenProbe.LINE_START);
        } else if (scan instanceof Scan.Tentative) {
            // The probe forgets after every failure and predicate.
            return parts[0];
        }
        return add(scan instanceof Scan.Choice ? TokenProbe.CHOICE : TokenProbe.SEQUENCE, parts);
    }

    private int add(int code, int... arguments) {
        int address = table.size();
        table.add(code);
        table.add(arguments.length);
        IntStream.of(arguments).forEach(table::add);
        return address;
    }
}
