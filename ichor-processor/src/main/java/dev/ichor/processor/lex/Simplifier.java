package dev.ichor.processor.lex;

import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.grammar.Pattern;
import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.lex.Attempt.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Rewrites one token's body into a scan that matches the same text with fewer steps, and fits in one method. */
final class Simplifier {
    /** No scan takes more than about 100 bytes of code, so a part of this size stays below HotSpot's 8,000. */
    private static final int LARGEST_PART = 50;

    /** A string constant is limited in size. */
    private static final int LONGEST_TEXT = 1000;

    /** From this many literals, a trie beats trying each. */
    private static final int MANY_LITERALS = 12;

    private final Parts parts;
    private final String name;

    Simplifier(Parts parts, String name) {
        this.parts = parts;
        this.name = name;
    }

    Scan scan(Pattern pattern) {
        return switch (pattern.tag()) {
            case LITERAL -> literal(((Pattern.Literal) pattern).steps());
            case CHARS -> new Scan.One(((Pattern.Chars) pattern).set());
            case REFERENCE -> parts.reference(((Pattern.Reference) pattern).token());
            case SEQUENCE -> sequence(scans(pattern.parts()));
            case CHOICE ->
                manyLiterals(pattern.parts())
                        ? words(pattern.parts())
                        : choice(scans(pattern.parts()).stream()
                                .map(option -> tentative(option, true))
                                .toList());
            case REPEAT ->
                repeat(tentative(scan(((Pattern.Repeat) pattern).body()), true), ((Pattern.Repeat) pattern).count());
            case AHEAD ->
                new Scan.Ahead(
                        atMost(LARGEST_PART - 1, tentative(scan(((Pattern.Ahead) pattern).body()), false)),
                        ((Pattern.Ahead) pattern).negated());
            case REMEMBER ->
                new Scan.Remember(((Pattern.Remember) pattern).name(), call(scan(((Pattern.Remember) pattern).body())));
            case RECALL -> new Scan.Recall(((Pattern.Recall) pattern).name());
            case LINE_START -> new Scan.LineStart();
            case NATIVE -> new Scan.Native(((Pattern.Native) pattern).hook());
            case LONGEST ->
                parts.withoutAutomaton((Pattern.Longest) pattern)
                        .map(this::scan)
                        .orElseGet(() -> new Scan.Longest(parts.automaton(pattern)));
            case NON_GREEDY, END, PREDICATE -> throw new IllegalArgumentException("only a lexer rule has " + pattern);
        };
    }

    /** For a scan after which the match may go on without it: what it remembered must then be forgotten. */
    private Scan tentative(Scan scan, boolean keeps) {
        return parts.memoryUse(scan) == Part.MemoryUse.REMEMBERS ? new Scan.Tentative(call(scan), keeps) : scan;
    }

    private Scan.Call call(Scan scan) {
        return scan instanceof Scan.Call call ? call : new Scan.Call(parts.add(name, scan));
    }

    private List<Scan> scans(List<Pattern> patterns) {
        List<Scan> scans = new ArrayList<>();
        for (Pattern pattern : patterns) {
            scans.add(scan(pattern));
        }
        return scans;
    }

    private Scan literal(List<CodePointSet> steps) {
        List<Scan> items = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        for (CodePointSet step : steps) {
            if (!isOneCharacter(step) || text.length() >= LONGEST_TEXT) {
                flush(text, items);
                items.add(new Scan.One(step));
            } else {
                text.appendCodePoint(step.ranges().get(0).first());
            }
        }
        flush(text, items);
        return sequence(items);
    }

    private static void flush(StringBuilder text, List<Scan> items) {
        if (text.codePointCount(0, text.length()) == 1) {
            items.add(new Scan.One(CodePointSet.of(text.codePointAt(0))));
        } else if (!text.isEmpty()) {
            items.add(new Scan.Text(text.toString()));
        }
        text.setLength(0);
    }

    /** A lone surrogate does not count: a search for it would also find half of a pair. */
    private static boolean isOneCharacter(CodePointSet set) {
        return !set.isEmpty()
                && set.equals(CodePointSet.of(set.ranges().get(0).first()))
                && Character.getType(set.ranges().get(0).first()) != Character.SURROGATE;
    }

    private static boolean manyLiterals(List<Pattern> options) {
        return options.size() >= MANY_LITERALS
                && options.stream()
                        .allMatch(option -> option instanceof Pattern.Literal literal
                                && !literal.text().isEmpty())
                && options.stream()
                        .anyMatch(option -> ((Pattern.Literal) option).text().length() > 1);
    }

    private static Scan words(List<Pattern> options) {
        return new Scan.Words(Trie.ordered(options.stream()
                .map(option -> new Word(((Pattern.Literal) option).steps(), 1))
                .toList()));
    }

