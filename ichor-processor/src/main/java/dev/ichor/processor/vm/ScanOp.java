package dev.ichor.processor.vm;

import dev.ichor.processor.grammar.CodePointSet;
import dev.ichor.processor.lex.LexPlan;
import dev.ichor.processor.lex.Scan;
import dev.ichor.processor.lex.Trie;

/** A {@link Scan} with arrays in place of its lists and sets, and a code to switch on. */
final class ScanOp {
    enum Code {
        ONE,
        RUN,
        TEXT,
        UNTIL,
        WORDS,
        CALL,
        HOOK,
        SEQUENCE,
        CHOICE,
        LOOP,
        AND,
        NOT
    }

    private static final int[] NO_TRIE = {};
    private static final boolean[] NO_ASCII = {};

    final Code code;
    final ScanOp[] parts;

    // Each code uses only some of these.
    boolean[] ascii = NO_ASCII;
    int[] trie = NO_TRIE;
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
            setClass(run.set());
        } else if (scan instanceof Scan.Text exact) {
            code = Code.TEXT;
            text = exact.text();
        } else if (scan instanceof Scan.Until until) {
            code = Code.UNTIL;
            text = until.text();
        } else if (scan instanceof Scan.Words words) {
            code = Code.WORDS;
            trie = words.trie().table();
        } else if (scan instanceof Scan.Call call) {
            code = Code.CALL;
            target = call.part();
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
    }

    private void setClass(CodePointSet set) {
        trie = Trie.classTable(set);
        ascii = new boolean[LexPlan.ASCII];
        for (int c = 0; c < ascii.length; c++) {
            ascii[c] = set.contains(c);
        }
    }
}
