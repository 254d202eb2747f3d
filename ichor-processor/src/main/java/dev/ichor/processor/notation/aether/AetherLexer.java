package dev.ichor.processor.notation.aether;

import dev.ichor.processor.diag.GrammarLimit;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.processor.notation.text.Cursor;
import dev.ichor.processor.notation.text.NamedClasses;
import dev.ichor.processor.notation.text.Unreadable;
import dev.ichor.runtime.spi.Errors;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Cuts Aether into lexemes as the reader asks for them, and remembers those of the current definition. */
final class AetherLexer {
    static final List<String> PRAGMAS = List.of(
            "@grammar",
            "@root",
            "@engine",
            "@skip",
            "@noskip",
            "@case_insensitive",
            "@keywords",
            "@soft",
            "@prefer_shift",
            "@mode",
            "@start_mode",
            "@lines",
            "@blocks",
            "@import",
            "@override",
            "@tokens",
            "@describe");

    static final Set<String> INSIDE_DEFINITIONS = Set.of(
            "@indent",
            "@samecol",
            "@native",
            "@hint",
            "@refine",
            "@longest",
            "@left",
            "@right",
            "@nonassoc",
            "@prec",
            "@push",
            "@pop",
            "@switch");
    private static final List<String> LONG_SYMBOLS = List.of("::=", ":=", "|=", "++", "**", "->", "<-");
    private static final Pattern DEFINITION = Pattern.compile(
            "[ \\t]*+(?:[\\w-]++(?:<[\\w, -]*+>)?[ \\t]*+[:|]=|(?:" + String.join("|", PRAGMAS) + ")\\b)");
    private static final Pattern TOKEN_NAME = Pattern.compile("[A-Z_][A-Z0-9_]*");
    private static final Pattern RULE_NAME = Pattern.compile("[a-z][A-Za-z0-9_-]*");

    enum Kind {
        WORD,
        NUMBER,
        /** Punctuation, or a word after an at sign. */
        SYMBOL,
        /** A literal, class or regex. */
        TERM,
        END
    }

    /** The comments are the lines directly above it. */
    record Lexeme(Kind kind, String text, int start, int end, Optional<Term> term, List<String> comments) {}

    final Cursor in;
    private final NamedClasses named;
    private final Characters characters;
    private final List<Lexeme> read = new ArrayList<>();
    private int taken;

    AetherLexer(Cursor in, NamedClasses named) {
        this.in = in;
        this.named = named;
        this.characters = new Characters(in, named);
    }

    /** Whether the line that starts here begins a definition or a pragma. */
    static boolean startsDefinition(String text, int lineStart) {
        return DEFINITION.matcher(text).region(lineStart, text.length()).lookingAt();
    }

    static boolean isName(String word) {
        return TOKEN_NAME.matcher(word).matches() || RULE_NAME.matcher(word).matches();
    }

    static boolean isWordPart(int c) {
        return c == '_' || c == '-' || (c != Cursor.END && Character.isLetterOrDigit(c));
    }

    Lexeme peek() {
        return peek(0);
    }

    Lexeme peek(int ahead) {
        while (read.size() <= taken + ahead) {
            read.add(scan());
        }
        return read.get(taken + ahead);
    }

    Lexeme next() {
        Lexeme next = peek();
        taken++;
        return next;
    }

    Place place() {
        return in.place(peek().start());
    }

    boolean sees(String symbol) {
        return peek().text().equals(symbol);
    }

    boolean take(String symbol) {
        boolean seen = sees(symbol);
        if (seen) {
            taken++;
        }
        return seen;
    }

    void expect(String symbol) {
        if (!take(symbol)) {
            throw expected(Errors.quote(symbol));
        }
    }

    boolean seesDefinition() {
        if (peek().kind() != Kind.WORD) {
            return false;
        }
        int next = 1;
        if (seesTemplate()) {
            do {
                next += 2;
            } while (peek(next - 1).kind() == Kind.WORD && peek(next).text().equals(","));
            if (!peek(next++).text().equals(">")) {
                return false;
            }
        }
        return peek(next).text().equals(":=") || peek(next).text().equals("|=");
    }

    /** Whether a name comes next, with {@code <} directly after it. */
    boolean seesTemplate() {
        return peek().kind() == Kind.WORD && peek(1).text().equals("<") && peek(1).start() == peek().end();
    }

    boolean seesPragma() {
        return peek().text().startsWith("@") && !INSIDE_DEFINITIONS.contains(peek().text());
    }

    boolean atEndOfDefinition() {
        return peek().kind() == Kind.END || seesDefinition() || seesPragma();
    }

