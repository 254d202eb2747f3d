package dev.ichor.processor.lsp.language;

import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Rule;
import dev.ichor.processor.grammar.Slot;
import dev.ichor.runtime.Completions.Candidate;
import dev.ichor.runtime.Match;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.Tree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The words of a grammar in which each character is a token. Its smallest rules stand for what tokens would be, and the
 * runs of letters in the others are its keywords.
 */
final class CharacterVocabulary implements Vocabulary {
    private static final Pattern LETTERS_OR_SIGNS = Pattern.compile("(\\p{L}+)|[\\p{P}\\p{S}]+");

    private final Definitions definitions;
    private final Map<String, Texts> characters = new HashMap<>();
    private final Map<String, TokenClass> ruleClasses = new HashMap<>();
    private final Map<String, Set<String>> ruleKeywords = new LinkedHashMap<>();

    CharacterVocabulary(Grammar grammar) {
        definitions = new Definitions(grammar);
        grammar.lexicon().tokens().forEach(each -> characters.put(each.name(), definitions.token(each.id())));
        for (Rule rule : grammar.writtenRules()) {
            ruleClasses.put(
                    rule.name(), definitions.rule(rule.id()).map(TokenClass::of).orElse(TokenClass.OTHER));
            Set<String> keywords = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
            rule.alternatives().stream().map(Alternative::body).forEach(body -> findKeywords(body, keywords));
            ruleKeywords.put(rule.name(), keywords);
        }
    }

    private void findKeywords(Expr expr, Set<String> keywords) {
        StringBuilder spelled = new StringBuilder();
        for (Expr item : expr.asSequence()) {
            List<String> texts = item instanceof Expr.Take take
                    ? definitions.token(take.token()).words()
                    : List.of();
            spelled.append(texts.size() == 1 ? texts.get(0) : " ");
            item.parts().forEach(part -> findKeywords(part, keywords));
        }
        LETTERS_OR_SIGNS
                .matcher(spelled)
                .results()
                .filter(run -> run.group(1) != null && run.group().length() > 1)
                .forEach(run -> keywords.add(run.group()));
    }

    @Override
    public List<Word> words(Tree tree) {
        List<Word> words = new ArrayList<>();
        Deque<Node> rest = new ArrayDeque<>(List.of(tree.root()));
        while (!rest.isEmpty()) {
            Node node = rest.pop();
            TokenClass type = classOf(node, tree);
            if (type != TokenClass.OTHER) {
                int start = node.span().start();
                words.add(new Word(
                        type, start, start + node.text().stripTrailing().length()));
                continue;
            }
            int loose = node.span().start();
            for (Match child : node.children()) {
                if (child instanceof Node inner && inner.from() < inner.to()) {
                    addLoose(node, loose, inner.span().start(), words);
                    loose = inner.span().end();
                    rest.push(inner);
                }
            }
            addLoose(node, loose, node.span().end(), words);
        }
        words.sort(Comparator.comparingInt(Word::start));
        return words;
    }

    /** Adds the keywords and signs among characters that stand directly in a node. */
    private void addLoose(Node node, int start, int end, List<Word> words) {
        Matcher run = LETTERS_OR_SIGNS.matcher(node.span().source().text()).region(start, Math.max(start, end));
        while (run.find()) {
            if (run.group(1) == null) {
                words.add(new Word(TokenClass.OPERATOR, run.start(), run.end()));
            } else if (ruleKeywords.getOrDefault(node.rule(), Set.of()).contains(run.group())) {
                words.add(new Word(TokenClass.KEYWORD, run.start(), run.end()));
            }
        }
    }

    @Override
    public List<String> keywords(Candidate candidate) {
        // A rule that spells a keyword asks for just its first letter, and a name's rule for a whole class.
        if (characters.getOrDefault(candidate.kind(), Texts.UNKNOWN).words().size() != 1) {
            return List.of();
        }
        List<String> found = new ArrayList<>();
        ruleKeywords.forEach((rule, keywords) -> keywords.stream()
                .filter(keyword -> starts(candidate, keyword) && candidate.within(rule))
                .forEach(found::add));
        return found;
    }

    /** A rule without recursion may still be a whole line of the language, so the node's own text must agree. */
    @Override
    public TokenClass classOf(Match match, Tree tree) {
        if (!(match instanceof Node node) || node.from() == node.to()) {
            return TokenClass.OTHER;
        }
        TokenClass type = ruleClasses.getOrDefault(node.rule(), TokenClass.OTHER);
        String text = type == TokenClass.OTHER ? "" : node.text().stripTrailing();
        boolean agrees = !text.isEmpty()
                && switch (type) {
                    case COMMENT, KEYWORD -> true;
                    case STRING -> isOneString(text) && !holds(node, TokenClass.STRING);
                    case NUMBER -> text.chars().noneMatch(c -> c <= ' ' || c == ',');
                    case NAME ->
                        text.codePoints().allMatch(c -> Character.isUnicodeIdentifierPart(c) || c == '-')
                                && !ruleKeywords
                                        .getOrDefault(node.rule(), Set.of())
                                        .contains(text);
                    case OPERATOR, TEXT, OTHER -> false;
                };
        return agrees ? type : TokenClass.OTHER;
    }

    private static boolean isOneString(String text) {
        return text.length() > 1 && Texts.QUOTES.contains(text.charAt(0)) && text.endsWith(text.substring(0, 1));
    }

    private boolean holds(Node node, TokenClass type) {
        return node.children().stream()
                .anyMatch(child -> child instanceof Node inner
                        && ruleClasses.get(inner.rule()) == type
                        && isOneString(inner.text().stripTrailing()));
    }

    @Override
    public boolean fits(Candidate candidate, Match word, Tree tree) {
        return starts(candidate, word.text());
    }

    private boolean starts(Candidate candidate, String word) {
        return characters.getOrDefault(candidate.kind(), Texts.UNKNOWN).all().contains(word.codePointAt(0));
    }

    @Override
    public boolean takesName(Candidate candidate) {
        return characters.getOrDefault(candidate.kind(), Texts.UNKNOWN).words().stream()
                .allMatch(word -> TokenClass.isWord(word) || Texts.QUOTES.contains(word.codePointAt(0)));
    }

    @Override
    public List<Match> partsOf(Match name, Tree tree) {
        return List.of(name);
    }

    @Override
    public boolean mayHoldName(Slot slot) {
        return slot.sort() == Slot.Sort.RULE;
    }

    @Override
    public boolean wrapsName(Node node) {
        return ruleClasses.get(node.rule()) == TokenClass.NAME
                && node.text().strip().chars().noneMatch(c -> c <= ' ');
    }
}
