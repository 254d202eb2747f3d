package dev.ichor.processor.vm;

import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.lex.Attempt;
import dev.ichor.processor.lex.LexPlan;
import dev.ichor.processor.lex.ModeTables;
import dev.ichor.processor.lex.Part;
import dev.ichor.processor.lex.ProbeTable;
import dev.ichor.processor.lex.Trie;
import dev.ichor.runtime.spi.Lexer;
import dev.ichor.runtime.spi.ModeTable;
import dev.ichor.runtime.spi.TokenStore;
import java.util.Arrays;
import java.util.List;

/** A grammar's lexer as data, from which any number of inputs can be lexed at once. */
public final class LexerProgram {
    /** Stands for a part where there is none. */
    static final int NONE = -1;

    final Part[] parts;
    final ScanOp[] bodies;
    final ModeTable modes;
    final int[] probeTable;
    final boolean keepsTrivia;

    /** For each scanner, what to try at each ASCII character, and last, at any other. */
    final Attempts[][] scanners;

    /** The attempts at one character, and what trying them costs. */
    static final class Attempts {
        final Step[] steps;
        final int work;

        Attempts(List<Attempt> attempts, LexPlan plan) {
            steps = attempts.stream().map(attempt -> new Step(attempt, plan)).toArray(Step[]::new);
            work = LexPlan.steps(attempts);
        }
    }

    /** An attempt: a part and its keywords, or with no part, just words. */
    static final class Step {
        final int part;
        final int kind;
        final int[] trie;
        final boolean hasKeywords;
        final boolean remembers;

        Step(Attempt attempt, LexPlan plan) {
            remembers = attempt instanceof Attempt.Body token && plan.remembers(token);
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

    public LexerProgram(Grammar grammar, LexPlan plan) {
        keepsTrivia = plan.keepsTrivia();
        parts = plan.parts().toArray(Part[]::new);
        bodies = plan.parts().stream().map(part -> new ScanOp(part.body())).toArray(ScanOp[]::new);
        probeTable = ProbeTable.of(grammar, plan);
        modes = new ModeTable(ModeTables.of(grammar, plan));
        scanners =
                plan.scanners().stream().map(scanner -> openings(scanner, plan)).toArray(Attempts[][]::new);
    }

    private static Attempts[] openings(LexPlan.Scanner scanner, LexPlan plan) {
        Attempts[] openings = new Attempts[LexPlan.ASCII + 1];
        Arrays.fill(openings, new Attempts(scanner.otherwise(), plan));
        for (LexPlan.Opening planned : scanner.openings()) {
            Attempts opening = new Attempts(planned.attempts(), plan);
            for (CodePointSet.Range range : planned.characters().ranges()) {
                Arrays.fill(openings, range.first(), range.last() + 1, opening);
            }
        }
        return openings;
    }

    /** Returns a new lexer that fills this store. */
    public Lexer lexer(TokenStore tokens) {
        return new InterpretedLexer(this, tokens);
    }
}
