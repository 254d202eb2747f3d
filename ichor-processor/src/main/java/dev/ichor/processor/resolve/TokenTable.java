package dev.ichor.processor.resolve;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.grammar.TokenDef.Origin;
import dev.ichor.processor.notation.syntax.Predefined;
import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.notation.syntax.Syntax.Definition;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.processor.notation.syntax.Term.Name;
import dev.ichor.runtime.text.Quoting;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Collects the tokens of an Aether grammar and their uses, and decides which token each literal is. */
final class TokenTable {
    private final Syntax syntax;
    private final Names names;
    private final Faults faults;
    private final Map<String, TokenDraft> byName = new LinkedHashMap<>();
    private final Map<Literals.Key, TokenDraft> byLiteral = new HashMap<>();

    /** The tokens that rules write as literals, in file order. */
    private final Set<TokenDraft> written = new LinkedHashSet<>();

    final Literals literals;

    TokenTable(Syntax syntax, Names names, Faults faults) {
        this.syntax = syntax;
        this.names = names;
        this.faults = faults;
        this.literals =
                new Literals(!syntax.pragmas(Syntax.CaseInsensitive.class).isEmpty());
        declare();
        syntax.pragmas(Syntax.Keywords.class).forEach(this::addKeywords);
        markSkipped();
        List<Term.Literal> inRules = markUses();
        markModeUses(inRules);
        markPartsOfAlnum();
        indexLiterals();
        inRules.forEach(this::addLiteral);
        syntax.pragmas(Syntax.Soft.class).forEach(this::addSoftKeywords);
    }

    /** The token of this name, or nothing after a fault. */
    Optional<TokenDraft> named(Name name) {
        TokenDraft draft = byName.get(name.text());
        if (draft == null) {
            names.undefined(name, "token");
        }
        return Optional.ofNullable(draft);
    }

    /** The token that a literal is. A pragma need not repeat the suffix that the rules gave it. */
    Optional<TokenDraft> literal(Term.Literal literal) {
        return Optional.ofNullable(byLiteral.get(literals.key(literal)))
                .or(() -> Optional.ofNullable(byLiteral.get(Literals.folded(literal))))
                .or(() -> Optional.ofNullable(byLiteral.get(new Literals.Key(literal.text(), false))));
    }

    /** Every token that the grammar defines or uses, in tie order. */
    List<TokenDraft> inTieOrder() {
        Set<TokenDraft> all = new LinkedHashSet<>(written);
        for (TokenDraft draft : byName.values()) {
            if (draft.origin != Origin.PREDEFINED || draft.isKind() || draft.part) {
                all.add(draft);
            }
        }
        return List.copyOf(all);
    }

    private void declare() {
        List<Name> targets = new ArrayList<>();
        for (Definition token : names.tokens) {
            TokenDraft draft = new TokenDraft(
                    token.name().text(),
                    Origin.NAMED,
                    Optional.of(token.body()),
                    token.name().place());
            draft.refiner = token.refiner();
            draft.named = token.refiner().isPresent();
            byName.put(draft.name, draft);
            token.refiner().ifPresent(call -> targets.addAll(call.names()));
        }
        for (Predefined token : Predefined.values()) {
            Optional<Term> body = Optional.of(token.body(syntax.start()));
            byName.putIfAbsent(token.name(), new TokenDraft(token.name(), Origin.PREDEFINED, body, syntax.start()));
        }
        for (Syntax.Keywords pragma : syntax.pragmas(Syntax.Keywords.class)) {
            pragma.entries().forEach(entry -> targets.add(entry.target()));
        }
        for (Name target : targets) {
            if (target.isToken()) {
                byName.computeIfAbsent(
                                target.text(),
                                name -> new TokenDraft(name, Origin.NAMED, Optional.empty(), target.place()))
                        .target = true;
            }
        }
        syntax.pragmas(Syntax.Blocks.class).stream().limit(1).forEach(blocks -> {
            declareBlockMark(blocks.indent());
            declareBlockMark(blocks.dedent());
        });
        byName.keySet().forEach(names::declareToken);
    }

    private void declareBlockMark(Name name) {
        TokenDraft other = byName.get(name.text());
        if (other != null && other.origin != Origin.PREDEFINED) {
            names.duplicate(
                    name.place(),
                    name.text() + " is already defined",
                    other.place,
                    "@blocks defines its two tokens itself");
        } else {
            TokenDraft draft = new TokenDraft(name.text(), Origin.NAMED, Optional.empty(), name.place());
            draft.marksBlock = true;
            byName.put(draft.name, draft);
        }
    }

