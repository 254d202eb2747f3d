package dev.ichor.processor.notation.aether;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Fault;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.notation.aether.AetherLexer.Lexeme;
import dev.ichor.processor.notation.text.Cursor;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** After a syntax error: finds its likely cause, and the place to go on from. */
final class AetherRecovery {
    /** What unread text may define: a name before an operator of definition or after an arrow, or a pragma. */
    private static final Pattern DEFINED =
            Pattern.compile("(?<![\\w-])([\\w-]++)(?:<[\\w, -]*+>)?\\s*+(?::=|::=|<-|=|:)|->\\s*+(\\w++)|(@\\w++)");

    private static final Pattern TOKEN_NAME = Pattern.compile("\\b[A-Z_][A-Z0-9_]*+\\b");
    private static final Pattern ESCAPED_CLOSER = Pattern.compile("(?<!\\\\)\\\\(['\"\\]/)])");

    private AetherRecovery() {}

    /** Moves the lexer to the next definition, notes what it passes in {@code unread}, and returns the fault. */
    static Fault recover(AetherLexer lexer, Fault fault, Set<String> unread) {
        String text = lexer.in.text;
        int offset = fault.place().offset();
        int start = lexer.lexemes().isEmpty() ? offset : lexer.lexemes().get(0).start();
        int next = offset;
        while (next < text.length()
                && !(next > start
                        && Cursor.isLineEnd(text.charAt(next - 1))
                        && AetherLexer.startsDefinition(text, next))) {
            next++;
        }
        String passed = text.substring(start, next);
        noteNames(passed, unread);
        Fault explained = fault.code() == Code.SYNTAX ? explain(blame(fault, lexer.lexemes()), passed, start) : fault;
        lexer.restartAt(next);
        return explained;
    }

    private static void noteNames(String passed, Set<String> unread) {
        Matcher defined = DEFINED.matcher(passed);
        while (defined.find()) {
            for (int group = 1; group <= defined.groupCount(); group++) {
                if (defined.group(group) != null) {
                    unread.add(defined.group(group));
                }
            }
        }
        int refiner = passed.indexOf("@refine");
        if (refiner >= 0) {
            TOKEN_NAME.matcher(passed.substring(refiner)).results().forEach(name -> unread.add(name.group()));
        }
    }

    /** A literal that was left open swallows text up to the next quote, and so the error shows only later. */
    private static Fault blame(Fault fault, List<Lexeme> lexemes) {
        for (Lexeme lexeme : lexemes) {
            // A raw line end that stands for \n is not followed by the indent of a further line.
            boolean swallows = lexeme.text()
                    .lines()
                    .skip(1)
                    .anyMatch(line -> line.startsWith("  ") || line.strip().startsWith("| "));
            if (swallows
                    && lexeme.start() < fault.place().offset()
                    && "'\"".indexOf(lexeme.text().charAt(0)) >= 0) {
                Place place = new Place(fault.place().source(), lexeme.start());
                String message = "this literal is not closed on its line; add "
                        + lexeme.text().charAt(0);
                return new Fault(Code.SYNTAX, place, message, List.of());
            }
        }
        return fault;
    }

    /** Java takes one backslash of two, and the one before a quote, so a text block is not what its author sees. */
    private static Fault explain(Fault fault, String passed, int start) {
        int lineEnd = fault.place().offset() - start;
        while (lineEnd < passed.length() && !Cursor.isLineEnd(passed.charAt(lineEnd))) {
            lineEnd++;
        }
        String suspect = passed.substring(0, lineEnd);
        Matcher closer = ESCAPED_CLOSER.matcher(suspect);
        String hint;
        if (fault.message().contains("backslash")) {
            return fault;
        } else if (suspect.contains("'''") || suspect.contains("\"\"\"")) {
            hint = "a backslash may be lost before a quote: in a Java text block, double every backslash";
        } else if (closer.find()) {
            hint = "a backslash may be lost, as " + closer.group() + " is an escaped " + closer.group(1) + ": "
                    + Characters.BACKSLASH;
        } else if (fault.message().contains("never closed") && hasQuoteInWord(suspect)) {
            hint =
                    "if a quote stands inside it, its backslash may be lost: in a Java text block, double every backslash";
        } else {
            return fault;
        }
        return new Fault(fault.code(), fault.place(), fault.message() + " (" + hint + ")", fault.notes());
    }

    /** Whether a quote stands between two letters, as in {@code 'it's'}. */
    private static boolean hasQuoteInWord(String text) {
        return Pattern.compile("\\w['\"]\\w").matcher(text).find();
    }
}
