package dev.ichor.runtime.spi;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Finds what one token may lie in, by watching a {@link PegMachine} try every way past it. The memo runs a rule only
 * once at a place, so this keeps all the callers of each such match, and not one stack for each reading.
 */
final class PegReadings {
    private static final int STEPS_PER_SITE = 20;

    private final int[] code;
    private final Budget budget;

    /** The token that is asked about. */
    final int token;

    /** An instruction, in the match of a rule that starts at a token. */
    private record Site(int pc, int rule, int start, int body) {}

    /** For a rule over the token at which it starts, the instructions that called it there. */
    private final Map<Long, Set<Site>> callers = new HashMap<>();

    private final Set<Site> takers = new HashSet<>();

    /** The hook that was called last. The rules that it asks for start a stack of their own. */
    private PegFrame hook = PegFrame.BOTTOM;

    /** Starts to watch a machine that was paused with these frames. */
    PegReadings(int[] code, Budget budget, int token, PegFrame paused) {
        this.code = code;
        this.budget = budget;
        this.token = token;
        for (PegFrame frame = paused; frame != PegFrame.BOTTOM; frame = frame.below) {
            if (code[frame.pc] == Op.CALL) {
                called(frame.pc, frame.pos, frame.below);
            }
        }
    }

    /** Notes a call of a rule, whether or not the memo answers it. */
    void called(int pc, int pos, PegFrame top) {
        Set<Site> sites = callers.computeIfAbsent(NodeStore.cell(code[pc + 2], pos), key -> new HashSet<>());
        if (top != PegFrame.BOTTOM) {
            add(sites, pc, top);
        } else if (hook != PegFrame.BOTTOM) {
            add(sites, hook.pc, hook.below);
        }
    }

    void calledHook(int pc, PegFrame top) {
        hook = new PegFrame(pc, 0, 0, 0, top);
    }

    /** Notes that an instruction takes the token. */
    void took(int pc, PegFrame top) {
        add(takers, pc, top);
    }

    private void add(Set<Site> sites, int pc, PegFrame top) {
        budget.spend(STEPS_PER_SITE, 0);
        PegFrame call = top;
        while (code[call.pc] != Op.CALL) {
            call = call.below;
        }
        sites.add(new Site(pc, code[call.pc + 2], call.pos, code[call.pc + 1]));
    }

    /** Adds what was seen, and returns whether anything took the token. */
    boolean addTo(Enclosures found) {
        Set<Site> seen = new HashSet<>(takers);
        Set<Integer> read = new HashSet<>();
        for (ArrayDeque<Site> waiting = new ArrayDeque<>(takers); !waiting.isEmpty(); ) {
            Site site = waiting.remove();
            if (read.add(site.pc)) {
                addCaptures(site, found);
            }
            for (Site caller : callers.getOrDefault(NodeStore.cell(site.rule, site.start), Set.of())) {
                if (seen.add(caller)) {
                    waiting.add(caller);
                }
            }
        }
        return !takers.isEmpty();
    }

    private void addCaptures(Site site, Enclosures found) {
        int pc = site.pc;
        if (code[pc] != Op.ANY) {
            found.addCapture(site.rule, code[pc + (code[pc] == Op.CALL ? 4 : 2)]);
        }
        // A text names its slot at its end, and an alternative its number.
        for (int opened = 0; code[pc] != Op.FINISH; pc += size(pc)) {
            if (code[pc] == Op.OPEN
                    || code[pc] == Op.LAYOUT
                    || (code[pc] == Op.ADJACENT && code[pc + 1] == Op.OR_NOTHING)) {
                opened++;
            } else if (opened > 0 && (code[pc] == Op.END_TEXT || code[pc] == Op.CLOSE)) {
                opened--;
            } else if (code[pc] == Op.END_TEXT) {
                found.addCapture(site.rule, code[pc + 1]);
            }
        }
        found.addAlternative(code[pc + 1]);
        // The match may yet become the left operand of any alternative that extends it.
        for (pc = site.body; code[pc] != Op.RETURN; pc += size(pc)) {
            if (code[pc] == Op.FINISH) {
                found.addCapture(site.rule, code[pc + 2]);
            }
        }
    }

    /** The cells of an instruction. */
    private int size(int pc) {
        return switch (code[pc]) {
            case Op.SWITCH -> 4 + code[pc + 2];
            case Op.CALL -> Op.CALL_SIZE;
            case Op.COUNT -> 5;
            case Op.TAKE, Op.TRY, Op.HOOK, Op.FINISH -> 4;
            case Op.AHEAD, Op.LEVEL, Op.SECOND -> 3;
            case Op.ANY, Op.ADJACENT, Op.TRIVIA, Op.LAYOUT, Op.COMMIT, Op.JUMP, Op.END_TEXT -> 2;
            default -> 1;
        };
    }
}
