package dev.ichor.processor.notation.antlr;

import dev.ichor.annotations.Engine;
import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.grammar.Traits;
import dev.ichor.processor.notation.antlr.GrammarFile.Rule;
import dev.ichor.processor.notation.files.GrammarFiles;
import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.notation.syntax.Syntax.Definition;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.runtime.Source;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The way into this package. */
public final class Antlr {
    private Antlr() {}

    /** Reads a grammar, or a parser grammar and its lexer in any order. */
    public static Syntax read(List<Source> parts, GrammarFiles files, PredicateMethods methods, Faults faults) {
        FileReader.Shared shared = FileReader.Shared.of(methods, faults);
        return new Assembly(files, shared)
                .gather(parts)
                .map(halves -> syntax(halves.parser(), EarlyEnds.spellOut(halves.lexer()), shared.unread(), faults))
                .orElseGet(() -> Syntax.unreadable(new Place(parts.get(0), 0)));
    }

    private static Syntax syntax(GrammarFile parser, GrammarFile lexer, Set<String> unread, Faults faults) {
        Place start = parser.name().place();
        List<Definition> tokens = definitions(lexer, true);
        List<Definition> rules = new ArrayList<>(definitions(parser, false));
        rules.replaceAll(new WideForms(tokens)::narrow);
        if (parser.sort() == GrammarFile.Sort.LEXER) {
            rules.add(anything(new Term.Name("tokens", start), Count.ANY));
        }
        if (rules.isEmpty() && !faults.hasErrors()) {
            faults.add(
                    Code.SYNTAX,
                    start,
                    "the grammar has no parser rule; write one, with a name that starts with a small letter"
                            + (tokens.isEmpty() ? "" : ", or make this a lexer grammar"));
        }
        List<Syntax.Pragma> pragmas = new ArrayList<>(List.of(
                new Syntax.Title(parser.name().text(), start),
                new Syntax.UseEngine(Engine.LL, start),
                lexerRules(parser, lexer, unread, faults)));
        root(rules).ifPresent(root -> pragmas.add(new Syntax.Roots(List.of(root.name()), start)));
        rules.addAll(tokens);
        return new Syntax(List.copyOf(rules), List.copyOf(pragmas), Traits.ANTLR, Map.of(), Map.of(), unread, start);
    }

    private static List<Definition> definitions(GrammarFile file, boolean ofTokens) {
        return file.rules().stream()
                .filter(rule -> rule.name().isToken() == ofTokens)
                .map(Rule::definition)
                .toList();
    }

    /** A rule that matches any tokens, or a lexer rule that matches any characters. */
    static Definition anything(Term.Name name, Count count) {
        Place place = name.place();
        Term body = new Term.Repeat(new Term.Any(place), count, place);
        String spelling = count.min() == 0 ? ".*" : ".+";
        return new Definition(
                name,
                List.of(new Syntax.Branch(body, Optional.empty(), Optional.empty(), spelling, place)),
                Optional.empty(),
                List.of());
    }

    private static Syntax.LexerRules lexerRules(
            GrammarFile parser, GrammarFile lexer, Set<String> unread, Faults faults) {
        Commands commands = new Commands(lexer, unread, faults);
        List<Term.Literal> literals = new ArrayList<>();
        for (Definition rule : definitions(lexer, false)) {
            rule.body().walk(term -> {
                if (term instanceof Term.Literal literal) {
                    literals.add(literal);
                }
            });
        }
        return new Syntax.LexerRules(
                lexer.rules().stream().filter(Rule::isToken).map(commands::of).toList(),
                List.copyOf(literals),
                lexer.sort() == GrammarFile.Sort.LEXER ? lexer.tokens() : List.of(),
                Stream.concat(lexer.tokens().stream(), parser.tokens().stream()).toList(),
                commands.modes(),
                lexer.name().place());
    }

    /** A rule that only may end in {@code EOF}, like {@code eos : ';' | EOF}, is a root only if no rule calls it. */
    private static Optional<Definition> root(List<Definition> rules) {
        Set<String> called = new HashSet<>();
        for (Definition rule : rules) {
            rule.body().walk(term -> {
                if (term instanceof Term.Name name && !Operators.isCall(name, rule.name())) {
                    called.add(name.text());
                }
            });
        }
        return rules.stream()
                .filter(rule ->
                        endsInEof(rule.body(), called.contains(rule.name().text())))
                .findFirst();
    }

    private static boolean endsInEof(Term term, boolean always) {
        List<Term> parts = term.parts();
        if (term instanceof Term.Choice) {
            return always
                    ? parts.stream().allMatch(option -> endsInEof(option, true))
                    : parts.stream().anyMatch(option -> endsInEof(option, false));
        } else if (term instanceof Term.Sequence
                || term instanceof Term.Capture
                || (!always
                        && term instanceof Term.Repeat repeat
                        && !repeat.count().isLoop())) {
            return !parts.isEmpty() && endsInEof(parts.get(parts.size() - 1), always);
        }
        return term instanceof Term.End;
    }
}
