package dev.ichor.processor.notation.aether;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Fault;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Level.Associativity;
import dev.ichor.processor.grammar.Traits;
import dev.ichor.processor.notation.aether.AetherLexer.Kind;
import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.notation.syntax.Syntax.Branch;
import dev.ichor.processor.notation.syntax.Syntax.Change;
import dev.ichor.processor.notation.syntax.Syntax.Definition;
import dev.ichor.processor.notation.syntax.Syntax.Pragma;
import dev.ichor.processor.notation.syntax.Syntax.Precedence;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.processor.notation.syntax.Term.Name;
import dev.ichor.processor.notation.text.Cursor;
import dev.ichor.processor.notation.text.NamedClasses;
import dev.ichor.processor.notation.text.Unreadable;
import dev.ichor.runtime.Source;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads Ichor's own notation. After a syntax error it goes on at the next definition. */
public final class Aether {
    private static final Set<String> LEVELS = Set.of("@left", "@right", "@nonassoc", "@prec");

    private final AetherLexer lexer;
    private final TermReader terms;

    private Aether(AetherLexer lexer) {
        this.lexer = lexer;
        this.terms = new TermReader(lexer);
    }

    public static Syntax read(List<Source> parts, Faults faults) {
        List<Definition> definitions = new ArrayList<>();
        List<Pragma> pragmas = new ArrayList<>();
        Set<String> unread = new HashSet<>();
        NamedClasses named = new NamedClasses();
        for (Source part : parts) {
            AetherLexer lexer = new AetherLexer(new Cursor(part), named);
            Aether reader = new Aether(lexer);
            boolean more = true;
            while (more) {
                try {
                    more = reader.readNext(definitions, pragmas);
                } catch (Unreadable e) {
                    faults.add(AetherRecovery.recover(lexer, e.fault(), unread));
                }
            }
        }
        return new Syntax(
                List.copyOf(definitions),
                List.copyOf(pragmas),
                Traits.AETHER,
                Map.of(),
                Map.of(),
                Set.copyOf(unread),
                new Cursor(parts.get(0)).place());
    }

    private boolean readNext(List<Definition> definitions, List<Pragma> pragmas) {
        lexer.beginDefinition();
        if (lexer.peek().kind() == Kind.END) {
            return false;
        } else if (lexer.seesPragma() && !lexer.sees("@override")) {
            pragmas.add(new PragmaReader(lexer, terms).read());
        } else {
            readDefinition(definitions, pragmas);
        }
        return true;
    }

    private void readDefinition(List<Definition> definitions, List<Pragma> pragmas) {
        List<String> comments = lexer.peek().comments();
        boolean overrides = lexer.take("@override");
        if (lexer.peek().kind() != Kind.WORD) {
            throw lexer.expected(lexer.sees("#") ? "; to start a comment" : "a definition (name := ...) or a pragma");
        }
        boolean template = lexer.seesTemplate();
        Name name = lexer.name();
        List<Name> parameters = template ? parameters() : List.of();
        if (Set.of("=", "::=", "<-").contains(lexer.peek().text())) {
            throw lexer.in.error(
                    lexer.peek().start(),
                    "Aether defines a name with :=; for ABNF, BNF, EBNF or PEG, set the notation or use its file extension");
        }
        boolean adds = !overrides && lexer.take("|=");
        if (!adds) {
            lexer.expect(":=");
        }
        Definition definition = definition(name, comments);
        if (overrides || adds || template) {
            Change.Role role = overrides ? Change.Role.OVERRIDE : adds ? Change.Role.ADDITION : Change.Role.TEMPLATE;
            pragmas.add(new Change(role, parameters, definition));
        } else {
            definitions.add(definition);
        }
    }

    private List<Name> parameters() {
        lexer.expect("<");
        List<Name> parameters = terms.names();
        lexer.expect(">");
        return parameters;
    }

    private Definition definition(Name name, List<String> comments) {
        lexer.take("|");
        List<Branch> branches = new ArrayList<>();
        do {
            branches.add(branch());
        } while (lexer.take("|"));
        boolean longest = longest(name);
        Optional<Term.JavaCall> refiner = lexer.sees("@refine") ? Optional.of(terms.javaCall()) : Optional.empty();
        longest = longest || longest(name);
        if (!lexer.atEndOfDefinition()) {
            throw terms.unexpected();
        }
        Definition definition = new Definition(name, List.copyOf(branches), refiner, comments);
        return longest ? definition.matchingLongest() : definition;
    }

    private boolean longest(Name defined) {
        if (lexer.sees("@longest") && !defined.isToken()) {
            throw new Unreadable(new Fault(
                    Code.MISPLACED,
                    lexer.place(),
                    "@longest ends the definition of a token, and this is a rule; remove it, or make this a token",
                    List.of()));
        }
        return lexer.take("@longest");
    }

    private Branch branch() {
        Place place = lexer.place();
        int mark = lexer.mark();
        Term body = terms.sequence();
        String spelling = lexer.spelling(mark);
        Optional<Name> label = label();
        Optional<Precedence> level = level();
        return new Branch(body, label.isPresent() ? label : label(), level, spelling, place);
    }

    private Optional<Name> label() {
        if (!lexer.sees("#")) {
            return Optional.empty();
        }
        AetherLexer.Lexeme hash = lexer.next();
        if (lexer.in.text.length() == hash.end() || !Character.isLowerCase(lexer.in.text.charAt(hash.end()))) {
            throw lexer.in.error(
                    hash.start(), "a label starts with a small letter, as in #add, and a comment starts with ;");
        }
        return Optional.of(new Name(lexer.reference().text(), lexer.in.place(hash.start())));
    }

    private Optional<Precedence> level() {
        if (!LEVELS.contains(lexer.peek().text())) {
            return Optional.empty();
        }
        Place place = lexer.place();
        Optional<Associativity> associativity = switch (lexer.next().text()) {
            case "@left" -> Optional.of(Associativity.LEFT);
            case "@right" -> Optional.of(Associativity.RIGHT);
            case "@nonassoc" -> Optional.of(Associativity.NONE);
            default -> Optional.empty();
        };
        lexer.expect("(");
        if (lexer.peek().kind() == Kind.NUMBER && lexer.peek().text().length() > 9) {
            throw lexer.expected("a level of at most nine digits");
        }
        int number = lexer.number();
        lexer.expect(")");
        return Optional.of(new Precedence(number, associativity, place));
    }
}
