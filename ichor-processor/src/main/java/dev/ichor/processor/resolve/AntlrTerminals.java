package dev.ichor.processor.resolve;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.GrammarLimit;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Hook;
import dev.ichor.processor.grammar.LexerRule;
import dev.ichor.processor.grammar.LexerRule.Verb;
import dev.ichor.processor.grammar.Lexicon;
import dev.ichor.processor.grammar.Pattern;
import dev.ichor.processor.grammar.TokenDef;
import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.runtime.text.Quoting;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Numbers the tokens of an ANTLR grammar. As there, a token that a parser rule names need not be defined: it is then
 * never lexed.
 */
final class AntlrTerminals implements Terminals {
    private final Syntax syntax;
    private final Names names;
    private final Hooks hooks;
    private final Faults faults;
    private final Literals literals = new Literals(false);

    /** The body of each lexer rule by its name, and of each literal without a rule by its spelling. */
    private final Map<String, Term> bodies = new HashMap<>();

    /** The ids under the same keys, and under the names that have no body. */
    private final Map<String, Integer> ids = new LinkedHashMap<>();

    private final List<Place> places = new ArrayList<>();

    /** For the spelling of a literal, the rules that define it. */
    private final Map<String, List<Term.Name>> definers = new HashMap<>();

    /** The kinds that rules can meet, and those that are made as trivia. */
    private final BitSet visible = new BitSet();

    private final BitSet trivia = new BitSet();
    private final Lexicon lexicon;
    private long setMembers;

    AntlrTerminals(Syntax syntax, Names names, Hooks hooks, Faults faults) {
        this.syntax = syntax;
        this.names = names;
        this.hooks = hooks;
        this.faults = faults;
        Syntax.LexerRules lexer = syntax.pragmas(Syntax.LexerRules.class).get(0);
        for (Syntax.Definition token : names.tokens) {
            bodies.put(token.name().text(), token.body());
            names.declareToken(token.name().text());
        }
        for (Syntax.LexerRule rule : lexer.rules()) {
            rule.literal()
                    .ifPresent(text -> definers.computeIfAbsent(text, unused -> new ArrayList<>())
                            .add(rule.name()));
        }
        List<LexerRule> rules = new ArrayList<>();
        for (Term.Literal literal : lexer.literals()) {
            if (!definers.containsKey(literal.spelling()) && bodies.putIfAbsent(literal.spelling(), literal) == null) {
                rules.add(new LexerRule(number(literal.spelling(), literal.place()), 0, List.of()));
            }
        }
        lexer.rules().forEach(rule -> number(rule.name()));
        lexer.declared().forEach(this::number);
        lexer.declared().forEach(name -> names.declareToken(name.text()));
        List<Integer> types = antlrsTypes(lexer, rules);
        lexer.rules().forEach(rule -> rules.add(resolve(rule, types)));
        rules.forEach(this::noteOutput);
        for (Syntax.Definition rule : syntax.rules()) {
            rule.body().walk(term -> {
                if (term instanceof Term.Name name && name.isToken()) {
                    number(name);
                }
            });
        }
        List<TokenDef> tokens = new ArrayList<>(Terminals.builtIn(syntax.start()));
        int kindCount = tokens.size() + ids.size();
        names.tokens.forEach(token -> number(token.name()));
        ids.forEach((key, id) -> tokens.add(define(key, id, places.get(id - INVALID - 1))));
        this.lexicon = new Lexicon(
                List.copyOf(tokens),
                kindCount,
                rules.stream().map(LexerRule::token).toList(),
                List.copyOf(rules));
    }

    @Override
    public Lexicon lexicon() {
        return lexicon;
    }

    @Override
    public List<Integer> tokensOf(Term terminal) {
        return List.of(
                terminal instanceof Term.Literal literal
                        ? literal(literal)
                        : terminal instanceof Term.Name name ? ids.getOrDefault(name.text(), INVALID) : INVALID);
    }

    /** A rule that asks for a skipped token never gets it. */
    @Override
    public boolean isTestedAsTrivia(TokenDef token) {
        return false;
    }

    /** The kinds that {@code .} or {@code ~} stands for. */
    List<Integer> allBut(Term set) {
        BitSet kinds = (BitSet) visible.clone();
        set.parts().forEach(token -> kinds.clear(tokensOf(token).get(0)));
        boolean fitted = setMembers <= GrammarLimit.SETS.most();
        setMembers += kinds.cardinality();
        if (setMembers <= GrammarLimit.SETS.most()) {
            return kinds.stream().boxed().toList();
        } else if (fitted) {
            faults.add(GrammarLimit.SETS.exceededAt(set.place()));
        }
        return List.of(INVALID);
    }

    private int literal(Term.Literal literal) {
        String spelling = literal.spelling();
        List<Term.Name> rules = definers.getOrDefault(spelling, List.of());
        Integer id = ids.get(rules.size() == 1 ? rules.get(0).text() : spelling);
        if (id != null) {
            return id;
        } else if (!rules.isEmpty()) {
            faults.add(
                    Code.UNDEFINED_NAME,
                    literal.place(),
                    "several lexer rules are " + spelling + " ("
                            + rules.stream().limit(5).map(Term.Name::text).collect(Collectors.joining(", "))
                            + "); name the one that you mean");
        } else if (syntax.unread().isEmpty()) {
            faults.add(
                    Code.UNDEFINED_NAME,
                    literal.place(),
                    "no lexer rule is just " + spelling + "; add one to the lexer grammar, as in NAME : " + spelling
                            + ";");
        }
        return INVALID;
    }

