package dev.ichor.processor.notation.antlr;

import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.notation.syntax.Term.Name;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One {@code .g4} file, or one with all that it imports.
 *
 * @param vocabulary the value of {@code tokenVocab}
 * @param tokens the names in {@code tokens {}}
 * @param modes without {@link #DEFAULT_MODE}
 */
record GrammarFile(
        Sort sort,
        Name name,
        boolean ignoresCase,
        Optional<Name> vocabulary,
        List<Name> imports,
        List<Name> tokens,
        List<Name> channels,
        List<Name> modes,
        List<Rule> rules) {
    static final String DEFAULT_MODE = "DEFAULT_MODE";

    GrammarFile with(List<Name> newModes, List<Rule> newRules) {
        return new GrammarFile(sort, name, ignoresCase, vocabulary, imports, tokens, channels, newModes, newRules);
    }

    /** The same file, with these names after those of its {@code tokens {}}. */
    GrammarFile declaring(List<Name> more) {
        List<Name> all = Stream.concat(tokens.stream(), more.stream()).toList();
        return new GrammarFile(sort, name, ignoresCase, vocabulary, imports, all, channels, modes, rules);
    }

    /** The names of the tokens that it declares or makes. */
    List<Name> tokenNames() {
        Stream<Name> made = rules.stream().filter(Rule::isToken).map(Rule::name);
        return Stream.concat(tokens.stream(), made).toList();
    }

    enum Sort {
        COMBINED,
        LEXER,
        PARSER
    }

    /**
     * A parser rule or a lexer rule.
     *
     * @param literal the spelling of the literal that means this token in parser rules
     */
    record Rule(
            Syntax.Definition definition,
            boolean fragment,
            String mode,
            List<Command> commands,
            Optional<String> literal) {
        Name name() {
            return definition.name();
        }

        /** Whether it is a lexer rule, and no fragment. */
        boolean isToken() {
            return name().isToken() && !fragment;
        }
    }

    /** What stands after {@code ->}. The argument may be a number. */
    record Command(Name verb, Optional<Name> argument) {}
}
