package dev.ichor.runtime.spi;

import dev.ichor.runtime.spi.LlStacks.Way;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The slow pass of {@code ll}: all the ways that are open before one token, in no order. */
final class LlRecognizer extends Recognizer {
    /** A completion of up to this many tokens is checked for an earlier end. */
    private static final int SHORT_COMPLETION = 16;

    private final LlStacks stacks;
    private final @Nullable Way ways;
    private final int pos;

    private LlRecognizer(LlStacks stacks, @Nullable Way ways, int pos) {
        this.stacks = stacks;
        this.ways = ways;
        this.pos = pos;
    }

    /** It {@code asks} predicates if the store holds the whole input. Its type spares a valid text loading this class. */
    static Recognizer start(int[] code, TokenStore tokens, int root, boolean asks) {
        return new LlRecognizer(new LlStacks(code, tokens, root, asks), null, 0);
    }

    static Failure diagnose(int[] code, TokenStore tokens, int root) {
        LlRecognizer at = new LlRecognizer(new LlStacks(code, tokens, root, true), null, 0);
        while (at.pos < tokens.size()) {
            LlRecognizer next = at.feed(tokens.kind(at.pos));
            if (next == null) {
                break;
            }
            at = next;
        }
        Failure failure = new Failure();
        failure.token = at.pos;
        at.expected(failure.expected);
        return failure;
    }

    @Override
    @Nullable
    LlRecognizer feed(int kind) {
        Way next = stacks.step(ways, pos, kind);
        if (kind == Schema.END) {
            return stacks.halted ? this : null;
        }
        return next == null ? null : new LlRecognizer(stacks, next, pos + 1);
    }

    @Override
    void expected(BitSet into) {
        for (Way way = stacks.step(ways, pos, LlStacks.EVERY_KIND); way != null; way = way.next) {
            stacks.addKinds(way.pc, into);
        }
        if (feed(Schema.END) != null) {
            into.set(Schema.END);
        }
    }

    @Override
    boolean takesAsItself(int standIn, int word) {
        int[] code = stacks.code;
        for (Way way = stacks.step(ways, pos, standIn); way != null; way = way.next) {
            if (code[way.pc + LlOp.KIND] == standIn || code[way.pc + 6] == 0) {
                return true;
            }
        }
        return false;
    }

    @Override
    boolean locate(int kind, Enclosures into) {
        new LlReadings(stacks.code, stacks.tokens.budget, into).add(stacks.step(ways, pos, kind));
        return true;
    }

    // The shortest way prefers a token to EOF, which only the last of several open rules could use.
    @Override
    int[] completion(int most) {
        int[] kinds = shortestWayOut(most);
        LlRecognizer state = kinds.length <= SHORT_COMPLETION ? this : null;
        for (int count = 0; state != null && count < kinds.length; count++) {
            if (state.feed(Schema.END) != null) {
                return Arrays.copyOf(kinds, count);
            }
            state = state.feed(kinds[count]);
        }
        return kinds;
    }

    private int[] shortestWayOut(int most) {
        int[] code = stacks.code;
        Way outer = ways;
        for (Way way = ways; way != null; way = way.next) {
            outer = outer == null || way.rest <= outer.rest ? way : outer;
        }
        int[] kinds = {};
        int count = 0;
        int[] returns = {};
        int depth = 0;
        int pc = outer == null ? stacks.entry : code[outer.pc + LlOp.NEXT];
        while (count < most && code[pc] != LlOp.HALT) {
            stacks.tokens.budget.spend(1, stacks.offset(pos));
            int op = code[pc];
            if (op == LlOp.CALL) {
                returns = Growth.room(returns, depth + 1);
                returns[depth++] = code[pc + LlOp.NEXT];
                pc = code[pc + LlOp.BODY];
            } else if (op != LlOp.FINISH && op != LlOp.RETURN) {
                if (op == LlOp.TAKE || op == LlOp.TAKE_SET) {
                    kinds = Growth.room(kinds, count + 1);
                    kinds[count++] = code[pc + LlOp.KIND];
                }
                // A choice has its shortest option where other instructions have the next one.
                pc = code[pc + LlOp.SHORTEST];
            } else if (depth > 0) {
                pc = returns[--depth];
            } else {
                outer = outer == null ? null : outer.call.nearest;
                pc = code[(outer == null ? stacks.entry : outer.pc) + LlOp.NEXT];
            }
        }
        return Arrays.copyOf(kinds, count);
    }
}
