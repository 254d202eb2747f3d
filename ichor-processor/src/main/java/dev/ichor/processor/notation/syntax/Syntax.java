package dev.ichor.processor.notation.syntax;

import dev.ichor.annotations.Engine;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Level;
import dev.ichor.processor.grammar.LexerRule.Verb;
import dev.ichor.processor.grammar.Mode.Direction;
import dev.ichor.processor.grammar.Traits;
import dev.ichor.processor.notation.syntax.Term.Name;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * A grammar as it was written, without the parts that have a syntax error.
 *
 * @param traits what follows from its notation
 * @param aliases the names of a standard's rules, by the spellings that its own text gives them; for lookup
 *     only
 * @param variants the rules that were added after all others, each with the rule of whose matches it takes a part. Each
 *     of its branches has the place of the one that it was made from. For lookup only
 * @param unread the names that the parts with an error may define, and those parts' pragmas with their {@code @}. A
 *     fault about one of them would only follow from that error. For lookup only, as it has no order
 * @param start where a fault about the whole grammar is placed
 */
public record Syntax(
        List<Definition> definitions,
        List<Pragma> pragmas,
        Traits traits,
        Map<String, String> aliases,
        Map<String, String> variants,
        Set<String> unread,
        Place start) {

    /**
     * A rule or a token.
     *
     * @param comments the lines of the comment directly above it, without their markers
     */
    public record Definition(Name name, List<Branch> branches, Optional<Term.JavaCall> refiner, List<String> comments) {
        private static final String LONGEST = " @longest";

        /** All its alternatives as one term. */
        public Term body() {
            return Term.choice(
                    branches.stream().map(Branch::body).toList(),
                    branches.get(0).place());
        }

        public Definition named(Name other) {
            return new Definition(other, branches, refiner, comments);
        }

        public Definition with(List<Branch> others) {
            return new Definition(name, List.copyOf(others), refiner, comments);
        }

        /** With each alternative's body rewritten. */
        public Definition map(UnaryOperator<Term> change) {
            return with(branches.stream()
                    .map(branch -> branch.with(change.apply(branch.body())))
                    .toList());
        }

        public boolean isLongest() {
            return branches.get(0).body() instanceof Term.Longest;
        }

        /** Makes the alternatives one. It keeps a label or a level of theirs, for the resolver to refuse. */
        public Definition matchingLongest() {
            Place place = branches.get(0).place();
            return with(List.of(new Branch(
                    new Term.Longest(body(), place),
                    branches.stream().flatMap(each -> each.label().stream()).findFirst(),
                    branches.stream().flatMap(each -> each.level().stream()).findFirst(),
                    branches.stream().map(Branch::spelling).collect(Collectors.joining(" | ", "", LONGEST)),
                    place)));
        }

        /** Undoes {@link #matchingLongest}, but leaves the alternatives one. */
        public Definition withoutLongest() {
            Branch first = branches.get(0);
            if (!(first.body() instanceof Term.Longest longest)) {
                return this;
            }
            String spelling = first.spelling().substring(0, first.spelling().length() - LONGEST.length());
            return with(List.of(new Branch(longest.body(), first.label(), first.level(), spelling, first.place())));
        }
    }

    /**
     * A top-level alternative.
     *
     * @param spelling as it was written, on one line, without label or level
     */
    public record Branch(Term body, Optional<Name> label, Optional<Precedence> level, String spelling, Place place) {
        /** One without a label or a level. */
        public static Branch of(Term body, String spelling, Place place) {
            return new Branch(body, Optional.empty(), Optional.empty(), spelling, place);
        }

        public Branch with(Term other) {
            return new Branch(other, label, level, spelling, place);
        }
    }

    /** A level. {@code @prec} gives no associativity. */
    public record Precedence(int number, Optional<Level.Associativity> associativity, Place place) {}

    /** A setting of the whole grammar. */
    public sealed interface Pragma {
        Place place();
    }

    public record Title(String text, Place place) implements Pragma {}

    public record Roots(List<Name> rules, Place place) implements Pragma {}

    public record UseEngine(Engine engine, Place place) implements Pragma {}

    /** {@code @skip}, or with no tokens {@code @noskip}. */
    public record Skip(List<Name> tokens, Place place) implements Pragma {}

    public record CaseInsensitive(Place place) implements Pragma {}

    public record Keywords(Name base, List<Keyword> entries, Place place) implements Pragma {}

    public record Keyword(Term.Literal text, Name target) {}

    /** Each word is a name or a literal. */
    public record Soft(Name base, List<Term> words, Place place) implements Pragma {}

    public record Mode(Name name, List<ModeEntry> entries, Place place) implements Pragma {}

    /** A literal, or the name of a token or of a mode to include, and what it does. */
    public record ModeEntry(Term item, boolean skipped, Optional<Move> move) {
        /** The mode that it includes, if it names no token. */
        public Optional<Name> included() {
            return item instanceof Name name && !name.isToken() ? Optional.of(name) : Optional.empty();
        }
    }

    /** A pop has no mode. */
    public record Move(Direction direction, Optional<Name> mode) {}

    public record StartMode(Name mode, Place place) implements Pragma {}

    /** {@code @lines}. Each token is a name or a literal. */
    public record Lines(Term end, List<Term> after, Place place) implements Pragma {}

    public record Blocks(Name indent, Name dedent, Place place) implements Pragma {}

    /** Each token is a name or a literal. */
    public record PreferShift(List<Term> tokens, Place place) implements Pragma {}

    /** Each item is a rule, a token or a literal. */
    public record Describe(String text, List<Term> items, Place place) implements Pragma {}

    /** This and the next two are carried out when a grammar is put together. No later pass sees them. */
    public record Import(String path, Place place) implements Pragma {}

    /** The names are as a standard's file spells them. */
    public record Tokens(List<Name> rules, Place place) implements Pragma {}

    /**
     * A definition that is not itself a rule or a token.
     *
     * @param parameters empty, unless it is or changes a template
     */
    public record Change(Role role, List<Name> parameters, Definition definition) implements Pragma {
        public enum Role {
            TEMPLATE,
            OVERRIDE,
            ADDITION
        }

        public Name name() {
            return definition.name();
        }

        public boolean isOfTemplate() {
            return !parameters.isEmpty();
        }

        @Override
        public Place place() {
            return name().place();
        }
    }

    /** The rule that a caller means by a root, which may be spelled as in a standard's text. */
    public static String ruleName(String root, Map<String, String> aliases, Predicate<String> isRule) {
        return aliases.getOrDefault(
                root, isRule.test(root) ? root : aliases.getOrDefault(root.toLowerCase(Locale.ROOT), root));
    }

    /**
     * What an ANTLR grammar says of its tokens, besides their bodies.
     *
     * @param rules those that are no fragments, in file order
     * @param literals those of a combined grammar's parser rules. Each is a token of its own unless a rule defines it
     * @param ofLexer the names in the {@code tokens {}} of a lexer grammar, which ANTLR numbers before its rules
     * @param declared the names in any {@code tokens {}}
     * @param modes their names, by number
     */
    public record LexerRules(
            List<LexerRule> rules,
            List<Term.Literal> literals,
            List<Name> ofLexer,
            List<Name> declared,
            List<String> modes,
            Place place)
            implements Pragma {}

    /**
     * A lexer rule, without its body.
     *
     * @param literal the spelling by which parser rules may ask for this token
     * @param remarks its mode and commands, for people to read
     */
    public record LexerRule(
            Name name, int mode, List<Command> commands, Optional<String> literal, List<String> remarks) {}

    /** The number is that of a mode, a channel or a type, and the name is the argument as it was written. */
    public record Command(Verb verb, int number, Optional<Name> written) {}

    /** A grammar of which nothing could be read. */
    public static Syntax unreadable(Place start) {
        return new Syntax(List.of(), List.of(), Traits.AETHER, Map.of(), Map.of(), Set.of(), start);
    }

    /** What there is to say of the mode and commands of ANTLR's lexer rules, by their names. */
    public Map<String, List<String>> lexerRemarks() {
        return pragmas(LexerRules.class).stream()
                .flatMap(lexer -> lexer.rules().stream())
                .collect(Collectors.toMap(rule -> rule.name().text(), LexerRule::remarks, (first, second) -> first));
    }

    /** The pragmas of one kind, in file order. */
    public <P extends Pragma> List<P> pragmas(Class<P> kind) {
        return pragmas.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    public List<Definition> rules() {
        return definitions.stream().filter(each -> !each.name().isToken()).toList();
    }

    public List<Definition> tokens() {
        return definitions.stream().filter(each -> each.name().isToken()).toList();
    }
}
