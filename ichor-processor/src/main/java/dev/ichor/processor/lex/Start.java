package dev.ichor.processor.lex;

import dev.ichor.processor.grammar.chars.CodePointSet;
import java.util.List;
import java.util.function.IntFunction;

/**
 * How the matches of a scan begin: it fails unless the next code point is in {@code first} or it is {@code nullable}.
 * Both may say too much, never too little.
 */
record Start(CodePointSet first, boolean nullable) {
    static final Start NEVER = new Start(CodePointSet.NONE, false);
    static final Start EMPTY = new Start(CodePointSet.NONE, true);
    static final Start ANY = new Start(CodePointSet.ALL, true);

    /** Returns the start of a scan, given those of the parts that it calls. */
    static Start of(Scan scan, IntFunction<Start> parts) {
        if (scan instanceof Scan.One one) {
            return new Start(one.set(), false);
        } else if (scan instanceof Scan.Run run) {
            return new Start(run.set(), true);
        } else if (scan instanceof Scan.Text text) {
            return new Start(CodePointSet.of(text.text().codePointAt(0)), false);
        } else if (scan instanceof Scan.Words words) {
            return new Start(words.trie().first(), false);
        } else if (scan instanceof Scan.Longest longest) {
            return new Start(longest.dfa().continuing(longest.dfa().start(0)), longest.alwaysMatches());
        } else if (scan instanceof Scan.Call call) {
            return parts.apply(call.part());
        } else if (scan instanceof Scan.Remember || scan instanceof Scan.Tentative) {
            return of(scan.parts().get(0), parts);
        } else if (scan instanceof Scan.Ahead || scan instanceof Scan.LineStart) {
            return EMPTY;
        } else if (scan instanceof Scan.Loop loop) {
            Start body = of(loop.body(), parts);
            return loop.min() == 0 ? body.or(EMPTY) : body;
        } else if (scan instanceof Scan.Choice) {
            return scan.parts().stream().map(option -> of(option, parts)).reduce(NEVER, Start::or);
        } else if (scan instanceof Scan.Sequence) {
            return ofSequence(scan.parts(), parts);
        }
        return ANY;
    }

    private static Start ofSequence(List<Scan> items, IntFunction<Start> parts) {
        Start start = EMPTY;
        for (int i = 0; i < items.size() && start.nullable; i++) {
            Start item = of(items.get(i), parts);
            start = new Start(start.first.union(item.first), item.nullable);
        }
        return start;
    }

    Start or(Start other) {
        return new Start(first.union(other.first), nullable || other.nullable);
    }

    /** Returns the code points before which the scan may succeed. */
    CodePointSet possible() {
        return nullable ? CodePointSet.ALL : first;
    }
}
