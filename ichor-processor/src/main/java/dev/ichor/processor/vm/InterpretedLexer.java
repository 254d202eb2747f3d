package dev.ichor.processor.vm;

import dev.ichor.processor.lex.LexPlan;
import dev.ichor.processor.lex.Part;
import dev.ichor.runtime.spi.Lexer;
import dev.ichor.runtime.spi.TokenStore;
import java.util.Objects;

/** Runs a {@link LexerProgram} over one input. It recurses only within a part, whose size the plan bounds. */
final class InterpretedLexer extends Lexer {
    private final LexerProgram program;

    InterpretedLexer(LexerProgram program, TokenStore tokens) {
        super(tokens);
        this.program = program;
        if (program.hasHooks) {
            keepTrivia();
        }
    }

    @Override
    protected int lex(int offset, int stop) {
        int start = offset;
        while (start < stop) {
            int end = nextToken(start);
            if (end == start) {
                break;
            }
            start = end;
        }
        return start;
    }

    /** Reports the token at an offset, if there is one, and returns its end. */
    private int nextToken(int start) {
        LexerProgram.Branch branch = program.branches[Math.min(text.charAt(start), LexPlan.ASCII)];
        budget.spend(branch.work, start);
        int end = start;
        int kind = 0;
        for (LexerProgram.Step step : branch.steps) {
            boolean words = step.part == LexerProgram.NONE;
            int found = words ? longest(step.trie, start) : call(step.part, start);
            if (found > end) {
                end = found;
                kind = words ? wordKind() : step.hasKeywords ? keyword(step.trie, start, end, step.kind) : step.kind;
            }
        }
        if (end == start) {
            return start;
        } else if (program.refiners[kind] != LexerProgram.NONE) {
            refine(program.refiners[kind], kind, start, end);
        } else if (program.skipped[kind]) {
            trivia(kind, start, end);
        } else {
            token(kind, start, end);
        }
        return end;
    }

    private int call(int index, int start) {
        Part part = program.parts[index];
        return part.guarded() ? nested(index, part.frames(), start) : part(index, start);
    }

    @Override
    protected int part(int index, int start) {
        budget.spend(program.parts[index].steps(), start);
        return scan(program.bodies[index], start);
    }

    /** Small enough for the JIT to inline, so that a class, or a scan that cannot start here, costs no call. */
    private int scan(ScanOp op, int at) {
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
            case TEXT -> text.startsWith(op.text, at) ? at + op.text.length() : NO_MATCH;
            case UNTIL -> until(op.text, at);
            case WORDS -> longest(op.trie, at);
            case LONGEST -> Objects.requireNonNull(op.automaton).longest(this, at);
            case CALL -> call(op.target, at);
            case HOOK -> hook(op.target, at);
            case SEQUENCE -> sequence(op, at);
            case CHOICE -> choice(op, at);
            case LOOP -> loop(op, at);
            case AND, NOT -> ahead(op, at);
        };
    }

    private int one(ScanOp op, int at) {
        if (at == text.length()) {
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
        for (ScanOp item : op.parts) {
            int next = scan(item, at);
            if (next == NO_MATCH) {
                return fail(start, at);
            }
            at = next;
        }
        return at;
    }

    private int choice(ScanOp op, int at) {
        for (ScanOp option : op.parts) {
            int end = scan(option, at);
            if (end != NO_MATCH) {
                return end;
            }
        }
        return NO_MATCH;
    }

    private int loop(ScanOp op, int start) {
        int at = start;
        for (int round = 0; round < op.max; round++) {
            int next = scan(op.parts[0], at);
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
        int end = scan(op.parts[0], at);
        rewind(at, Math.max(at, end));
        return (end == NO_MATCH) == (op.code == ScanOp.Code.NOT) ? at : NO_MATCH;
    }
}
