package dev.ichor.processor.ll;

import dev.ichor.runtime.spi.LlOp;
import java.util.BitSet;
import java.util.List;

/** A place in a rule, with what happens there. States refer to each other by their numbers in a {@link Network}. */
sealed interface State {
    /** The states of the same rule that may come next. */
    List<Integer> successors();

    /** A state with one successor. */
    sealed interface Step extends State {
        int next();

        @Override
        default List<Integer> successors() {
            return List.of(next());
        }
    }

    /**
     * Consumes a token of one of some kinds.
     *
     * @param standIns whether the others stand in for {@code kind}, or else were asked for by name like it
     */
    record Take(int kind, BitSet kinds, boolean standIns, int slot, int next) implements Step {}

    record Call(int rule, int floor, int slot, int next) implements Step {}

    /** Consumes nothing. The operands are those that follow {@code next} in this {@link LlOp}. */
    record Pass(int op, List<Integer> operands, int next) implements Step {}

    /**
     * Tries each option in turn.
     *
     * @param ranks empty, unless this is where a rule with levels may be extended. It then has the rank of each option
     *     but the last, which ends the rule
     */
    record Fork(List<Integer> successors, List<Integer> ranks) implements State {}

    /** Ends the rule, with a node of this alternative or with the one that it has made {@link #ALREADY}. */
    record Exit(int alternative) implements State {
        static final int ALREADY = -1;

        @Override
        public List<Integer> successors() {
            return List.of();
        }
    }
}
