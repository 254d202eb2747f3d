package dev.ichor.processor.emit.lexer;

import dev.ichor.processor.emit.lexer.NaiveLexer.Found;
import dev.ichor.processor.emit.lexer.RandomModes.Entry;
import dev.ichor.processor.grammar.Grammar;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The manual's rules for modes, lines and blocks, followed to the letter. Of the resolved grammar it takes only the bodies
 * and the tie order of the tokens.
 */
final class NaiveModalLexer {
    private record Frame(int mode, Map<Integer, String> handed) {}

    private final RandomModes written;
    private final String text;
    private final NaiveLexer lexer;
    private final Deque<Frame> modes = new ArrayDeque<>();
    private final Deque<String> blocks = new ArrayDeque<>(List.of(""));
    private final List<String> tokens = new ArrayList<>();

    // The last token that is no trivia: its kind, its end, and the index after it.
    private String last = "";
    private int lastEnd;
    private int afterLast;

    NaiveModalLexer(RandomModes written, Grammar grammar, String text) {
        this.written = written;
        this.text = text;
        this.lexer = new NaiveLexer(grammar, text);
        modes.push(new Frame(written.start(), Map.of()));
    }

    /** As {@link NaiveLexer#tokens}. */
    List<String> tokens() {
        for (int start = text.startsWith("\uFEFF") ? 1 : 0; start < text.length(); ) {
            Map<String, Entry> entries = entries(modes.element().mode());
            Optional<Found> found = lexer.longest(
                    start,
                    token -> entries.containsKey(token.name()),
                    modes.element().handed());
            if (found.isEmpty()) {
                return List.of("error " + start);
            }
            String kind = found.get().kind().name();
            Entry entry = entries.getOrDefault(kind, Entry.PLAIN);
            if (entry.skipped()
                    || RandomModes.SKIPPED.contains(kind)
                    || (written.lines() && kind.equals("NL") && !lineEndCounts())) {
                tokens.add("trivia " + kind + " " + found.get().end());
            } else if (written.blocks() && (last.isEmpty() || last.equals("NL")) && !indent(start)) {
                return List.of("error " + start);
            } else {
                tokens.add(kind + " " + found.get().end());
                last = kind;
                lastEnd = found.get().end();
                afterLast = tokens.size();
            }
            move(entry, found.get().remembered());
            start = found.get().end();
        }
        Entry lineEnd = entries(modes.element().mode()).get("NL");
        if (written.lines() && lineEnd != null && !lineEnd.skipped() && lineEndCounts()) {
            tokens.add(afterLast++, "NL " + lastEnd);
        }
        dedentTo("");
        return tokens;
    }

    private Map<String, Entry> entries(int id) {
        Map<String, Entry> entries = new HashMap<>();
        if (id == 0) {
            Stream.concat(RandomModes.USED.stream(), RandomModes.SKIPPED.stream())
                    .filter(kind -> !kind.equals("KEY"))
                    .filter(kind -> RandomModes.SKIPPED.contains(kind)
                            || (written.lines() && kind.equals("NL"))
                            || written.modes().stream()
                                    .noneMatch(mode -> mode.own().containsKey(kind)))
                    .forEach(kind -> entries.put(kind, Entry.PLAIN));
        }
        written.modes().get(id).included().forEach(other -> entries.putAll(entries(other)));
        entries.putAll(written.modes().get(id).own());
        return entries;
    }

    private boolean lineEndCounts() {
        return written.enders().isEmpty()
                ? !last.isEmpty() && !last.equals("NL")
                : written.enders().contains(last);
    }

    private void move(Entry entry, Map<Integer, String> remembered) {
        if (entry.move().equals("switch") || (entry.move().equals("pop") && modes.size() > 1)) {
            modes.pop();
        }
        if (entry.move().equals("switch") || entry.move().equals("push")) {
            modes.push(new Frame(entry.target(), remembered));
        }
    }

    /** Returns whether the indentation of a token's line fits the open blocks. */
    private boolean indent(int start) {
        String line = text.substring(0, start).replaceFirst("(?s)^(.*[\r\n]|\uFEFF)", "") + text.substring(start);
        String indentation = line.replaceFirst("(?s)[^ \t].*", "");
        if (blocks.contains(indentation)) {
            dedentTo(indentation);
        } else if (indentation.startsWith(blocks.element())) {
            blocks.push(indentation);
            tokens.add("INDENT " + start);
        }
        return blocks.element().equals(indentation);
    }

    private void dedentTo(String indentation) {
        for (; !blocks.element().equals(indentation); blocks.pop()) {
            tokens.add(afterLast++, "DEDENT " + lastEnd);
        }
    }
}
