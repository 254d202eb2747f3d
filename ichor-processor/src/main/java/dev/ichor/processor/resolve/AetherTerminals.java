package dev.ichor.processor.resolve;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.grammar.Lexicon;
import dev.ichor.processor.grammar.Modes;
import dev.ichor.processor.grammar.Pattern;
import dev.ichor.processor.grammar.TokenDef;
import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.runtime.text.Quoting;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Numbers the tokens of an Aether grammar, and gives each its final form. */
final class AetherTerminals implements Terminals {
    private final Faults faults;
    private final Hooks hooks;
    private final TokenTable table;
    private final Patterns patterns;
    private final Lexicon lexicon;

    AetherTerminals(Syntax syntax, Names names, Hooks hooks, Faults faults) {
        this.faults = faults;
        this.hooks = hooks;
        this.table = new TokenTable(syntax, names, faults);
        RememberedNames remembered = new RememberedNames(syntax, faults);
        this.patterns = new Patterns(table, remembered, hooks, faults);
        List<TokenDef> tokens = new ArrayList<>(Terminals.builtIn(syntax.start()));
        List<TokenDraft> drafts = new ArrayList<>(table.inTieOrder());
        drafts.sort(Comparator.comparing(draft -> !draft.isKind()));
        int kindCount =
                tokens.size() + (int) drafts.stream().filter(TokenDraft::isKind).count();
        for (int i = 0; i < drafts.size(); i++) {
            drafts.get(i).id = tokens.size() + i;
        }
        drafts.forEach(draft -> tokens.add(define(draft)));
        List<Integer> candidates = drafts.stream()
                .filter(draft -> draft.definition.isPresent()
                        ? draft.named || (draft.literal().isPresent() && !draft.written.isEmpty())
                        : !draft.written.isEmpty())
                .map(draft -> draft.id)
                .toList();
        Modes modes = new ModeResolver(syntax, names, this::tokensOf, tokens, faults)
                .resolve(candidates, kindCount, remembered.list());
        this.lexicon = new Lexicon(List.copyOf(tokens), kindCount, candidates, List.of(), modes);
        names.tokens.forEach(this::refuseLabelsAndLevels);
        names.duplicates.stream()
                .filter(each -> each.name().isToken())
                .forEach(each -> patterns.whole(each.body(), INVALID));
    }

    @Override
    public Lexicon lexicon() {
        return lexicon;
    }

    @Override
    public List<Integer> tokensOf(Term terminal) {
        Optional<TokenDraft> draft = Optional.empty();
        if (terminal instanceof Term.Name name) {
            draft = table.named(name);
        } else if (terminal instanceof Term.Recall || terminal instanceof Term.LineStart) {
            String spelling = terminal instanceof Term.Recall recall ? "$" + recall.name() : "^";
            faults.add(
                    Code.MISPLACED,
                    terminal.place(),
                    "a rule matches tokens, not characters; put " + spelling + " in a token, and name that here");
        } else if (!(terminal instanceof Term.Literal literal)) {
            String spelling =
                    terminal instanceof Term.Chars chars ? chars.spelling() : ((Term.Regex) terminal).spelling();
            faults.add(
                    Code.MISPLACED,
                    terminal.place(),
                    "a rule matches tokens, not characters; define a token, such as NAME := " + spelling
                            + ", and name it here");
        } else if (literal.text().isEmpty()) {
            faults.add(Code.MISPLACED, terminal.place(), "no token is empty; write () to match nothing");
        } else {
            draft = table.literal(literal);
            if (draft.isEmpty()) {
                faults.add(
                        Code.UNDEFINED_NAME,
                        terminal.place(),
                        "no token is the literal " + literal.spelling() + "; write it as a rule does");
            }
        }
        return List.of(draft.map(found -> found.id).orElse(INVALID));
    }

    private TokenDef define(TokenDraft draft) {
        Optional<Pattern.Literal> literal = draft.literal().map(table.literals::pattern);
        List<TokenDef.Keyword> keywords = draft.keywords.values().stream()
                .map(entry -> new TokenDef.Keyword(table.literals.pattern(entry.text()), entry.target().id))
                .toList();
        return new TokenDef(
                draft.id,
                draft.name,
                literal.map(text -> Quoting.quote(text.text())).orElse(draft.name),
                draft.origin,
                draft.body().map(body -> patterns.whole(body, draft.id)),
                literal,
                draft.skipped,
                keywords,
                draft.softKeywords.stream().map(word -> word.id).toList(),
                draft.refiner
                        .map(call -> OptionalInt.of(refiner(call, draft.id)))
                        .orElse(OptionalInt.empty()),
                draft.place);
    }

    private int refiner(Term.JavaCall call, int owner) {
        List<Integer> targets = call.names().stream()
                .flatMap(name -> table.named(name).stream())
                .map(target -> target.id)
                .distinct()
                .toList();
        return hooks.refiner(call, owner, targets);
    }

    private void refuseLabelsAndLevels(Syntax.Definition token) {
        for (Syntax.Branch branch : token.branches()) {
            branch.label()
                    .ifPresent(label -> faults.add(
                            Code.MISPLACED, label.place(), "a token has no labels; remove it, or make this a rule"));
            branch.level()
                    .ifPresent(level -> faults.add(
                            Code.MISPLACED, level.place(), "a token has no levels; put it on the rule's alternative"));
        }
    }
}
