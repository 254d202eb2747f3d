package dev.ichor.processor.emit.lexer;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A random grammar with modes, remembered text, lines and blocks, as it is written. Tokens go by their kinds' names.
 *
 * @param modes {@code main} first
 * @param enders the list of {@code @lines}, or an empty one
 */
record RandomModes(
        List<Mode> modes, int start, boolean lines, List<String> enders, boolean blocks, String definitions) {
    static final List<String> SKIPPED = List.of("BLANK", "NOTE");

    /** What rules name. {@code KEY} is a keyword of {@code NAME}, and so no candidate. */
    static final List<String> USED =
            List.of("NAME", "KEY", "NL", "T0", "T1", "T2", "\"(\"", "\")\"", "\"<\"", "\"ab\"");

    private static final List<String> PIECES =
            List.of("a", "a", "b", "b", "ab", "ba", "(", "(", ")", "<", "<", " ", "#", "\t", "\r\n", "\r");
    private static final List<String> LINE_STARTS = List.of("\n", "\n", "\n ", "\n ", "\n  ", "\n   ", "\n\t", "\n \t");

    /** A mode includes only those before it. */
    record Mode(String name, Map<String, Entry> own, List<Integer> included) {}

    /** A move is {@code push}, {@code pop}, {@code switch} or empty. */
    record Entry(boolean skipped, String move, int target) {
        static final Entry PLAIN = new Entry(false, "", 0);
    }

    static RandomModes of(Random random) {
        int count = 1 + random.nextInt(4);
        List<Mode> modes = IntStream.range(0, count)
                .mapToObj(id -> mode(id, count, random))
                .toList();
        boolean lines = random.nextInt(5) > 0;
        List<String> enders = random.nextInt(3) == 0
                ? some(USED.stream().filter(kind -> !kind.equals("NL")).toList(), 6, random)
                : List.of();
        String definitions = "T0 := x:(" + pick(List.of("[ab]", "'<'+", "[(<] [ab]*", "[ab]?"), random) + ") "
                + pattern(2, random)
                + "\nT1 := " + pattern(3, random)
                + "\nT2 := " + pick(List.of("$x", "^ $x", "$y | $x $x", "$x+"), random) + " | y:'<' $y | '?' $x";
        return new RandomModes(
                modes,
                random.nextInt(4) == 0 ? random.nextInt(count) : 0,
                lines,
                enders,
                lines && random.nextInt(4) > 0,
                definitions);
    }

    private static Mode mode(int id, int count, Random random) {
        Map<String, Entry> own = new LinkedHashMap<>();
        // What another mode lists leaves the first, unless that lists it too.
        for (String kind : some(Stream.concat(USED.stream(), SKIPPED.stream()).toList(), id == 0 ? 30 : 8, random)) {
            String move = pick(List.of("", "", "", "", "push", "push", "pop", "switch"), random);
            own.put(kind, new Entry(random.nextInt(7) == 0, move, random.nextInt(count)));
        }
        List<Integer> included = id == 0
                ? List.of()
                : random.ints(random.nextInt(4), 0, id).boxed().toList();
        return new Mode(id == 0 ? "main" : "mode" + id, own, included);
    }

    private static String pattern(int depth, Random random) {
        if (depth == 0) {
            return pick(List.of("'a'", "'b'", "[ab]", "[(<]", "[^a]", "$x", "$x", "$y", "^", "'\\n'"), random);
        }
        String inner = pattern(depth - 1, random);
        String other = pattern(random.nextInt(depth), random);
        return pick(
                        List.of(
                                "(A B)",
                                "(A B)",
                                "(A | B)",
                                "(x:(A) B)",
                                "(y:(A))",
                                "(&(A) B)",
                                "(!(A) B)",
                                "(A)?",
                                "([ab<] A)*",
                                "('(' T1? A)"),
                        random)
                .replace("A", "%1$s")
                .replace("B", "%2$s")
                .formatted(inner, other);
    }

    /** Its rules pair brackets and blocks, and on every engine mean the same. */
    String text() {
        String atoms = USED.stream().filter(kind -> !kind.matches("\"[()]\"")).collect(joining(" | "));
        return modes.stream().map(this::pragma).collect(joining())
                + "@start_mode " + modes.get(start).name() + "\n"
                + (lines ? "@lines NL" + (enders.isEmpty() ? "" : " { " + String.join(", ", enders) + " }") + "\n" : "")
                + (blocks ? "@blocks INDENT, DEDENT\n" : "")
                + """
                @skip BLANK, NOTE
                @keywords NAME { 'ba' -> KEY }
                BLANK := [ \\t]+
                NOTE  := '#' [ab]*
                NL    := '\\r\\n' | [\\r\\n]
                """
                + definitions
                + "\nNAME := [ab]+\nall := item*\nitem := '(' all ')' | " + (blocks ? "INDENT all DEDENT | " : "")
                + atoms + "\n";
    }

    private String pragma(Mode mode) {
        Stream<String> own = mode.own().entrySet().stream().map(entry -> entry.getKey() + spell(entry.getValue()));
        return Stream.concat(
                        own, mode.included().stream().map(id -> modes.get(id).name()))
                .collect(joining(", ", "@mode " + mode.name() + " { ", " }\n"));
    }

    private String spell(Entry entry) {
        String target = entry.move().equals("pop")
                ? ""
                : "(" + modes.get(entry.target()).name() + ")";
        return (entry.skipped() ? " @skip" : "") + (entry.move().isEmpty() ? "" : " @" + entry.move() + target);
    }

    static String input(Random random) {
        return (random.nextInt(20) == 0 ? "\uFEFF" : "")
                + Stream.generate(() -> pick(random.nextInt(4) == 0 ? LINE_STARTS : PIECES, random))
                        .limit(random.nextInt(20))
                        .collect(joining());
    }

    private static List<String> some(List<String> options, int most, Random random) {
        List<String> shuffled = new ArrayList<>(options);
        Collections.shuffle(shuffled, random);
        return shuffled.stream().limit(1 + random.nextInt(most)).toList();
    }

    private static String pick(List<String> options, Random random) {
        return options.get(random.nextInt(options.size()));
    }
}
