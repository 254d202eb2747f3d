package dev.ichor.processor.notation.antlr;

import dev.ichor.processor.notation.antlr.Lexeme.Sort;
import dev.ichor.processor.notation.text.Cursor;
import dev.ichor.runtime.Source;
import java.util.ArrayList;
import java.util.List;

/** Cuts a {@code .g4} file into lexemes. What it cannot read becomes a broken one, for the reader to report. */
final class Scanner {
    private static final List<String> SIGNS = List.of(
            "::", "+=", "->", "..", ":", ";", ",", "|", "(", ")", "<", ">", "=", "?", "*", "+", "~", ".", "#", "@",
            "}");

    /** The words after which braces hold a list, and no code. */
    private static final List<String> LISTS = List.of("options", "tokens", "channels");

    /** XML's letters for names, which ANTLR took over, as pairs of a first and a last. */
    private static final String LETTERS = "AZaz\u00C0\u00D6\u00D8\u00F6\u00F8\u02FF\u0370\u037D\u037F\u1FFF\u200C\u200D"
            + "\u2070\u218F\u2C00\u2FEF\u3001\uD7FF\uF900\uFDCF\uFDF0\uFEFE\uFF00\uFFFD";

    private static final String LATER_IN_A_NAME = "09__\u00B7\u00B7\u0300\u036F\u203F\u2040";

    private final Cursor in;
    private final List<Lexeme> lexemes = new ArrayList<>();
    private final List<String> comments = new ArrayList<>();
    private int start;

    private Scanner(Source source) {
        this.in = new Cursor(source);
    }

    /** The last of the result is the end of the file. */
    static List<Lexeme> scan(Source source) {
        Scanner scanner = new Scanner(source);
        while (scanner.skipBlanks()) {
            scanner.lexeme();
        }
        scanner.start = scanner.in.at;
        scanner.add(Sort.END);
        return scanner.lexemes;
    }

    private void lexeme() {
        start = in.at;
        int c = in.peek();
        String before = lexemes.isEmpty() ? "" : last().sort() == Sort.WORD ? last().text() : "";
        if (within(LETTERS, c)) {
            in.takeWhile(next -> within(LETTERS, next) || within(LATER_IN_A_NAME, next));
            add(Sort.WORD);
        } else if (Cursor.isDigit(c, 10)) {
            in.takeWhile(next -> Cursor.isDigit(next, 10));
            add(Sort.NUMBER);
        } else if (c == '\'') {
            finish(
                    skipQuoted('\''),
                    Sort.LITERAL,
                    "this literal is not closed on its line; add a ', and write a line end as \\n");
        } else if (c == '[' && (before.isEmpty() || Character.isUpperCase(before.charAt(0)))) {
            finish(
                    skipQuoted(']'),
                    Sort.SET,
                    "this set is not closed on its line; add a ], and write a line end as \\n");
        } else if (c == '[') {
            finish(skipCode('[', ']'), Sort.ARGUMENTS, "these arguments are never closed; add a ]");
        } else if (c == '{' && !LISTS.contains(before)) {
            finish(skipCode('{', '}'), Sort.ACTION, "this action is never closed; add a }");
        } else if (c == '"') {
            skipQuoted('"');
            broken("a literal stands in single quotes: write 'text'");
        } else if (in.take("=>")) {
            broken(
                    "ANTLR 4 has no =>, as it looks ahead as far as it must; remove this, and a test in parentheses before it");
        } else if (in.take("::=") || in.take(":=")) {
            broken("a rule's name is followed by a plain colon; write name : ... ;");
        } else if (in.take("{") || SIGNS.stream().anyMatch(in::take)) {
            add(Sort.SIGN);
        } else {
            in.next();
            broken(stray(c));
        }
    }

    private static String stray(int c) {
        String fix = switch (c) {
            case '_' -> "a name starts with a letter, so move it to the end";
            case '-' -> "join the words of a name with _, and write a range as 'a'..'z'";
            case '^', '!' -> "it builds the tree itself, so remove this operator of ANTLR 3";
            case '\u2018', '\u2019', '\u201C', '\u201D', '`' -> "a literal stands in plain single quotes: write 'text'";
            default -> "remove it, or put it in a literal";
        };
        return "ANTLR 4 has no use for " + Cursor.show(c) + " here; " + fix;
    }

    private static boolean within(String pairs, int c) {
        for (int i = 0; i < pairs.length(); i += 2) {
            if (c >= pairs.charAt(i) && c <= pairs.charAt(i + 1)) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether anything is left. Keeps the comments that start their lines, up to an empty line. */
    private boolean skipBlanks() {
        comments.clear();
        while (true) {
            String blanks = in.takeWhile(c -> Cursor.isSpace(c) || c == 0xFEFF);
            long lineEnds = (blanks + " ").lines().count() - 1;
            if (lineEnds > 1) {
                comments.clear();
            }
            int from = in.at;
            if (!skipComment()) {
                return !in.atEnd();
            }
            if (lineEnds > 0 || lexemes.isEmpty()) {
                keep(in.since(from));
            }
        }
    }

    private void keep(String comment) {
        String text = comment.endsWith("*/") ? comment.substring(0, comment.length() - 2) : comment;
        text.lines()
                .map(line -> line.strip().replaceFirst("^[/*]++", "").strip())
                .filter(line -> !line.isEmpty())
                .forEach(comments::add);
    }

    /** As in ANTLR, the end of the file closes a comment. */
    private boolean skipComment() {
        if (in.take("//")) {
            in.restOfLine();
            return true;
        } else if (in.take("/*")) {
            int close = in.text.indexOf("*/", in.at);
            in.at = close < 0 ? in.end : close + 2;
            return true;
        }
        return false;
    }

    /** Passes the opening character and all up to the closing one. Returns false at the end of the line. */
    private boolean skipQuoted(char close) {
        in.next();
        for (boolean escaped = false; !in.atEnd() && !Cursor.isLineEnd(in.peek()); ) {
            int c = in.next();
            if (c == close && !escaped) {
                return true;
            }
            escaped = c == '\\' && !escaped;
        }
        return false;
    }

    /** Passes code in any language, of which it knows only brackets, quotes and comments. */
    private boolean skipCode(char open, char close) {
        int depth = 0;
        // A quote without a partner, as in Python's "# don't", is plain, and so are the later ones of its line.
        int plainQuotesUpTo = 0;
        while (!in.atEnd()) {
            int from = in.at;
            int c = in.peek();
            if ((c == '"' || c == '\'') && from >= plainQuotesUpTo) {
                if (!skipQuoted((char) c)) {
                    plainQuotesUpTo = in.at;
                    in.at = from + 1;
                }
            } else if (open == '[' || !skipComment()) {
                in.next();
                if (c == '\\' && !in.atEnd()) {
                    in.next();
                } else if (c == open) {
                    depth++;
                } else if (c == close && --depth == 0) {
                    return true;
                }
            }
        }
        return false;
    }

    private Lexeme last() {
        return lexemes.get(lexemes.size() - 1);
    }

    private void finish(boolean closed, Sort sort, String otherwise) {
        if (closed) {
            add(sort);
        } else {
            broken(otherwise);
        }
    }

    private void add(Sort sort) {
        lexemes.add(new Lexeme(sort, in.since(start), in.place(start), in.at, List.copyOf(comments)));
    }

    private void broken(String message) {
        lexemes.add(new Lexeme(Sort.BROKEN, message, in.place(start), in.at, List.of()));
    }
}
