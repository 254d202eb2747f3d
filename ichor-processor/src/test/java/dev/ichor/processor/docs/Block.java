package dev.ichor.processor.docs;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A fenced block of a Markdown page.
 *
 * @param line that of its opening fence
 * @param marks the words after its language; one without {@code =} has an empty value
 */
record Block(int line, String language, Map<String, String> marks, String text) {
    private static final Pattern FENCE = Pattern.compile("([ >]*)(`{3,}|~{3,})([^`]*)");

    static List<Block> all(List<String> page) {
        List<Block> blocks = new ArrayList<>();
        int next = 0;
        while (next < page.size()) {
            Matcher fence = FENCE.matcher(page.get(next++));
            if (!fence.matches()) {
                continue;
            }
            int line = next;
            int indent = fence.group(1).length();
            StringBuilder text = new StringBuilder();
            for (; next < page.size() && !page.get(next).equals(fence.group(1) + fence.group(2)); next++) {
                text.append(page.get(next)
                                .substring(Math.min(indent, page.get(next).length())))
                        .append('\n');
            }
            if (next++ == page.size()) {
                throw new AssertionError("the fence on line " + line + " is never closed");
            }
            blocks.add(of(line, fence.group(3), text.toString()));
        }
        return blocks;
    }

    private static Block of(int line, String info, String text) {
        List<String> words = List.of(info.strip().split(" +"));
        Map<String, String> marks = new LinkedHashMap<>();
        for (String word : words.subList(1, words.size())) {
            String[] halves = word.split("=", 2);
            marks.put(halves[0], halves.length == 2 ? halves[1] : "");
        }
        return new Block(line, words.get(0), marks, text);
    }

    boolean has(String mark) {
        return marks.containsKey(mark);
    }

    Optional<String> get(String mark) {
        return Optional.ofNullable(marks.get(mark));
    }

    /** Whether it is Java that is compiled together with the rest of its page. */
    boolean isProgram() {
        return language.equals("java")
                && List.of("from", "test", "generated", "refused").stream().noneMatch(this::has);
    }
}
