package dev.ichor.processor.differential;

import dev.ichor.annotations.Notation;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.notation.Notations;
import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.runtime.Source;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A grammar as it was written. The reference starts here, so that it shares no pass but the reader with the product. */
final class WrittenGrammar {
    private static final Syntax PREDEFINED = read("""
            DIGIT := [0-9]
            ALPHA := [a-zA-Z]
            ALNUM := DIGIT | ALPHA
            HEX := [0-9a-fA-F]
            SPACE := [ \\t\\r\\n]
            """);

    final Syntax syntax;

    /** In file order, then the predefined ones. */
    private final Map<String, Syntax.Definition> definitions = new LinkedHashMap<>();

    WrittenGrammar(String text) {
        syntax = read(text);
        Stream.concat(syntax.definitions().stream(), PREDEFINED.definitions().stream())
                .forEach(definition -> definitions.putIfAbsent(definition.name().text(), definition));
    }

    private static Syntax read(String text) {
        return Notations.read(List.of(Source.of("grammar", text)), Notation.AETHER, new Faults());
    }

    Syntax.Definition root() {
        List<Syntax.Roots> roots = syntax.pragmas(Syntax.Roots.class);
        return roots.isEmpty()
                ? syntax.rules().get(0)
                : definition(roots.get(0).rules().get(0).text());
    }

    Syntax.Definition definition(String name) {
        return definitions.get(name);
    }

    List<String> definedTokens() {
        return definitions.values().stream()
                .map(Syntax.Definition::name)
                .filter(Term.Name::isToken)
                .map(Term.Name::text)
                .toList();
    }

    List<String> skipped() {
        List<Syntax.Skip> pragmas = syntax.pragmas(Syntax.Skip.class);
        return pragmas.isEmpty()
                ? List.of("SPACE")
                : pragmas.stream()
                        .flatMap(skip -> skip.tokens().stream())
                        .map(Term.Name::text)
                        .toList();
    }

    List<Syntax.Keyword> keywords() {
        return syntax.pragmas(Syntax.Keywords.class).stream()
                .flatMap(pragma -> pragma.entries().stream())
                .toList();
    }

    /** A token's body, or the text of a keyword. */
    Term spelling(String token) {
        return Optional.ofNullable(definitions.get(token))
                .map(Syntax.Definition::body)
                .orElseGet(() -> keywords().stream()
                        .filter(keyword -> keyword.target().text().equals(token))
                        .findFirst()
                        .orElseThrow()
                        .text());
    }

    boolean ignoresCase(Term.Literal literal) {
        return literal.letterCase() == Term.Case.DEFAULT
                ? !syntax.pragmas(Syntax.CaseInsensitive.class).isEmpty()
                : literal.letterCase() == Term.Case.IGNORE;
    }

    static Term spelledOut(Term.Separated list) {
        Term more = new Term.Sequence(List.of(list.separator(), list.item()), list.place());
        Term some =
                new Term.Sequence(List.of(list.item(), new Term.Repeat(more, Count.ANY, list.place())), list.place());
        return list.mayBeEmpty() ? new Term.Repeat(some, Count.OPTIONAL, list.place()) : some;
    }
}
