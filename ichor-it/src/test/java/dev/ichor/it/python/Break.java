package dev.ichor.it.python;

import dev.ichor.runtime.Token;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A kind of single slip in a Python file. */
enum Break {
    TOKEN_LOST,
    TOKEN_ADDED,
    TOKEN_CHANGED,
    BRACKET_LOST,
    QUOTE_LOST,
    INDENTATION_WRONG;

    private static final Set<String> CLOSERS = Set.of("\")\"", "\"]\"", "\"}\"");
    private static final Set<String> QUOTED = Set.of("STRING", "BYTES", "FSTRING_END");
    private static final Set<String> LAYOUT = Set.of("NEWLINE", "INDENT", "DEDENT");

    /** One of each kind of token is as likely as another, so that names and dots do not crowd out the rest. */
    private static final List<String> WORDS = List.of(
            ("x 1 'a' b'a' f'{a}' None True ... ( ) [ ] { } , : . ; = := -> += + - * ** / // % @ & | ^ ~ << >> < > <= >= == !="
                            + " and as assert async await break class continue def del elif else except finally for from global if import in is"
                            + " lambda nonlocal not or pass raise return try while with yield match case type")
                    .split(" "));

    /** Makes this slip at a random place, if the text has one for it. The result may be valid all the same. */
    Optional<String> apply(String text, List<Token> tokens, Random random) {
        String word = " " + WORDS.get(random.nextInt(WORDS.size())) + " ";
        Optional<Token> any = pick(tokens, random, token -> !LAYOUT.contains(token.kind()));
        return switch (this) {
            case TOKEN_LOST -> any.map(token -> replace(text, token, ""));
            case TOKEN_ADDED -> any.map(token -> replace(text, token, word + token.text()));
            case TOKEN_CHANGED -> any.map(token -> replace(text, token, word));
            case BRACKET_LOST ->
                pick(tokens, random, token -> CLOSERS.contains(token.kind())).map(token -> replace(text, token, ""));
            case QUOTE_LOST ->
                pick(tokens, random, token -> QUOTED.contains(token.kind()))
                        .map(token -> replace(text, token, unclosed(token.text())));
            case INDENTATION_WRONG ->
                pick(lineStarts(tokens), random, token -> true)
                        .map(token -> shift(text, token.span().start(), random));
        };
    }

    private static Optional<Token> pick(List<Token> tokens, Random random, Predicate<Token> fit) {
        List<Token> fitting = tokens.stream().filter(fit).toList();
        return fitting.isEmpty() ? Optional.empty() : Optional.of(fitting.get(random.nextInt(fitting.size())));
    }

    /** Keeps the line's indentation, and keeps the neighbours of a lost token from joining. */
    private static String replace(String text, Token token, String words) {
        String before = text.substring(0, token.span().start());
        String after = text.substring(token.span().end());
        boolean startsLine = before.substring(before.lastIndexOf('\n') + 1).isBlank();
        boolean joins =
                words.isEmpty() && !startsLine && !after.isEmpty() && Character.isLetterOrDigit(after.charAt(0));
        String rest = (joins ? " " : words) + after;
        return before + (startsLine ? rest.replaceFirst("^ +", "") : rest);
    }

    private static String unclosed(String string) {
        boolean triple = string.endsWith("\"\"\"") || string.endsWith("'''");
        return string.substring(0, string.length() - (triple ? 3 : 1));
    }

    private static List<Token> lineStarts(List<Token> tokens) {
        return IntStream.range(1, tokens.size())
                .filter(i -> LAYOUT.contains(tokens.get(i - 1).kind())
                        && !LAYOUT.contains(tokens.get(i).kind()))
                .mapToObj(tokens::get)
                .toList();
    }

    /** Moves a line by one to four columns, either way. */
    private static String shift(String text, int start, Random random) {
        int columns = 1 + random.nextInt(4);
        boolean left = random.nextBoolean() && text.startsWith(" ".repeat(columns), start - columns);
        return (left ? text.substring(0, start - columns) : text.substring(0, start) + " ".repeat(columns))
                + text.substring(start);
    }
}
