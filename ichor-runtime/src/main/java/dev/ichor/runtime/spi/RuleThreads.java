package dev.ichor.runtime.spi;

/** Matches one lexer rule at a time against the input of a parse, with its predicates and its recursion. */
final class RuleThreads extends Threads {
    private final Lexer lexer;
    private final TokenStore tokens;
    private final Budget budget;
    private int start;
    private int at;

    RuleThreads(Lexer lexer, int[] program) {
        super(program, lexer.budget.maxDepth());
        this.lexer = lexer;
        this.tokens = lexer.tokens;
        this.budget = tokens.budget;
    }

    /** Returns the {@linkplain RuleLexer reach} of the rule that starts at an instruction, or {@code NO_MATCH}. */
    int reach(int instruction, int offset) {
        String text = tokens.text;
        start = offset;
        at = offset;
        int reach = Lexer.NO_MATCH;
        long[] threads = start(instruction);
        for (boolean pastEnd = false; ; ) {
            if (tooDeep()) {
                throw budget.tooDeep(at);
            } else if (accepted() == Answer.YES) {
                reach = pastEnd ? at + 1 : at;
            }
            if (pastEnd || threads.length == 0) {
                return reach;
            }
            pastEnd = lexer.peek(at) < 0;
            int c = pastEnd ? END_OF_INPUT : text.codePointAt(at);
            at += pastEnd ? 0 : Character.charCount(c);
            threads = step(threads, c);
        }
    }

    @Override
    protected Answer holds(int hook) {
        return LexerPredicate.holds(tokens, hook, start, at) ? Answer.YES : Answer.NO;
    }

    @Override
    protected void spend(int steps) {
        budget.spend(steps, start);
    }
}
