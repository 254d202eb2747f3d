package dev.ichor.runtime.spi;

import static dev.ichor.runtime.spi.CapturePlans.FRAME;
import static dev.ichor.runtime.spi.CapturePlans.FROM;
import static dev.ichor.runtime.spi.CapturePlans.STATE;

/**
 * Tells the LR driver which action of a fork to take. It runs ahead, with its memo or else over the graph-structured
 * stack, until a single stack is left, and then knows the answer for every fork up to there. So no branch that dies ever builds a node.
 */
final class GlrScout {
    private final LrDriver driver;
    private final TokenStore tokens;
    private final Gss gss;
    private Choices.Cursor answers = new Choices.Cursor(Choices.NONE);

    /**
     * The driver's stack at the last run, without its top. It is kept for its shortcuts, and to copy only what is new.
     */
    private GssNode mirror = new GssNode();

    private int mirroredAt;

    private final GlrMemo memo;

    GlrScout(LrTable table, LrDriver driver, TokenStore tokens) {
        this.driver = driver;
        this.tokens = tokens;
        this.gss = new Gss(table, tokens.budget, true);
        this.memo = new GlrMemo(table, driver, tokens);
    }

    /** The action to take of the fork at which the driver stands, or an error if none leads on. */
    int choose(int fork) {
        if (answers.isDone()) {
            int action = memo.choose();
            if (action != GlrMemo.UNKNOWN) {
                return action;
            }
            answers = new Choices.Cursor(runAhead());
            if (answers.isDone()) {
                return LrTable.ERROR;
            }
        }
        return gss.table.forkAction(fork, answers.nextRank(gss.table.forkSize(fork)));
    }

    private Choices runAhead() {
        updateMirror();
        gss.restart();
        Gss.Top tops = new Gss.Top(driver.frames[driver.top + STATE], mirror, Choices.NONE, null);
        // The end of the input leaves no top or one, and that lies directly on the start state.
        for (int token = driver.position; ; token++) {
            Gss.Top next = gss.feed(tops, tokens.kind(token), tokens.start(token));
            if (next == null) {
                // Any stack that got this far shows a tracer the way to the error.
                return choicesUnder(tops);
            }
            tops = next;
            if (tops.next == null && isLinear(tops.below)) {
                return choicesUnder(tops);
            }
        }
    }

    private static Choices choicesUnder(Gss.Top top) {
        Choices taken = top.choices;
        for (GssNode node = top.below; node.round >= 0; node = node.below) {
            taken = node.choices.then(taken);
        }
        return taken;
    }

    private void updateMirror() {
        int[] frames = driver.frames;
        // A symbol that ends before the last fork has not been replaced since. The floor has no frame.
        int kept = Math.min(mirror.depth, driver.top / FRAME);
        while (kept > 0 && frames[kept * FRAME + FROM] >= mirroredAt) {
            kept--;
        }
        while (mirror.depth > kept) {
            mirror = mirror.below;
        }
        for (int frame = kept * FRAME; frame < driver.top; frame += FRAME) {
            mirror = gss.newNode(frames[frame + STATE], mirror.round + 1, mirror, Choices.NONE);
        }
        mirroredAt = driver.position;
    }

    /** Whether one stack leads from a node to the mirror. The nodes above a tangle are marked, and not walked again. */
    private static boolean isLinear(GssNode top) {
        GssNode node = top;
        while (node.round >= 0 && node.next == null && !node.tangled) {
            node = node.below;
        }
        if (node.round < 0) {
            return true;
        }
        for (GssNode above = top; above != node; above = above.below) {
            above.tangled = true;
        }
        return false;
    }
}
