package dev.ichor.processor.resolve;

import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.TokenDef.Origin;
import dev.ichor.processor.notation.syntax.Term;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What is known of a token while the grammar's uses of it are still being collected. */
final class TokenDraft {
    record Keyword(Term.Literal text, TokenDraft target) {}

    final String name;
    final Origin origin;
    final Place place;
    final Optional<Term> definition;
    Optional<Term.JavaCall> refiner = Optional.empty();

    /** The entries of {@code @keywords} that this token is the base of. */
    final Map<Literals.Key, Keyword> keywords = new LinkedHashMap<>();

    /** The entries that it is the target of. */
    final Map<Literals.Key, Term.Literal> keywordTexts = new LinkedHashMap<>();

    /** The literals by which rules ask for it. */
    final Map<Literals.Key, Term.Literal> written = new LinkedHashMap<>();

    final Set<TokenDraft> softKeywords = new LinkedHashSet<>();

    /** Whether a rule or {@code @skip} names it, or it is the base of keywords or a refiner. */
    boolean named;

    boolean target;

    /** Whether {@code @blocks} defines it. */
    boolean marksBlock;

    boolean skipped;
    boolean part;
    int id = Terminals.INVALID;

    TokenDraft(String name, Origin origin, Optional<Term> definition, Place place) {
        this.name = name;
        this.origin = origin;
        this.definition = definition;
        this.place = place;
    }

    boolean isKind() {
        return named || target || marksBlock || !written.isEmpty();
    }

    /** The one literal that it stands for. */
    Optional<Term.Literal> literal() {
        if (definition.isPresent()) {
            Term body = definition.get() instanceof Term.Longest longest ? longest.body() : definition.get();
            return body instanceof Term.Literal text && !text.text().isEmpty() ? Optional.of(text) : Optional.empty();
        }
        return keywordTexts.size() == 1 ? keywordTexts.values().stream().findFirst() : Optional.empty();
    }

    /** What the lexer scans for it. A keyword is scanned only if a rule writes its literal, as it then ties as one. */
    Optional<Term> body() {
        if (definition.isPresent() || written.isEmpty()) {
            return definition;
        }
        List<Term.Literal> longestFirst = new ArrayList<>(written.values());
        longestFirst.sort((a, b) -> Integer.compare(b.text().length(), a.text().length()));
        return Optional.of(Term.choice(List.copyOf(longestFirst), place));
    }
}
