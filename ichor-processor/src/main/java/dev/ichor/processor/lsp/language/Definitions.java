package dev.ichor.processor.lsp.language;

import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Pattern;
import dev.ichor.processor.grammar.TokenDef;
import dev.ichor.processor.grammar.chars.CodePointSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Works out the {@link Texts} of tokens, and of the rules that stand for tokens in a grammar over characters. */
final class Definitions {
    private final Grammar grammar;
    private final Map<Integer, Texts> tokens = new HashMap<>();
    private final Map<Integer, Optional<Texts>> rules = new HashMap<>();

    Definitions(Grammar grammar) {
        this.grammar = grammar;
    }

    Texts token(int id) {
        // A token that reaches itself finds this entry.
        Texts known = tokens.putIfAbsent(id, Texts.UNKNOWN);
        if (known != null) {
            return known;
        }
        TokenDef token = grammar.token(id);
        Texts texts = token.literal()
                .<Pattern>map(literal -> literal)
                .or(token::body)
                .map(this::of)
                .orElseGet(() -> either(token.standIns().stream().map(this::token)));
        tokens.put(id, texts);
        return texts;
    }

    private Texts of(Pattern pattern) {
        return switch (pattern.tag()) {
            case LITERAL -> literal((Pattern.Literal) pattern);
            case CHARS -> Texts.of(((Pattern.Chars) pattern).set());
            case REFERENCE -> token(((Pattern.Reference) pattern).token());
            case SEQUENCE, REMEMBER, LONGEST, NON_GREEDY ->
                pattern.parts().stream().map(this::of).reduce(Texts.EMPTY, Texts::then);
            case CHOICE -> either(pattern.parts().stream().map(this::of));
            case REPEAT -> of(((Pattern.Repeat) pattern).body()).times(((Pattern.Repeat) pattern).count());
            case AHEAD, LINE_START, END, PREDICATE -> Texts.EMPTY;
            case RECALL, NATIVE -> Texts.UNKNOWN;
        };
    }

    private static Texts literal(Pattern.Literal literal) {
        return literal.steps().stream()
                .map(Texts::of)
                .reduce(Texts.EMPTY, Texts::then)
                .spelled(literal.text());
    }

    private static Texts either(Stream<Texts> options) {
        return options.reduce(Texts::or).orElse(Texts.UNKNOWN);
    }

    /** Nothing if the rule reaches a recursion, as it is then more than a token. */
    Optional<Texts> rule(int id) {
        Optional<Texts> known = rules.putIfAbsent(id, Optional.empty());
        if (known != null) {
            return known;
        }
        List<Expr> bodies =
                grammar.rule(id).alternatives().stream().map(Alternative::body).toList();
        Optional<Texts> texts = bodies.stream().allMatch(this::isFlat)
                ? Optional.of(either(bodies.stream().map(this::of)))
                : Optional.empty();
        rules.put(id, texts);
        return texts;
    }

    private boolean isFlat(Expr expr) {
        return expr instanceof Expr.Call call
                ? rule(call.rule()).isPresent()
                : expr.parts().stream().allMatch(this::isFlat);
    }

    private Texts of(Expr expr) {
        return switch (expr.tag()) {
            case TAKE -> token(((Expr.Take) expr).token());
            case CALL -> rule(((Expr.Call) expr).rule()).orElse(Texts.UNKNOWN);
            case SEQUENCE, TEXT_CAPTURE, ADJACENT, LAYOUT ->
                expr.parts().stream().map(this::of).reduce(Texts.EMPTY, Texts::then);
            case CHOICE -> either(expr.parts().stream().map(this::of));
            case REPEAT -> of(((Expr.Repeat) expr).body()).times(((Expr.Repeat) expr).count());
            case AHEAD, TRIVIA -> Texts.EMPTY;
            case ANY -> Texts.of(CodePointSet.ALL);
            case NATIVE -> Texts.UNKNOWN;
        };
    }
}
