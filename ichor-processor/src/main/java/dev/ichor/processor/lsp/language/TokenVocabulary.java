package dev.ichor.processor.lsp.language;

import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Mode;
import dev.ichor.processor.grammar.Modes;
import dev.ichor.processor.grammar.Rule;
import dev.ichor.processor.grammar.Slot;
import dev.ichor.processor.grammar.TokenDef;
import dev.ichor.runtime.Completions.Candidate;
import dev.ichor.runtime.Match;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.Tree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** The words of a grammar that has tokens. */
final class TokenVocabulary implements Vocabulary {
    private static final Set<String> DOTS = Set.of(".", "::");

    private final Grammar grammar;
    private final Map<String, TokenClass> classes = new HashMap<>();
    private final Map<String, List<String>> keywords = new HashMap<>();
    private final Set<String> softKeywords = new HashSet<>();
    private final Map<String, Boolean> nameRules = new HashMap<>();

    TokenVocabulary(Grammar grammar) {
        this.grammar = grammar;
        Definitions definitions = new Definitions(grammar);
        for (TokenDef token :
                grammar.lexicon().tokens().subList(0, grammar.lexicon().kindCount())) {
            Texts texts = definitions.token(token.id());
            TokenClass type = classify(token, texts);
            classes.put(token.name(), type);
            keywords.put(token.name(), type == TokenClass.KEYWORD ? texts.words() : List.of());
            token.standIns()
                    .forEach(word -> softKeywords.add(grammar.token(word).name()));
        }
        // What a hook refines a token into has no definition of its own.
        for (TokenDef token : grammar.lexicon().tokens()) {
            for (int target : grammar.targets(token)) {
                classes.replace(grammar.token(target).name(), TokenClass.OTHER, classOf(token.name()));
            }
        }
        findPartsOfStrings(definitions);
        grammar.rules().forEach(this::isNameRule);
    }

    /** A mode that only strings enter is the inside of one. Its text, its escapes and its end belong to the string. */
    private void findPartsOfStrings(Definitions definitions) {
        Modes modes = grammar.lexicon().modes();
        Set<Integer> others = new HashSet<>(List.of(0, modes.start()));
        Set<Integer> strings = new HashSet<>();
        for (Mode mode : modes.all()) {
            mode.entries()
                    .forEach((token, entry) -> entry.move()
                            .filter(move -> move.direction() != Mode.Direction.POP)
                            .ifPresent(move -> (classOf(grammar.token(token).name()) == TokenClass.STRING
                                            ? strings
                                            : others)
                                    .add(move.mode())));
        }
        strings.removeAll(others);
        Set<Integer> elsewhere = new HashSet<>();
        others.forEach(mode -> elsewhere.addAll(modes.all().get(mode).candidates()));
        for (int mode : strings) {
            for (int token : modes.all().get(mode).candidates()) {
                String kind = grammar.token(token).name();
                boolean isPart = classOf(kind) == TokenClass.TEXT
                        || classOf(kind) == TokenClass.OTHER
                        || definitions.token(token).prefix().startsWith("\\");
                if (isPart && !elsewhere.contains(token)) {
                    classes.put(kind, TokenClass.STRING);
                    keywords.remove(kind);
                }
            }
        }
    }

    private TokenClass classify(TokenDef token, Texts texts) {
        TokenClass type = TokenClass.of(texts);
        if (token.skipped()) {
            return TokenClass.COMMENT;
        } else if (token.origin() != TokenDef.Origin.NAMED || type == TokenClass.KEYWORD) {
            return type;
        }
        // Where the characters leave it open, the name may tell.
        String name = token.name().toUpperCase(Locale.ROOT);
        if (name.contains("COMMENT")) {
            return TokenClass.COMMENT;
        }
        return name.contains("STR") && (type == TokenClass.TEXT || type == TokenClass.OTHER) ? TokenClass.STRING : type;
    }

    private TokenClass classOf(String kind) {
        return classes.getOrDefault(kind, TokenClass.OTHER);
    }

    private boolean isNameRule(Rule rule) {
        Boolean known = nameRules.putIfAbsent(rule.name(), false);
        if (known == null) {
            known = rule.alternatives().stream().allMatch(each -> each.label().isEmpty() && isName(each.body()));
            nameRules.put(rule.name(), known);
        }
        return known;
    }

