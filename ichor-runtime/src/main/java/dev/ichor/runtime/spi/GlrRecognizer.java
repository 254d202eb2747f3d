package dev.ichor.runtime.spi;

import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The slow pass over a table that forks: all stacks before one token, with no tie-break. */
final class GlrRecognizer extends Recognizer implements LrCompletion.States {
    private final Gss gss;
    private final TokenStore tokens;
    private final Gss.Top tops;

    /** Where a limit is reported. */
    private final int offset;

    private GlrRecognizer(Gss gss, TokenStore tokens, Gss.Top tops, int offset) {
        this.gss = gss;
        this.tokens = tokens;
        this.tops = tops;
        this.offset = offset;
    }

    static GlrRecognizer start(LrTable table, TokenStore tokens, int root) {
        Gss.Top top = new Gss.Top(table.start(root), new GssNode(), Choices.NONE, null);
        return new GlrRecognizer(new Gss(table, tokens.budget, false), tokens, top, 0);
    }

    static Failure diagnose(LrTable table, TokenStore tokens, int root) {
        Failure failure = new Failure();
        GlrRecognizer at = start(table, tokens, root);
        for (; failure.token < tokens.size(); failure.token++) {
            GlrRecognizer next = at.feed(tokens.kind(failure.token), tokens.start(failure.token));
            if (next == null) {
                break;
            }
            at = next;
        }
        at.expected(failure.expected);
        return failure;
    }

    @Override
    @Nullable
    GlrRecognizer feed(int kind) {
        return feed(kind, offset);
    }

    private @Nullable GlrRecognizer feed(int kind, int offset) {
        Gss.Top next = gss.feed(tops, kind, offset);
        return next == null ? null : new GlrRecognizer(gss, tokens, next, offset);
    }

    @Override
    void expected(BitSet into) {
        for (int kind = 0; kind < tokens.schema().kindNames.length; kind++) {
            if (gss.feed(tops, kind, offset) != null) {
                into.set(kind);
            }
        }
    }

    @Override
    boolean takesAsItself(int standIn, int word) {
        return !statesAfter(standIn).equals(statesAfter(word));
    }

    private Set<Integer> statesAfter(int kind) {
        Set<Integer> states = new HashSet<>();
        for (Gss.Top top = gss.feed(tops, kind, offset); top != null; top = (Gss.Top) top.next) {
            states.add(top.state);
        }
        return states;
    }

    @Override
    boolean locate(int kind, Enclosures into) {
        if (gss.table.hasItems()) {
            LrReadings readings = new LrReadings(gss.table, tokens.budget, into);
            for (Gss.Top top = gss.feed(tops, kind, offset); top != null; top = (Gss.Top) top.next) {
                readings.add(top.state, top.below);
            }
        }
        return gss.table.hasItems();
    }

    @Override
    int[] completion(int most) {
        return new LrCompletion(gss.table, tokens.budget, most).of(this);
    }

    @Override
    public int state() {
        return lowestTop().state;
    }

    @Override
    public GssNode below() {
        return lowestTop().below;
    }

    /** Any one stack will do for a completion, and a low one has the least to close. */
    private Gss.Top lowestTop() {
        Gss.Top lowest = tops;
        for (GssEdge top = tops; top != null; top = top.next) {
            if (top.below.depth < lowest.below.depth) {
                lowest = (Gss.Top) top;
            }
        }
        return lowest;
    }
}