    /** Reads a name of either sort. */
    Term.Name name() {
        Lexeme word = peek();
        if (word.kind() != Kind.WORD) {
            throw expected("a name");
        }
        in.check(GrammarLimit.NAME, word.text().length(), word.start());
        if (!RULE_NAME.matcher(word.text()).matches()
                && !TOKEN_NAME.matcher(word.text()).matches()) {
            throw in.error(
                    word.start(),
                    Errors.quote(word.text())
                            + " is not a name; in ASCII, write a token as MY_TOKEN and a rule as myRule, also one of an imported standard");
        }
        return new Term.Name(next().text(), in.place(word.start()));
    }

    /** Reads a name that does not start the next definition. */
    Term.Name reference() {
        if (seesDefinition()) {
            throw expected("a name");
        }
        return name();
    }

    Term.Literal literal() {
        if (peek().term().orElse(null) instanceof Term.Literal literal) {
            next();
            return literal;
        }
        throw expected("a literal in quotes");
    }

    int number() {
        if (peek().kind() != Kind.NUMBER) {
            throw expected("a number");
        }
        String digits = next().text();
        return digits.length() > 9 ? Integer.MAX_VALUE - 1 : Integer.parseInt(digits);
    }

    /** What is missing at the end of a definition is placed there, not at the start of the next one. */
    Unreadable expected(String what) {
        if (taken > 0 && atEndOfDefinition()) {
            return in.error(read.get(taken - 1).end(), "expected " + what + " after " + show(read.get(taken - 1)));
        }
        return in.error(peek().start(), "expected " + what + ", but found " + show(peek()));
    }

    static String show(Lexeme lexeme) {
        String text = lexeme.text();
        if (text.codePointCount(0, text.length()) == 1) {
            return Cursor.show(text.codePointAt(0));
        }
        return lexeme.kind() == Kind.TERM ? Cursor.oneLine(text) : Errors.quote(text);
    }

    /** A position among the lexemes, for {@link #spelling}. */
    int mark() {
        return taken;
    }

    /** What was taken since the mark, on one line and without comments. */
    String spelling(int mark) {
        StringBuilder spelling = new StringBuilder();
        for (int i = mark; i < taken; i++) {
            if (i > mark && read.get(i - 1).end() < read.get(i).start()) {
                spelling.append(' ');
            }
            spelling.append(Cursor.oneLine(read.get(i).text()));
        }
        return spelling.toString();
    }

    /** The lexemes of the current definition, as far as they were read. */
    List<Lexeme> lexemes() {
        return read;
    }

    void beginDefinition() {
        read.subList(0, taken).clear();
        taken = 0;
    }

    void restartAt(int offset) {
        read.clear();
        taken = 0;
        in.at = offset;
    }

    private Lexeme scan() {
        List<String> comments = skipSpace();
        int start = in.at;
        int c = in.peek();
        Optional<Term> term = Optional.ofNullable(
                switch (c) {
                    case '\'', '"' -> characters.literal();
                    case '[' -> charClass();
                    case '/' -> new RegexReader(in, characters, named).read();
                    default -> null;
                });
        Kind kind = term.isPresent() ? Kind.TERM : scanPlain(c);
        return new Lexeme(kind, in.since(start), start, in.at, term, comments);
    }

    private Term charClass() {
        Term chars = characters.charClass();
        if (characters.suffix("i")) {
            throw in.error(in.at - 1, "a class cannot ignore case; write both cases, as in [a-zA-Z]");
        }
        return chars;
    }

    private Kind scanPlain(int first) {
        if (first == Cursor.END) {
            return Kind.END;
        } else if (Cursor.isDigit(first, 10)) {
            in.takeWhile(c -> Cursor.isDigit(c, 10));
            return Kind.NUMBER;
        } else if (first != '-' && isWordPart(first)) {
            in.takeWhile(AetherLexer::isWordPart);
            return Kind.WORD;
        } else if (in.take("@")) {
            in.takeWhile(AetherLexer::isWordPart);
        } else if (LONG_SYMBOLS.stream().noneMatch(in::take)) {
            in.next();
        }
        return Kind.SYMBOL;
    }

    /** Returns the whole-line comments that no blank line parts from what follows. */
    private List<String> skipSpace() {
        List<String> comments = new ArrayList<>();
        boolean lineIsBlank = read.isEmpty();
        while (in.peek() == ';' || Cursor.isSpace(in.peek())) {
            if (in.peek() == ';') {
                in.takeWhile(c -> c == ';');
                String comment = in.restOfLine().strip();
                if (lineIsBlank) {
                    comments.add(comment);
                }
                lineIsBlank = false;
            } else if (in.take("\r\n") || Cursor.isLineEnd(in.next())) {
                if (lineIsBlank) {
                    comments.clear();
                }
                lineIsBlank = true;
            }
        }
        return List.copyOf(comments);
    }
}