    /** Such a rule often has quoted names and unreserved keywords too. */
    private boolean isName(Expr expr) {
        return switch (expr.tag()) {
            case TAKE -> classOf(grammar.token(((Expr.Take) expr).token()).name()) != TokenClass.NUMBER;
            case CALL -> isNameRule(grammar.rule(((Expr.Call) expr).rule()));
            case CHOICE, TEXT_CAPTURE -> expr.parts().stream().allMatch(this::isName);
            case SEQUENCE ->
                !expr.parts().isEmpty()
                        && isName(expr.parts().get(0))
                        && areQualifiers(expr.parts().subList(1, expr.parts().size()));
            case ANY, NATIVE, TRIVIA, REPEAT, AHEAD, ADJACENT, LAYOUT -> false;
        };
    }

    /** What follows the first name in {@code a.b.c}. */
    private boolean areQualifiers(List<Expr> items) {
        if (items.size() == 1 && items.get(0).tag() == Expr.Tag.REPEAT) {
            return areQualifiers(items.get(0).parts().get(0).asSequence());
        }
        return items.size() == 2
                && items.get(0) instanceof Expr.Take dot
                && grammar.token(dot.token())
                        .literal()
                        .filter(sign -> DOTS.contains(sign.text()))
                        .isPresent()
                && isName(items.get(1));
    }

    @Override
    public List<Match> partsOf(Match name, Tree tree) {
        return name instanceof Node
                ? IntStream.range(name.from(), name.to())
                        .<Match>mapToObj(i -> tree.tokens().text(i, i + 1))
                        .toList()
                : List.of(name);
    }

    @Override
    public List<Word> words(Tree tree) {
        List<Word> words = new ArrayList<>();
        for (Token token : tree.tokens()) {
            token.leadingTrivia().forEach(trivia -> addTrivia(trivia, words));
            add(classOf(asRead(token, tree)), token, words);
        }
        tree.tokens().trailingTrivia().forEach(trivia -> addTrivia(trivia, words));
        return words;
    }

    private void addTrivia(Token token, List<Word> words) {
        if (token.isSkipped()) {
            add(classOf(token.kind()), token, words);
        } else if (!token.chars().allMatch(c -> Character.isWhitespace(c) || c == '\\')) {
            add(TokenClass.COMMENT, token, words);
        }
    }

    private static void add(TokenClass type, Token token, List<Word> words) {
        if (!token.isEmpty()) {
            words.add(new Word(type, token.span().start(), token.span().end()));
        }
    }

    /** The kind that the rules took a token for: a soft keyword may be a name. */
    private String asRead(Token token, Tree tree) {
        return softKeywords.contains(token.kind()) && !token.isEmpty()
                ? tree.tokenAt(token.span().start()).orElse(token).kind()
                : token.kind();
    }

    @Override
    public List<String> keywords(Candidate candidate) {
        return keywords.getOrDefault(candidate.kind(), List.of());
    }

    @Override
    public TokenClass classOf(Match match, Tree tree) {
        return match.to() - match.from() == 1 ? classOf(kindOf(match, tree)) : TokenClass.OTHER;
    }

    private String kindOf(Match word, Tree tree) {
        return word instanceof Token token ? token.kind() : asRead(tree.tokens().get(word.from()), tree);
    }

    @Override
    public boolean fits(Candidate candidate, Match word, Tree tree) {
        return candidate.kind().equals(kindOf(word, tree));
    }

    @Override
    public boolean takesName(Candidate candidate) {
        return isNameOrString(candidate.kind());
    }

    @Override
    public boolean mayHoldName(Slot slot) {
        return switch (slot.sort()) {
            case TOKEN -> isNameOrString(grammar.token(slot.target()).name());
            case RULE -> isNameRule(grammar.rule(slot.target()));
            case TEXT -> true;
            case HOOK -> false;
        };
    }

    private boolean isNameOrString(String kind) {
        return classOf(kind) == TokenClass.NAME || classOf(kind) == TokenClass.STRING;
    }

    @Override
    public boolean wrapsName(Node node) {
        return nameRules.getOrDefault(node.rule(), false);
    }
}
