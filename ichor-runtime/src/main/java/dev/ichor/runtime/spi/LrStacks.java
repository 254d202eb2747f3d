package dev.ichor.runtime.spi;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The slow pass over a table without forks. The table may reduce before a token that it then refuses, so this keeps the
 * stack as it was before that token, and tries each kind on it.
 */
final class LrStacks {
    private final LrTable table;
    private final TokenStore tokens;

    /** The states that lie below all linked stacks. An array is far cheaper for an error that lies deep. */
    private int[] bottom = new int[32];

    private int height;

    LrStacks(LrTable table, TokenStore tokens, int root) {
        this.table = table;
        this.tokens = tokens;
        bottom[0] = table.start(root);
    }

    Stack start() {
        return new Stack(bottom[0], null, 0);
    }

    Failure diagnose() {
        Failure failure = new Failure();
        failure.token = advance(tokens.size());
        advance(failure.token);
        new Stack(bottom[height], null, height).expected(failure.expected);
        return failure;
    }

    /**
     * Parses from the start up to a token, without looking at it. Returns that token, or an earlier one that is wrong.
     */
    private int advance(int limit) {
        height = 0;
        int position = 0;
        while (position < limit || (bottom[height] & 1) != 0) {
            int state = table.action(bottom[height], tokens.kind(position));
            if (state == LrTable.ERROR) {
                break;
            }
            if (LrTable.isShift(state)) {
                position++;
            } else {
                int production = LrTable.production(state);
                height -= table.length(production);
                state = table.goTo(bottom[height], production);
            }
            if (++height == bottom.length) {
                bottom = Arrays.copyOf(bottom, Growth.next(height, Growth.guess(height, position, limit)));
            }
            bottom[height] = state;
        }
        return position;
    }

    /** A stack of states that have rows. Stacks share their lower parts. */
    final class Stack extends Recognizer implements LrCompletion.States {
        private int state;

        /** If this is null, the rest lies in the bottom array, below the index. */
        private @Nullable Stack below;

        private final int index;

        // Where the last nonterminal that was pushed on this stack led, if only forced reductions followed. A list is a
        // chain of those, and recovery may try to end the same long list thousands of times.
        private int shortcutHead;
        private @Nullable Stack shortcut;

        Stack(int state, @Nullable Stack below, int index) {
            this.state = state;
            this.below = below;
            this.index = index;
        }

        @Override
        public int state() {
            return state;
        }

        @Override
        public Stack below() {
            if (below == null) {
                below = new Stack(bottom[index - 1], null, index - 1);
            }
            return below;
        }

        @Override
        @Nullable
        Stack feed(int kind) {
            Stack stack = reducedBefore(kind);
            int action = table.action(stack.state, kind);
            if (!LrTable.isShift(action)) {
                return action == LrTable.ACCEPT ? stack : null;
            }
            return (action & 1) == 0 ? new Stack(action, stack, 0) : stack.reduce(action >> 1, 1);
        }

        /** The stack after all the reductions that a kind calls for. */
        private Stack reducedBefore(int kind) {
            Stack stack = this;
            int action = table.action(state, kind);
            while (LrTable.isReduce(action)) {
                stack = stack.reduce(LrTable.production(action), 0);
                action = table.action(stack.state, kind);
            }
            return stack;
        }

        @Override
        boolean takesAsItself(int standIn, int word) {
            return table.action(reducedBefore(standIn).state, standIn) != table.action(reducedBefore(word).state, word);
        }

        @Override
        boolean locate(int kind, Enclosures into) {
            if (table.hasItems()) {
                Stack stack = reducedBefore(kind);
                new LrReadings(table, tokens.budget, into).add(table.action(stack.state, kind), stack);
            }
            return table.hasItems();
        }

        /** Reduces a production, of which this many symbols are not on the stack, and then all that must follow. */
        private Stack reduce(int production, int unstacked) {
            Stack result = new Stack(0, null, 0);
            Stack stack = this;
            int steps = 2;
            for (int left = table.length(production) - unstacked; ; left = table.length(production) - 1) {
                for (steps += left; left > 0; left--) {
                    stack = stack.below();
                }
                Stack known = stack.shortcut;
                if (known != null && stack.shortcutHead == table.head(production)) {
                    result.state = known.state;
                    result.below = known.below;
                    break;
                }
                int next = table.goTo(stack.state, production);
                if ((next & 1) == 0) {
                    result.state = next;
                    result.below = stack;
                    break;
                }
                stack.shortcutHead = table.head(production);
                stack.shortcut = result;
                production = next >> 1;
                steps++;
            }
            tokens.budget.spend(steps, 0);
            return result;
        }

        // Most kinds share the way down that the default reductions take. Only those that leave it are tried alone, and
        // none leaves it at a state that it has passed before.
        @Override
        void expected(BitSet into) {
            int kindCount = tokens.schema().kindNames.length;
            BitSet gone = new BitSet();
            BitSet passed = new BitSet();
            Stack stack = this;
            while (true) {
                int usual = table.defaultAction(stack.state);
                if (!passed.get(table.index(stack.state))) {
                    passed.set(table.index(stack.state));
                    tokens.budget.spend(kindCount / 4, 0);
                    for (int kind = 0; kind < kindCount; kind++) {
                        int action = table.action(stack.state, kind);
                        if (action != usual && !gone.get(kind)) {
                            gone.set(kind);
                            if (LrTable.isShift(action) || stack.feed(kind) != null) {
                                into.set(kind);
                            }
                        }
                    }
                }
                if (usual == LrTable.ERROR) {
                    return;
                }
                stack = stack.reduce(LrTable.production(usual), 0);
            }
        }

        @Override
        int[] completion(int most) {
            return new LrCompletion(table, tokens.budget, most).of(this);
        }
    }
}
