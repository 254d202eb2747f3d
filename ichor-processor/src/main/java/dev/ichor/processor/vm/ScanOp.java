package dev.ichor.processor.vm;

import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.lex.LexPlan;
import dev.ichor.processor.lex.Scan;
import dev.ichor.processor.lex.Trie;
import dev.ichor.runtime.spi.Automaton;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A {@link Scan} with arrays in place of its lists and sets, and a code to switch on. */
final class ScanOp {
    enum Code {
        ONE,
        RUN,
        TEXT,
        UNTIL,
        WORDS,
        LONGEST,
        CALL,
        LINE_START,
        RECALL,
        REMEMBER,
        KEEP_IF_MATCHED,
        FORGET,
        HOOK,
        SEQUENCE,
        CHOICE,
        LOOP,
        AND,
        NOT
    }

    private static final int[] NO_TRIE = {};

    final Code code;
    final ScanOp[] parts;

    /** The ASCII characters at which it has to be run. At any other it matches nothing, or fails. */
    final boolean[] starts = new boolean[LexPlan.ASCII];

    /** Whether it then matches nothing. */
    boolean mayBeEmpty;

    // Each code uses only some of these.
    int[] trie = NO_TRIE;

    @Nullable
    Automaton automaton;

    String text = "";
    int target;
    int min;
    int max;

    ScanOp(Scan scan) {
        parts = scan.parts().stream().map(ScanOp::new).toArray(ScanOp[]::new);
        if (scan instanceof Scan.One one) {
            code = Code.ONE;
            setClass(one.set());
        } else if (scan instanceof Scan.Run run) {
            code = Code.RUN;
            mayBeEmpty = true;
            setClass(run.set());
        } else if (scan instanceof Scan.Text exact) {
            code = Code.TEXT;
            text = exact.text();
            if (text.charAt(0) < starts.length) {
                starts[text.charAt(0)] = true;
            }
        } else if (scan instanceof Scan.Until until) {
            code = Code.UNTIL;
            text = until.text();
        } else if (scan instanceof Scan.Words words) {
            code = Code.WORDS;
            trie = words.trie().table();
        } else if (scan instanceof Scan.Longest longest) {
            code = Code.LONGEST;
            automaton = new Automaton(longest.dfa().table());
        } else if (scan instanceof Scan.Call call) {
            code = Code.CALL;
            target = call.part();
        } else if (scan instanceof Scan.LineStart) {
            code = Code.LINE_START;
        } else if (scan instanceof Scan.Recall recall) {
            code = Code.RECALL;
            target = recall.name();
        } else if (scan instanceof Scan.Remember remember) {
            code = Code.REMEMBER;
            target = remember.name();
        } else if (scan instanceof Scan.Tentative tentative) {
            code = tentative.keeps() ? Code.KEEP_IF_MATCHED : Code.FORGET;
        } else if (scan instanceof Scan.Native hook) {
            code = Code.HOOK;
            target = hook.hook();
        } else if (scan instanceof Scan.Loop loop) {
            code = Code.LOOP;
            min = loop.min();
            max = loop.max();
        } else if (scan instanceof Scan.Ahead ahead) {
            code = ahead.negated() ? Code.NOT : Code.AND;
        } else {
            code = scan instanceof Scan.Choice ? Code.CHOICE : Code.SEQUENCE;
        }
        switch (code) {
            case ONE, RUN, TEXT -> {}
            case SEQUENCE, CHOICE, LOOP -> gatherStarts();
            default -> Arrays.fill(starts, true);
        }
    }

    /** A sequence or a loop ends at the first part that fails, and a choice at the first that does not. */
    private void gatherStarts() {
        mayBeEmpty = code != Code.CHOICE;
        for (ScanOp part : parts) {
            for (int c = 0; c < starts.length; c++) {
                starts[c] |= part.starts[c];
            }
            if (part.mayBeEmpty == (code == Code.CHOICE)) {
                mayBeEmpty = part.mayBeEmpty || (code == Code.LOOP && min == 0);
                return;
            }
        }
    }

    private void setClass(CodePointSet set) {
        trie = Trie.classTable(set);
        for (int c = 0; c < starts.length; c++) {
            starts[c] = set.contains(c);
        }
    }
}
