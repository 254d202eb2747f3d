package dev.ichor.processor.diagram;

import static java.util.stream.Collectors.joining;

import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Pattern;
import dev.ichor.processor.grammar.TokenDef;
import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.runtime.text.Quoting;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Gathers what the page says about each name: the definitions, then the tokens that are used without one. */
final class Sections {
    /**
     * One rule or token.
     *
     * @param tags such as "root" or "skipped"
     * @param track empty for a token that only a refiner or {@code @blocks} makes
     */
    record Section(
            String name,
            boolean isToken,
            List<String> tags,
            List<String> comments,
            Optional<Track> track,
            Set<String> usedBy) {}

    private final Grammar grammar;
    private final Map<String, Set<String>> users = new HashMap<>();
    private final Map<String, List<String>> tags = new HashMap<>();
    private final Map<String, Section> sections = new LinkedHashMap<>();

    private Sections(Grammar grammar) {
        this.grammar = grammar;
    }

    static List<Section> of(Syntax syntax, Grammar grammar) {
        Sections all = new Sections(grammar);
        grammar.roots().forEach(root -> all.tagsOf(grammar.rule(root).name()).add("root"));
        syntax.definitions().forEach(all::add);
        all.addTokens();
        syntax.lexerRemarks().forEach((token, remarks) -> all.tagsOf(token).addAll(remarks));
        for (Syntax.Soft soft : syntax.pragmas(Syntax.Soft.class)) {
            soft.words().forEach(word -> all.tagsOf(soft.base().text()).add("also " + Term.spelling(word)));
        }
        return List.copyOf(all.sections.values());
    }

    private void add(Syntax.Definition definition) {
        String name = definition.name().text();
        noteUses(name, definition.body());
        definition.refiner().ifPresent(call -> {
            tagsOf(name).add("refined by " + call.className() + "." + call.method());
            call.names().forEach(target -> noteUses(name, target));
        });
        add(name, definition.name().isToken(), definition.comments(), Optional.of(Railroad.of(definition)));
    }

    private void addTokens() {
        for (TokenDef token : grammar.lexicon().tokens()) {
            token.keywords()
                    .forEach(keyword ->
                            tagsOf(grammar.token(keyword.target()).name()).add("keyword of " + token.name()));
            if (token.skipped()) {
                tagsOf(token.name()).add("skipped");
            }
            grammar.lexicon().modes().role(token.id()).ifPresent(tagsOf(token.name())::add);
            if (token.origin() == TokenDef.Origin.PREDEFINED) {
                tagsOf(token.name()).add("predefined");
            }
            if (!sections.containsKey(token.name()) && (users.containsKey(token.name()) || token.skipped())) {
                Optional<Pattern> body = token.body().or(token::literal);
                add(token.name(), true, List.of(), body.map(pattern -> Railroad.of(term(pattern))));
            }
        }
    }

    private void add(String name, boolean isToken, List<String> comments, Optional<Track> track) {
        sections.put(name, new Section(name, isToken, tagsOf(name), comments, track, usersOf(name)));
    }

    private void noteUses(String user, Term term) {
        if (term instanceof Term.Name name && !name.text().equals(user)) {
            usersOf(name.text()).add(user);
        } else if (term instanceof Term.Native hook) {
            hook.call().names().forEach(dependency -> noteUses(user, dependency));
            hook.builds().forEach(built -> noteUses(user, built));
        }
        term.parts().forEach(part -> noteUses(user, part));
    }

    /** Spells a keyword, or a predefined token, which is a class or a choice between other such tokens. */
    private Term term(Pattern pattern) {
        return switch (pattern.tag()) {
            case LITERAL -> {
                String text = ((Pattern.Literal) pattern).text();
                yield new Term.Literal(text, Term.Case.DEFAULT, Quoting.quote(text), pattern.place());
            }
            case CHARS -> {
                CodePointSet set = ((Pattern.Chars) pattern).set();
                yield new Term.Chars(
                        set,
                        set.ranges().stream().map(Sections::spell).collect(joining("", "[", "]")),
                        pattern.place());
            }
            case REFERENCE -> {
                TokenDef token = grammar.token(((Pattern.Reference) pattern).token());
                yield token.origin() == TokenDef.Origin.PREDEFINED
                        ? term(token.body().orElseThrow())
                        : new Term.Name(token.name(), pattern.place());
            }
            case SEQUENCE,
                    CHOICE,
                    REPEAT,
                    AHEAD,
                    REMEMBER,
                    RECALL,
                    LINE_START,
                    NATIVE,
                    LONGEST,
                    NON_GREEDY,
                    END,
                    PREDICATE ->
                Term.choice(pattern.parts().stream().map(this::term).toList(), pattern.place());
        };
    }

    private static String spell(CodePointSet.Range range) {
        String first = Character.toString(range.first());
        int more = range.last() - range.first();
        return more == 0 ? first : first + (more > 1 ? "-" : "") + Character.toString(range.last());
    }

    private Set<String> usersOf(String name) {
        return users.computeIfAbsent(name, key -> new LinkedHashSet<>());
    }

    private List<String> tagsOf(String name) {
        return tags.computeIfAbsent(name, key -> new ArrayList<>());
    }
}
