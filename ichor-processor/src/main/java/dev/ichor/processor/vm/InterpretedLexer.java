package dev.ichor.processor.vm;

import dev.ichor.processor.lex.LexPlan;
import dev.ichor.processor.lex.Part;
import dev.ichor.runtime.spi.ModalLexer;
import dev.ichor.runtime.spi.TokenStore;
import java.util.Objects;

/** Runs a {@link LexerProgram} over one input. It recurses only within a part, whose size the plan bounds. */
final class InterpretedLexer extends ModalLexer {
    /** A round of a loop takes several calls here, where generated code takes a test or two. */
    private static final int STEPS_PER_ROUND = 6;

    private final LexerProgram program;

    /** The rounds of loops that are not paid for. Only those that turn out to be in vain ever are. */
    private long rounds;

    InterpretedLexer(LexerProgram program, TokenStore tokens) {
        super(tokens, program.modes);
        this.program = program;
        if (program.keepsTrivia) {
            keepTrivia();
        }
    }

    @Override
    protected int scan(int scanner, int start) {
        LexerProgram.Attempts branch = program.scanners[scanner][Math.min(text.charAt(start), LexPlan.ASCII)];
        budget.spend(branch.work, start);
        int end = start;
        for (LexerProgram.Step step : branch.steps) {
            boolean words = step.part == LexerProgram.NONE;
            int found = words ? longest(step.trie, start) : call(step.part, start);
            if (step.remembers) {
                memory.candidate(found);
            }
            if (found > end) {
                end = found;
                int kind =
                        words ? wordKind() : step.hasKeywords ? keyword(step.trie, start, end, step.kind) : step.kind;
                longestKind = step.remembers ? memory.leads(kind, end) : kind;
            }
        }
        return end;
    }

    @Override
    protected int[] bodies() {
        return program.probeTable;
    }

    private int call(int index, int start) {
        Part part = program.parts[index];
        if (!part.guarded()) {
            return part(index, start);
        }
        return part.memory() == Part.MemoryUse.NONE
                ? nested(index, part.frames(), start)
                : memory.nested(index, part.frames(), start);
    }

    @Override
    protected int part(int index, int start) {
        budget.spend(program.parts[index].steps(), start);
        return match(program.bodies[index], start);
    }

    /** Small enough for the JIT to inline, so that a class, or a scan that cannot start here, costs no call. */
    private int match(ScanOp op, int at) {
        int c = at < text.length() ? text.charAt(at) : LexPlan.ASCII;
        if (c < LexPlan.ASCII) {
            if (!op.starts[c]) {
                return op.mayBeEmpty ? at : NO_MATCH;
            } else if (op.code == ScanOp.Code.ONE) {
                return at + 1;
            }
        }
        return op.code == ScanOp.Code.RUN ? run(op, at) : dispatch(op, at);
    }

    private int dispatch(ScanOp op, int at) {
        return switch (op.code) {
            case ONE -> one(op, at);
            case RUN -> run(op, at);
            case TEXT -> hasText(op.text, at) ? at + op.text.length() : NO_MATCH;
            case UNTIL -> until(op.text, at);
            case WORDS -> longest(op.trie, at);
            case LONGEST -> Objects.requireNonNull(op.automaton).longest(this, at);
            case CALL -> call(op.target, at);
            case LINE_START -> startOfLine(at);
            case RECALL -> memory.recall(op.target, at);
            case REMEMBER -> memory.remember(op.target, at, match(op.parts[0], at));
            case KEEP_IF_MATCHED -> memory.keepIfMatched(memory.mark(), match(op.parts[0], at));
            case FORGET -> memory.forget(memory.mark(), match(op.parts[0], at));
            case HOOK -> hook(op.target, at);
            case SEQUENCE -> sequence(op, at);
            case CHOICE -> choice(op, at);
            case LOOP -> loop(op, at);
            case AND, NOT -> ahead(op, at);
        };
    }

    private int one(ScanOp op, int at) {
        if (runEnd(at) == text.length()) {
            return NO_MATCH;
        }
        int c = text.codePointAt(at);
        boolean matches = c < LexPlan.ASCII ? op.starts[c] : contains(op.trie, c);
        return matches ? at + Character.charCount(c) : NO_MATCH;
    }

    private int run(ScanOp op, int start) {
        boolean[] ascii = op.starts;
        int at = start;
        while (true) {
            while (at < text.length() && text.charAt(at) < ascii.length && ascii[text.charAt(at)]) {
                at++;
            }
            int next = one(op, at);
            if (next == NO_MATCH) {
                return at;
            }
            at = next;
        }
    }

    private int sequence(ScanOp op, int start) {
        int at = start;
        long before = rounds;
        for (ScanOp item : op.parts) {
            int next = match(item, at);
            if (next == NO_MATCH) {
                payForRounds(before, start);
                return fail(start, at);
            }
            at = next;
        }
        return at;
    }

    private void payForRounds(long since, int start) {
        if (rounds > since) {
            budget.spend(STEPS_PER_ROUND * (rounds - since), start);
            rounds = since;
        }
    }

    private int choice(ScanOp op, int at) {
        for (ScanOp option : op.parts) {
            int end = match(option, at);
            if (end != NO_MATCH) {
                return end;
            }
        }
        return NO_MATCH;
    }

    private int loop(ScanOp op, int start) {
        int at = start;
        for (int round = 0; round < op.max; round++) {
            rounds++;
            int next = match(op.parts[0], at);
            if (next == NO_MATCH && round < op.min) {
                return fail(start, at);
            } else if (next <= at) {
                break;
            }
            at = next;
        }
        return at;
    }

    private int ahead(ScanOp op, int at) {
        long before = rounds;
        int end = match(op.parts[0], at);
        payForRounds(before, at);
        rewind(at, Math.max(at, end));
        return (end == NO_MATCH) == (op.code == ScanOp.Code.NOT) ? at : NO_MATCH;
    }
}