    /** Also turns {@code !'"' .} into one class. */
    private Scan sequence(List<Scan> scans) {
        List<Scan> items = new ArrayList<>();
        for (Scan scan : scans) {
            for (Scan item : scan instanceof Scan.Sequence ? scan.parts() : List.of(scan)) {
                Scan folded = item;
                while (folded instanceof Scan.One one
                        && !items.isEmpty()
                        && items.get(items.size() - 1) instanceof Scan.Ahead ahead
                        && ahead.body() instanceof Scan.One test) {
                    items.remove(items.size() - 1);
                    folded = new Scan.One(
                            ahead.negated()
                                    ? one.set().minus(test.set())
                                    : one.set().intersection(test.set()));
                }
                items.add(folded);
            }
        }
        return join(items, Scan.Sequence::new);
    }

    /** Also merges neighbouring classes, and drops what follows an option that cannot fail. */
    private Scan choice(List<Scan> scans) {
        List<Scan> options = new ArrayList<>();
        for (Scan scan : scans) {
            for (Scan option : scan instanceof Scan.Choice ? scan.parts() : List.of(scan)) {
                int last = options.size() - 1;
                if (option instanceof Scan.One one && last >= 0 && options.get(last) instanceof Scan.One previous) {
                    options.set(last, new Scan.One(previous.set().union(one.set())));
                } else if (last < 0 || !options.get(last).alwaysMatches()) {
                    options.add(option);
                }
            }
        }
        return options.isEmpty() ? new Scan.One(CodePointSet.NONE) : join(options, Scan.Choice::new);
    }

    private Scan repeat(Scan body, Count count) {
        if (count.max() == 0) {
            return new Scan.Sequence(List.of());
        } else if (count.max() == 1 && (count.min() == 1 || body.alwaysMatches())) {
            return body;
        }
        Scan small = atMost(LARGEST_PART / 2 - 4, body);
        if (!count.isLoop()) {
            return new Scan.Loop(small, count.min(), count.max());
        }
        Scan required = repeat(small, new Count(count.min(), count.min()));
        if (body instanceof Scan.One one) {
            return sequence(List.of(required, new Scan.Run(one.set())));
        }
        if (body instanceof Scan.Sequence
                && body.parts().size() == 2
                && body.parts().get(0) instanceof Scan.Ahead ahead
                && ahead.negated()
                && ahead.body() instanceof Scan.Text stop
                && body.parts().get(1).equals(new Scan.One(CodePointSet.ALL))) {
            return sequence(List.of(required, new Scan.Until(stop.text())));
        }
        CodePointSet plain = plain(body);
        if (plain.isEmpty()) {
            return new Scan.Loop(small, count.min(), Count.UNBOUNDED);
        }
        // A string is mostly plain characters: pass those in a tight loop, and use the whole body only between them.
        Scan run = new Scan.Run(plain);
        Scan between = small instanceof Scan.Choice ? without(plain, small.parts()) : small;
        return sequence(List.of(required, run, new Scan.Loop(sequence(List.of(between, run)), 0, Count.UNBOUNDED)));
    }

    /** Returns a choice as it acts where the next code point is not in a set. */
    private Scan without(CodePointSet absent, List<Scan> options) {
        return choice(options.stream()
                .filter(option -> !(option instanceof Scan.One one
                        && one.set().minus(absent).isEmpty()))
                .toList());
    }

    /** Returns code points at which the scan is sure to match just that code point. */
    private CodePointSet plain(Scan scan) {
        if (scan instanceof Scan.One one) {
            return one.set();
        }
        CodePointSet plain = CodePointSet.NONE;
        CodePointSet taken = CodePointSet.NONE;
        if (scan instanceof Scan.Choice) {
            for (Scan option : scan.parts()) {
                plain = plain.union(plain(option).minus(taken));
                taken = taken.union(parts.start(option).possible());
            }
        } else if (scan instanceof Scan.Sequence && !scan.parts().isEmpty()) {
            int last = scan.parts().size() - 1;
            for (Scan item : scan.parts().subList(0, last)) {
                if (!(item instanceof Scan.Ahead ahead && ahead.negated())) {
                    return CodePointSet.NONE;
                }
                taken = taken.union(parts.start(ahead.body()).possible());
            }
            plain = plain(scan.parts().get(last)).minus(taken);
        }
        return plain;
    }

    /** Makes a sequence or a choice, moving stretches of it into parts of their own until it is small enough. */
    private Scan join(List<Scan> scans, Function<List<Scan>, Scan> make) {
        Scan whole = scans.size() == 1 ? scans.get(0) : make.apply(List.copyOf(scans));
        if (scans.size() == 1 || whole.size() <= LARGEST_PART) {
            return whole;
        }
        List<Scan> calls = new ArrayList<>();
        List<Scan> stretch = new ArrayList<>();
        int size = 1;
        for (Scan scan : scans) {
            if (size + scan.size() > LARGEST_PART && !stretch.isEmpty()) {
                calls.add(atMost(1, join(stretch, make)));
                stretch.clear();
                size = 1;
            }
            stretch.add(scan);
            size += scan.size();
        }
        calls.add(atMost(1, join(stretch, make)));
        return join(calls, make);
    }

    private Scan atMost(int size, Scan scan) {
        return scan.size() <= size ? scan : new Scan.Call(parts.add(name, scan));
    }
}
