package dev.ichor.processor.cli.cases;

import dev.ichor.processor.diag.Place;
import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.Tree;
import dev.ichor.runtime.text.Quoting;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * One line of a {@link CaseFile}.
 *
 * @param expected the result as it is written, which is empty if there is none yet
 * @param inputEnd the offset after the input's closing quote
 * @param end the offset of the line end
 */
public record TestCase(Place place, String input, String expected, int inputEnd, int end) {
    private static final Pattern PLACE_ONLY = Pattern.compile("[a-z]+ \\d+:\\d+");

    /** The dump, with escapes for what an editor would hide or could not save. */
    public static String resultOf(Tree tree) {
        return Quoting.printable(tree.toString());
    }

    /** Such as {@code error 1:5 "(" NUMBER}, or {@code limit 1:5}. */
    public static String resultOf(ParseError error) {
        String kind = error.kind() == ParseError.Kind.SYNTAX
                ? "error"
                : error.kind().name().toLowerCase(Locale.ROOT);
        String place = error.span().line() + ":" + error.span().column();
        return Quoting.printable((kind + " " + place + " " + String.join(" ", error.expected())).strip());
    }

    /** A result in as much detail as this case has: one that gives only the place of an error leaves the rest open. */
    public String inSameDetail(String result) {
        var start = PLACE_ONLY.matcher(result);
        return PLACE_ONLY.matcher(expected).matches() && start.lookingAt() ? start.group() : result;
    }
}
