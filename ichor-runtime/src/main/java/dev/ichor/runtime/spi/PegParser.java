package dev.ichor.runtime.spi;

import static dev.ichor.runtime.spi.NodeStore.NO_MATCH;

import dev.ichor.runtime.Limits;
import dev.ichor.runtime.Source;
import dev.ichor.runtime.Tree;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A parser on the {@code peg} engine: generated methods if it has them, and the machine for all that they leave. */
public abstract class PegParser extends AbstractParser {
    /** Makes a parser for a root rule. */
    protected PegParser(int format, String version, int root, Limits limits) {
        super(format, version, root, limits);
    }

    /** Returns the rules as a program of {@link Op}s. */
    protected abstract int[] program();

    /** Returns new generated methods that fill a store, or null if there are none. */
    protected @Nullable PegMatcher matcher(NodeStore nodes) {
        return null;
    }

    @Override
    final int match(NodeStore nodes) {
        return matchesAll(nodes) ? nodes.newest() : NO_MATCH;
    }

    @Override
    final boolean recognizes(TokenStore tokens) {
        return matchesAll(schema().hasHooks() ? new NodeStore(tokens) : NodeStore.discarding(tokens));
    }

    private boolean matchesAll(NodeStore nodes) {
        return !PegMachine.breaksOff(nodes.tokens) && match(nodes, 0) == nodes.tokens.size();
    }

    /** Pushes the match of the root at a token and returns the token after it, or else a negative number. */
    private int match(NodeStore nodes, int from) {
        // Only the machine knows that a predicate's "." takes text that is no token.
        PegMatcher matcher = PegMachine.breaksOff(nodes.tokens) ? null : matcher(nodes);
        if (matcher != null) {
            try {
                return matcher.match(root, from);
            } catch (StackOverflowError tooDeep) {
                nodes.reset(0);
            }
        }
        PegMachine machine = new PegMachine(program(), nodes);
        machine.building = nodes.keepsNodes();
        return machine.match(root, from);
    }

    @Override
    final Failure diagnose(TokenStore tokens) {
        return new PegDiagnosis(program(), tokens, root).ofWhole();
    }

    @Override
    final Failure diagnoseUnfinished(TokenStore tokens) {
        return new PegDiagnosis(program(), tokens, root).ofUnfinished();
    }

    @Override
    final Recognizer recognizer(TokenStore tokens) {
        return PegRecognizer.start(program(), tokens, root);
    }

    // Only the machine lets inserted tokens pass hooks and tests of layout and spacing.
    @Override
    final int matchInserted(NodeStore nodes) {
        nodes.tokens.testedInserted = false;
        int match = schema().hasHooks() ? NO_MATCH : match(nodes);
        return nodes.tokens.testedInserted ? NO_MATCH : match;
    }

    // Ordered choice or a predicate may refuse the closing tokens. The machine then inserts them itself: at the end,
    // or if it gets there only inside a predicate, in place of the tokens that it does not get to.
    @Override
    final int matchRepaired(NodeStore nodes, int open) {
        int match = matchInserted(nodes);
        if (match != NO_MATCH) {
            return match;
        }
        nodes.reset(0);
        TokenStore tokens = nodes.tokens;
        int closeAt = PegMachine.NEVER;
        while (true) {
            PegMachine machine = new PegMachine(program(), nodes);
            machine.closeAt = closeAt;
            int end = machine.match(root, 0);
            if (end == tokens.size()) {
                return nodes.newest();
            }
            closeAt = closeAt == PegMachine.NEVER ? open : Math.min(closeAt - 1, Math.max(end, machine.furthest));
            tokens.budget.spend(10L * open, tokens.start(closeAt));
            tokens.endAt(closeAt);
            nodes.reset(0);
        }
    }

    @Override
    public final void parseSequence(Source source, Consumer<Tree> consumer) {
        Objects.requireNonNull(consumer, "consumer");
        sequence(source, nodes -> consumer.accept(TreeView.of(nodes)));
    }

    /** Matches the root again and again, and hands over each match before it tries the next, which shares no memo. */
    protected final void sequence(Source source, Consumer<NodeStore> consumer) {
        TokenStore tokens = lex(source);
        int previous = 0;
        int from = 0;
        while (from < tokens.size()) {
            NodeStore nodes = new NodeStore(tokens, 32);
            int end;
            try {
                end = match(nodes, from);
            } catch (OutOfMemoryError full) {
                throw Errors.outOfHeap(source, full);
            }
            if (end <= from) {
                throw Errors.refusal(tokens, new PegDiagnosis(program(), tokens, root).inSequence(previous, from));
            }
            nodes.setRoot(nodes.newest());
            consumer.accept(nodes);
            previous = from;
            from = end;
        }
    }

    // The machine is paused and given one more token whenever it asks, so that nothing is read that it does not need.
    @Override
    final @Nullable NodeStore firstMatch(StreamTokens tokens) {
        NodeStore nodes = new NodeStore(tokens.store, 32);
        PegMachine machine = new PegMachine(program(), nodes);
        machine.pc = machine.code[root];
        int end = PegMachine.PAUSED;
        for (int wanted = 0; end == PegMachine.PAUSED; wanted = tokens.size()) {
            tokens.reach(wanted, /* mayRead= */ true);
            if (machine.starved) {
                // A hook that lacked a token starts again, so it gets more than one if they are there.
                tokens.reach(2 * wanted, /* mayRead= */ false);
            }
            machine.limit = tokens.isWhole ? PegMachine.NEVER : tokens.size();
            machine.starved = false;
            long work = nodes.tokens.budget.left();
            end = machine.run(machine.pc, machine.pos, machine.top);
            if (machine.starved) {
                tokens.wasted(work - nodes.tokens.budget.left());
            }
        }
        if (end <= 0) {
            return null;
        }
        NodeStore match = nodes.over(tokens.first(end));
        match.setRoot(nodes.newest());
        return match;
    }

    @Override
    public final void trace(Source source, Tracer tracer) {
        PegMachine machine = new PegMachine(program(), new NodeStore(lex(source)));
        machine.tracer = tracer;
        machine.match(root, 0);
    }
}
