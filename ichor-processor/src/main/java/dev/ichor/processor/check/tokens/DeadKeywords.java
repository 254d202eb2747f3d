package dev.ichor.processor.check.tokens;

import dev.ichor.processor.automaton.Allowance;
import dev.ichor.processor.check.analysis.Matches;
import dev.ichor.processor.check.analysis.Matches.Reading;
import dev.ichor.processor.check.analysis.Outline;
import dev.ichor.processor.check.analysis.Outlines;
import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Pattern;
import dev.ichor.processor.grammar.TokenDef;
import dev.ichor.runtime.text.Quoting;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** An entry of {@code @keywords} whose text the base token never matches, so that it never takes effect. */
public final class DeadKeywords {
    private final Grammar grammar;
    private final Outlines outlines;
    private final Allowance allowance = new Allowance(10_000_000);
    private final Map<Integer, Predicate<Pattern.Literal>> tests = new HashMap<>();

    private DeadKeywords(Grammar grammar, Outlines outlines) {
        this.grammar = grammar;
        this.outlines = outlines;
    }

    public static void check(Grammar grammar, Outlines outlines, Faults faults) {
        DeadKeywords check = new DeadKeywords(grammar, outlines);
        Set<Integer> candidates = new HashSet<>(grammar.lexicon().candidates());
        for (TokenDef base : grammar.lexicon().tokens()) {
            for (TokenDef.Keyword keyword : base.keywords()) {
                // A keyword that a rule writes as a literal is scanned by itself.
                if (!check.mayMatch(base.id(), keyword.text())
                        && !(candidates.contains(keyword.target())
                                && check.mayMatch(keyword.target(), keyword.text()))) {
                    String text = Quoting.quote(keyword.text().text());
                    faults.note(
                            Code.DEAD_KEYWORD,
                            keyword.text().place(),
                            base.name() + " never matches just " + text + ", so this entry has no effect; widen "
                                    + base.name() + ", or remove the entry and define "
                                    + grammar.token(keyword.target()).name() + " := " + text);
                }
            }
        }
    }

    private boolean mayMatch(int token, Pattern.Literal word) {
        return tests.computeIfAbsent(token, this::test).test(word);
    }

    private Predicate<Pattern.Literal> test(int id) {
        TokenDef token = grammar.token(id);
        Pattern body = token.body().orElseThrow();
        if (body instanceof Pattern.Literal literal) {
            // Most keywords that are scanned by themselves are this case, and there may be thousands.
            return word -> word.text().equalsIgnoreCase(literal.text());
        }
        Matches matches = new Matches(outlines, allowance, loop -> false);
        Outline outline = outlines.of(token.isLongest() ? body.parts().get(0) : body);
        int whole = matches.of(outline, new Reading(!token.isLongest(), true), Matches.MARKED);
        return matches.all()
                .<Predicate<Pattern.Literal>>map(rests -> word -> matches.before(word.steps(), rests.keySet(), whole))
                .orElse(word -> true);
    }
}
