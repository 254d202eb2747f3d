package dev.ichor.processor.cli.cases;

import dev.ichor.processor.diag.FaultRenderer;
import dev.ichor.processor.diag.Place;
import dev.ichor.runtime.Source;
import dev.ichor.runtime.text.Excerpt;
import dev.ichor.runtime.text.Quoting;
import dev.ichor.runtime.text.Unquoting;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A file of lines {@code "input" => result}, with blank lines and comments between them. */
public final class CaseFile {
    private static final Pattern LINE = Pattern.compile("[^\\s][^\\r\\n]*");
    private static final String ARROW = "=>";

    private final Source source;
    private final List<TestCase> cases = new ArrayList<>();
    private final List<String> faults = new ArrayList<>();

    public CaseFile(Source source) {
        this.source = source;
        String text = source.text();
        Matcher line = LINE.matcher(text).region(Excerpt.textStart(text), text.length());
        while (line.find()) {
            char first = text.charAt(line.start());
            if (first == '"') {
                read(line.start(), line.end());
            } else if (first != '#' && first != ';') {
                refuse(line.start(), "expected an input in double quotes, or # and a comment");
            }
        }
        if (cases.isEmpty() && faults.isEmpty()) {
            refuse(0, "there is no case; write each input on a line, in double quotes");
        }
    }

    public List<TestCase> cases() {
        return List.copyOf(cases);
    }

    /** A placed message for each line that cannot be read. */
    public List<String> faults() {
        return List.copyOf(faults);
    }

    /** The text with new results for some cases, and all else as it was. */
    public String with(Map<TestCase, String> results) {
        StringBuilder text = new StringBuilder();
        int copied = 0;
        for (TestCase each : cases) {
            if (results.containsKey(each)) {
                text.append(source.text(), copied, each.inputEnd()).append(" " + ARROW + " " + results.get(each));
                copied = each.end();
            }
        }
        return text.append(source.text(), copied, source.text().length()).toString();
    }

    private void read(int start, int end) {
        String text = source.text();
        int quote = start + 1;
        while (quote < end && text.charAt(quote) != '"') {
            quote += text.charAt(quote) == '\\' ? 2 : 1;
        }
        if (quote >= end) {
            refuse(start, "this input has no closing quote; write a line break in it as \\n");
            return;
        }
        String written = text.substring(start + 1, quote);
        String input = Unquoting.decode(written);
        String rest = text.substring(quote + 1, end).strip();
        if (input == null) {
            refuse(
                    start,
                    "this input has the unknown escape " + Unquoting.firstUnknown(written)
                            + "; a backslash itself is \\\\");
        } else if (!rest.isEmpty() && !rest.startsWith(ARROW)) {
            refuse(text.indexOf(rest, quote + 1), "expected => and a result; write a quote in the input as \\\"");
        } else {
            String result = rest.isEmpty() ? "" : rest.substring(ARROW.length()).strip();
            cases.add(new TestCase(new Place(source, start), input, Quoting.printable(result), quote + 1, end));
        }
    }

    private void refuse(int offset, String message) {
        faults.add(FaultRenderer.placed(new Place(source, offset), message));
    }
}
