package dev.ichor.processor.ll;

import dev.ichor.processor.grammar.Slot;
import dev.ichor.processor.peg.Assembler;
import dev.ichor.processor.peg.Assembler.Label;
import dev.ichor.runtime.spi.LlOp;
import dev.ichor.runtime.spi.Op;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A network as one linked program for the runtime, in the format of {@link LlOp}. */
public final class LlProgram {
    private static final int SHORTEST_RUN = 4;

    final Assembler out = new Assembler();
    final Remainders remainders;
    final Seconds seconds;

    private final Network network;
    private final Map<Integer, Label> labels = new HashMap<>();
    private final Deque<Integer> waiting = new ArrayDeque<>();
    private final int[] code;
    private boolean settled = true;

    LlProgram(Network network, Remainders remainders) {
        this.network = network;
        this.remainders = remainders;
        this.seconds = new Seconds(network, remainders);
        writeEntries();
        while (!waiting.isEmpty()) {
            write(waiting.pop());
        }
        code = out.link();
    }

    public int[] code() {
        return code.clone();
    }

    /** The code as {@link LlOp#unpack} reads it. The tables of a grammar with many keywords are mostly long runs. */
    public int[] packed() {
        IntStream.Builder packed = IntStream.builder().add(code.length);
        for (int at = 0, end = 0; at < code.length; at = end) {
            while (end < code.length && code[end] == code[at]) {
                end++;
            }
            if (end - at >= SHORTEST_RUN || code[at] == LlOp.RUN) {
                packed.add(LlOp.RUN).add(end - at).add(code[at]);
            } else {
                for (int i = at; i < end; i++) {
                    packed.add(code[i]);
                }
            }
        }
        return packed.build().toArray();
    }

    /**
     * Whether two tokens settle every choice, and no predicate does. An input then has one parse at most, so whatever
     * {@code peg} makes of it is that one.
     */
    public boolean isDeterministic() {
        return settled && IntStream.range(0, network.size()).allMatch(remainders::canEnd);
    }

    /** The address of a state, which is written in time. */
    Label label(int state) {
        return labels.computeIfAbsent(state, added -> {
            waiting.push(added);
            return out.label();
        });
    }

    private void writeEntries() {
        List<Integer> roots = network.grammar.roots();
        List<Label> entries = roots.stream().map(root -> out.label()).toList();
        out.add(network.highestCeiling() + 1);
        for (int rule = 0; rule < network.grammar.rules().size(); rule++) {
            if (roots.contains(rule)) {
                out.add(entries.get(roots.indexOf(rule)));
            } else {
                out.add(0);
            }
        }
        Label halt = out.label();
        out.place(halt);
        out.add(LlOp.HALT);
        for (int i = 0; i < roots.size(); i++) {
            out.place(entries.get(i));
            out.add(LlOp.CALL).add(halt).add(0, Slot.NONE);
            out.add(label(network.start(roots.get(i)))).add(roots.get(i), 0);
        }
    }

    private void write(int id) {
        State state = network.state(id);
        if (state instanceof State.Fork fork) {
            Decision decision = new Decision(this, fork);
            out.alias(label(id), decision.write());
            settled &= decision.settled;
            return;
        }
        out.place(label(id));
        if (state instanceof State.Take take) {
            boolean single = take.kinds().cardinality() == 1;
            step(single ? LlOp.TAKE : LlOp.TAKE_SET, take.next(), take.slot()).add(take.kind());
            if (!single) {
                out.add(take.kinds()).add(take.standIns() ? 1 : 0);
            }
        } else if (state instanceof State.Call call) {
            step(LlOp.CALL, call.next(), call.slot()).add(label(network.start(call.rule())));
            out.add(call.rule(), call.floor());
        } else if (state instanceof State.Pass pass) {
            out.add(pass.op()).add(label(pass.next()));
            pass.operands().forEach(out::add);
            if (pass.op() == LlOp.PREDICATE) {
                out.add(remainders.next(id));
                settled = false;
            }
        } else if (state instanceof State.Exit exit) {
            out.add(exit.alternative() == State.Exit.ALREADY ? LlOp.RETURN : LlOp.FINISH, exit.alternative());
            if (network.isRanked(network.owner(id))) {
                out.add(Op.ALL);
            } else {
                out.add(remainders.follow(network.owner(id)));
            }
        }
    }

    private Assembler step(int op, int next, int slot) {
        return out.add(op).add(label(next)).add(remainders.rest(next), slot);
    }
}