    private int number(Term.Name name) {
        return number(name.text(), name.place());
    }

    private int number(String key, Place place) {
        return ids.computeIfAbsent(key, unused -> {
            places.add(place);
            return INVALID + places.size();
        });
    }

    /** The tokens in the order in which ANTLR numbers them from 1. A rule that gives no token of its own has no number. */
    private List<Integer> antlrsTypes(Syntax.LexerRules lexer, List<LexerRule> ofLiterals) {
        Stream<Term.Name> own = lexer.rules().stream()
                .filter(rule -> rule.commands().stream()
                        .noneMatch(command -> command.verb() == Verb.TYPE || command.verb() == Verb.MORE))
                .map(Syntax.LexerRule::name);
        return Stream.concat(
                        ofLiterals.stream().map(LexerRule::token),
                        Stream.concat(lexer.ofLexer().stream(), own).map(this::number))
                .distinct()
                .toList();
    }

    private LexerRule resolve(Syntax.LexerRule rule, List<Integer> types) {
        List<LexerRule.Command> commands = new ArrayList<>();
        for (Syntax.Command command : rule.commands()) {
            int argument = command.number();
            if (command.verb() == Verb.TYPE) {
                argument = type(command, types);
            }
            commands.add(new LexerRule.Command(command.verb(), argument));
        }
        return new LexerRule(number(rule.name()), rule.mode(), List.copyOf(commands));
    }

    private int type(Syntax.Command command, List<Integer> types) {
        Term.Name name = command.written().orElseThrow();
        if (command.number() > 0 && command.number() <= types.size()) {
            return types.get(command.number() - 1);
        } else if (ids.containsKey(name.text()) || bodies.containsKey(name.text())) {
            return number(name);
        }
        names.undefined(name, "token");
        return INVALID;
    }

    private void noteOutput(LexerRule rule) {
        LexerRule.Command last = new LexerRule.Command(Verb.TYPE, rule.token());
        boolean hidden = false;
        for (LexerRule.Command command : rule.commands()) {
            if (command.verb() == Verb.CHANNEL) {
                hidden = command.argument() != 0;
            } else if (List.of(Verb.TYPE, Verb.SKIP, Verb.MORE).contains(command.verb())) {
                last = command;
            }
        }
        if (last.verb() == Verb.TYPE) {
            (hidden ? trivia : visible).set(last.argument());
        } else if (last.verb() == Verb.SKIP) {
            trivia.set(rule.token());
        }
    }

    private TokenDef define(String key, int id, Place place) {
        Optional<Pattern> body = Optional.ofNullable(bodies.get(key)).map(term -> pattern(term, id));
        Optional<Pattern.Literal> literal =
                body.filter(Pattern.Literal.class::isInstance).map(Pattern.Literal.class::cast);
        String shown = literal.map(text -> Quoting.quote(text.text())).orElse(key);
        boolean named = !key.startsWith("'");
        return new TokenDef(
                id,
                named ? key : shown,
                shown,
                named ? TokenDef.Origin.NAMED : TokenDef.Origin.LITERAL,
                body,
                literal,
                trivia.get(id) && !visible.get(id),
                List.of(),
                List.of(),
                OptionalInt.empty(),
                place);
    }

    private Pattern pattern(Term term, int owner) {
        Place place = term.place();
        List<Pattern> parts =
                term.parts().stream().map(part -> pattern(part, owner)).toList();
        if (term instanceof Term.Literal literal) {
            return literals.pattern(literal);
        } else if (term instanceof Term.Chars chars) {
            return new Pattern.Chars(chars.set(), place);
        } else if (term instanceof Term.Any) {
            return new Pattern.Chars(CodePointSet.ALL, place);
        } else if (term instanceof Term.End) {
            return new Pattern.End(place);
        } else if (term instanceof Term.Name name) {
            return new Pattern.Reference(reference(name), place);
        } else if (term instanceof Term.Predicate predicate) {
            return new Pattern.Predicate(hooks.predicate(predicate, Hook.Sort.TOKEN_PREDICATE, owner), place);
        } else if (term instanceof Term.Repeat repeat) {
            return new Pattern.Repeat(parts.get(0), repeat.count(), place);
        } else if (term instanceof Term.NonGreedy repeat) {
            return new Pattern.NonGreedy(new Pattern.Repeat(parts.get(0), repeat.count(), place), place);
        }
        return term instanceof Term.Choice ? new Pattern.Choice(parts, place) : Patterns.sequence(parts, place);
    }

    private int reference(Term.Name name) {
        if (bodies.containsKey(name.text())) {
            return ids.getOrDefault(name.text(), INVALID);
        } else if (ids.containsKey(name.text()) && !syntax.unread().contains(name.text())) {
            faults.add(
                    Code.UNDEFINED_NAME,
                    name.place(),
                    "no lexer rule is called " + Quoting.quote(name.text()) + "; define it");
        } else {
            names.undefined(name, "token");
        }
        return INVALID;
    }
}