    /** A token that a mode or {@code @lines} lists is used as if a rule did. */
    private void markModeUses(List<Term.Literal> inRules) {
        List<Term> listed = new ArrayList<>();
        syntax.pragmas(Syntax.Mode.class).forEach(mode -> mode.entries().forEach(entry -> listed.add(entry.item())));
        syntax.pragmas(Syntax.Lines.class).forEach(lines -> listed.add(lines.end()));
        for (Term term : listed) {
            if (term instanceof Term.Literal literal && !literal.text().isEmpty()) {
                inRules.add(literal);
            } else if (term instanceof Name name && byName.containsKey(name.text())) {
                named(name).orElseThrow().named = true;
            }
        }
    }

    private void addKeywords(Syntax.Keywords pragma) {
        Optional<TokenDraft> base = named(pragma.base());
        if (base.isPresent() && base.get().definition.isEmpty()) {
            faults.add(
                    Code.MISPLACED,
                    pragma.base().place(),
                    pragma.base().text()
                            + " is never scanned, so it cannot have keywords; name a token that has a definition");
        }
        base.ifPresent(draft -> draft.named = true);
        for (Syntax.Keyword entry : pragma.entries()) {
            Optional<TokenDraft> target = named(entry.target());
            if (entry.text().text().isEmpty()) {
                faults.add(Code.MISPLACED, entry.text().place(), "no token is empty; remove this entry");
            } else if (base.isPresent() && target.isPresent()) {
                Literals.Key key = literals.key(entry.text());
                TokenDraft.Keyword other =
                        base.get().keywords.putIfAbsent(key, new TokenDraft.Keyword(entry.text(), target.get()));
                if (other != null) {
                    names.duplicate(
                            entry.text().place(),
                            entry.text().spelling() + " is already a keyword",
                            other.text().place(),
                            "remove one");
                }
                target.get().keywordTexts.putIfAbsent(key, entry.text());
            }
        }
    }

    private void markSkipped() {
        List<Syntax.Skip> pragmas = syntax.pragmas(Syntax.Skip.class);
        List<Name> skipped = pragmas.isEmpty()
                ? List.of(new Name(Predefined.SPACE.name(), syntax.start()))
                : pragmas.stream().flatMap(pragma -> pragma.tokens().stream()).toList();
        for (Name name : skipped) {
            named(name).ifPresent(draft -> {
                draft.skipped = true;
                draft.named = true;
            });
        }
    }

    /** Returns the literals that the rules write. */
    private List<Term.Literal> markUses() {
        List<Term.Literal> inRules = new ArrayList<>();
        for (Definition definition : syntax.definitions()) {
            boolean inRule = !definition.name().isToken();
            definition.body().walk(term -> {
                TokenDraft draft = term instanceof Name name ? byName.get(name.text()) : null;
                if (draft != null) {
                    draft.named |= inRule;
                    draft.part |= !inRule;
                } else if (inRule
                        && term instanceof Term.Literal literal
                        && !literal.text().isEmpty()) {
                    inRules.add(literal);
                }
            });
        }
        return inRules;
    }

    private void markPartsOfAlnum() {
        TokenDraft alnum = byName.get(Predefined.ALNUM.name());
        if (alnum != null && alnum.origin == Origin.PREDEFINED && (alnum.isKind() || alnum.part)) {
            for (Term part : alnum.definition.orElseThrow().parts()) {
                named((Name) part).orElseThrow().part = true;
            }
        }
    }

    /** Of several tokens with one literal, it means the first that reaches the rules, so as not to shadow that one. */
    private void indexLiterals() {
        for (TokenDraft draft : byName.values()) {
            List<Literals.Key> keys = new ArrayList<>(draft.keywordTexts.keySet());
            draft.literal().ifPresent(literal -> keys.add(literals.key(literal)));
            for (Literals.Key key : keys) {
                byLiteral.merge(key, draft, (first, next) -> !first.isKind() && next.isKind() ? next : first);
            }
        }
    }

    private void addLiteral(Term.Literal literal) {
        Literals.Key key = literals.key(literal);
        TokenDraft draft = byLiteral.computeIfAbsent(
                key,
                unused -> new TokenDraft(
                        Quoting.quote(literal.text()), Origin.LITERAL, Optional.of(literal), literal.place()));
        draft.written.putIfAbsent(key, literal);
        // A token with a wider body of its own is reached through its keyword, and keeps its place among the named.
        if (draft.definition.isEmpty() || draft.literal().isPresent()) {
            written.add(draft);
        }
    }

    /** A word that no rule writes needs no entry: it is lexed as the base token anyway. */
    private void addSoftKeywords(Syntax.Soft pragma) {
        named(pragma.base()).ifPresent(base -> {
            for (Term word : pragma.words()) {
                (word instanceof Name name ? named(name) : literal((Term.Literal) word))
                        .filter(draft -> draft.isKind() && !draft.skipped && !draft.equals(base))
                        .ifPresent(base.softKeywords::add);
            }
        });
    }
}
