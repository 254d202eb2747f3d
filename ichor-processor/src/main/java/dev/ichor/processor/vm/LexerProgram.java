package dev.ichor.processor.vm;

import dev.ichor.processor.grammar.CodePointSet;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.TokenDef;
import dev.ichor.processor.lex.Attempt;
import dev.ichor.processor.lex.LexPlan;
import dev.ichor.processor.lex.Part;
import dev.ichor.processor.lex.Trie;
import dev.ichor.runtime.spi.Lexer;
import dev.ichor.runtime.spi.TokenStore;
import java.util.Arrays;
import java.util.List;

/** A grammar's lexer as data, from which any number of inputs can be lexed at once. */
public final class LexerProgram {
    /** Stands for a part or a refiner where there is none. */
    static final int NONE = -1;

    final Part[] parts;
    final ScanOp[] bodies;
    final boolean[] skipped;
    final int[] refiners;
    final boolean hasHooks;

    /** What to try at each ASCII character, and last, at any other. */
    final Branch[] branches = new Branch[LexPlan.ASCII + 1];

    /** The attempts at one character, and what trying them costs. */
    static final class Branch {
        final Step[] steps;
        final int work;

        Branch(List<Attempt> attempts) {
            steps = attempts.stream().map(Step::new).toArray(Step[]::new);
            work = LexPlan.steps(attempts);
        }
    }

    /** An attempt: a part and its keywords, or with no part, just words. */
    static final class Step {
        final int part;
        final int kind;
        final int[] trie;
        final boolean hasKeywords;

        Step(Attempt attempt) {
            hasKeywords =
                    attempt instanceof Attempt.Body token && token.keywords().isPresent();
            if (attempt instanceof Attempt.Body body) {
                part = body.part();
                kind = body.kind();
                trie = body.keywords().orElseGet(() -> Trie.longest(List.of())).table();
            } else {
                part = NONE;
                kind = Trie.NO_KIND;
                trie = Trie.longest(((Attempt.Literals) attempt).words()).table();
            }
        }
    }

    private LexerProgram(Grammar grammar) {
        LexPlan plan = LexPlan.of(grammar);
        List<TokenDef> tokens = grammar.lexicon().tokens();
        hasHooks = LexPlan.hasHooks(grammar);
        parts = plan.parts().toArray(Part[]::new);
        bodies = plan.parts().stream().map(part -> new ScanOp(part.body())).toArray(ScanOp[]::new);
        refiners =
                tokens.stream().mapToInt(token -> token.refiner().orElse(NONE)).toArray();
        skipped = new boolean[tokens.size()];
        tokens.forEach(token -> skipped[token.id()] = token.skipped());
        Arrays.fill(branches, new Branch(plan.otherwise()));
        for (LexPlan.Branch planned : plan.branches()) {
            Branch branch = new Branch(planned.attempts());
            for (CodePointSet.Range range : planned.characters().ranges()) {
                Arrays.fill(branches, range.first(), range.last() + 1, branch);
            }
        }
    }

    public static LexerProgram of(Grammar grammar) {
        return new LexerProgram(grammar);
    }

    /** Returns a new lexer that fills this store. */
    public Lexer lexer(TokenStore tokens) {
        return new InterpretedLexer(this, tokens);
    }
}
