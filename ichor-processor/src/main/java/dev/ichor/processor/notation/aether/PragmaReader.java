package dev.ichor.processor.notation.aether;

import dev.ichor.annotations.Engine;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.diag.Spellings;
import dev.ichor.processor.grammar.Mode.Direction;
import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.notation.syntax.Syntax.Pragma;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.processor.notation.text.Unreadable;
import dev.ichor.runtime.text.Quoting;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;

/** Reads Aether's pragmas. */
final class PragmaReader {
    private final AetherLexer lexer;
    private final TermReader terms;

    PragmaReader(AetherLexer lexer, TermReader terms) {
        this.lexer = lexer;
        this.terms = terms;
    }

    Pragma read() {
        Place place = lexer.place();
        String name = lexer.next().text();
        Pragma pragma = switch (name) {
            case "@grammar" -> new Syntax.Title(lexer.literal().text(), place);
            case "@root" -> new Syntax.Roots(terms.names(), place);
            case "@engine" -> new Syntax.UseEngine(engine(), place);
            case "@skip" -> new Syntax.Skip(terms.names(), place);
            case "@noskip" -> new Syntax.Skip(List.of(), place);
            case "@case_insensitive" -> new Syntax.CaseInsensitive(place);
            case "@keywords" -> new Syntax.Keywords(lexer.reference(), inBraces(this::keyword), place);
            case "@soft" -> new Syntax.Soft(lexer.reference(), inBraces(this::nameOrLiteral), place);
            case "@mode" -> new Syntax.Mode(modeName(), inBraces(this::modeEntry), place);
            case "@start_mode" -> new Syntax.StartMode(modeName(), place);
            case "@lines" -> lines(place);
            case "@blocks" -> blocks(place);
            case "@prefer_shift" -> new Syntax.PreferShift(tokens(), place);
            case "@import" -> new Syntax.Import(lexer.literal().text(), place);
            case "@tokens" -> new Syntax.Tokens(foreignNames(), place);
            case "@describe" -> new Syntax.Describe(lexer.literal().text(), inBraces(this::nameOrLiteral), place);
            default -> throw unknown(name, place);
        };
        if (!lexer.atEndOfDefinition()) {
            boolean list =
                    pragma instanceof Syntax.Roots || pragma instanceof Syntax.PreferShift || name.equals("@skip");
            throw lexer.expected((list ? "a comma, " : "") + "a definition (name := ...) or a pragma");
        }
        return pragma;
    }

    private Unreadable unknown(String name, Place place) {
        String fix = new Spellings()
                .nearest(name, AetherLexer.PRAGMAS)
                .map(near -> "did you mean " + near + "?")
                .orElse("the pragmas are " + String.join(", ", AetherLexer.PRAGMAS)
                        + ", and the levels @left, @right, @nonassoc and @prec");
        return lexer.in.error(place.offset(), "there is no " + Quoting.quote(name) + "; " + fix);
    }

    private Engine engine() {
        if (!lexer.sees("peg") && !lexer.sees("ll") && !lexer.sees("lr") && !lexer.sees("glr")) {
            throw lexer.expected("peg, ll, lr or glr");
        }
        return Engine.valueOf(lexer.next().text().toUpperCase(Locale.ROOT));
    }

    private Term.Name modeName() {
        Term.Name name = lexer.reference();
        if (name.isToken()) {
            throw lexer.in.error(name.place().offset(), "a mode's name starts with a small letter, as in main");
        }
        return name;
    }

    private Syntax.ModeEntry modeEntry() {
        Term item = nameOrLiteral();
        boolean skipped = lexer.take("@skip");
        Optional<Syntax.Move> move = move();
        Syntax.ModeEntry entry = new Syntax.ModeEntry(item, skipped || lexer.take("@skip"), move);
        if (entry.included().isPresent() && (entry.skipped() || move.isPresent())) {
            throw lexer.in.error(
                    item.place().offset(),
                    "a name with a small letter includes a mode, whose tokens bring their own moves; put this on a token");
        }
        Place second = lexer.place();
        if (move().isPresent()) {
            throw lexer.in.error(second.offset(), "a token has one move; for a pop and a push, write @switch(mode)");
        }
        return entry;
    }

    private Optional<Syntax.Move> move() {
        if (lexer.take("@pop")) {
            return Optional.of(new Syntax.Move(Direction.POP, Optional.empty()));
        } else if (!lexer.sees("@push") && !lexer.sees("@switch")) {
            return Optional.empty();
        }
        Direction direction = lexer.next().text().equals("@push") ? Direction.PUSH : Direction.SWITCH;
        lexer.expect("(");
        Term.Name mode = modeName();
        lexer.expect(")");
        return Optional.of(new Syntax.Move(direction, Optional.of(mode)));
    }

    private Pragma lines(Place place) {
        Term end = nameOrLiteral();
        if (!lexer.sees("{")) {
            return new Syntax.Lines(end, List.of(), place);
        }
        Place braces = lexer.place();
        List<Term> after = inBraces(this::nameOrLiteral);
        if (after.isEmpty()) {
            throw lexer.in.error(
                    braces.offset(), "list the tokens after which a line end counts, or remove the braces");
        }
        return new Syntax.Lines(end, after, place);
    }

    private Pragma blocks(Place place) {
        List<Term.Name> names = terms.names();
        if (names.size() != 2 || !names.stream().allMatch(Term.Name::isToken)) {
            throw lexer.in.error(place.offset(), "@blocks names two new tokens, as in @blocks INDENT, DEDENT");
        }
        return new Syntax.Blocks(names.get(0), names.get(1), place);
    }

    private Syntax.Keyword keyword() {
        Term.Literal text = lexer.literal();
        lexer.expect("->");
        return new Syntax.Keyword(text, lexer.reference());
    }

    private <T> List<T> inBraces(Supplier<T> entry) {
        lexer.expect("{");
        List<T> entries = new ArrayList<>();
        while (!lexer.take("}")) {
            entries.add(entry.get());
            if (!lexer.take(",") && !lexer.sees("}")) {
                throw lexer.expected("\",\" or \"}\"");
            }
        }
        return List.copyOf(entries);
    }

    private List<Term> tokens() {
        List<Term> tokens = new ArrayList<>();
        do {
            tokens.add(nameOrLiteral());
        } while (lexer.take(","));
        return List.copyOf(tokens);
    }

    private Term nameOrLiteral() {
        return lexer.peek().kind() == AetherLexer.Kind.TERM ? lexer.literal() : lexer.reference();
    }

    static String withoutBrackets(String name) {
        return name.replaceAll("^[<'\"]|[>'\"]$", "").strip();
    }

    /** Names as a standard spells them, perhaps with spaces, in angle brackets or in quotes. */
    private List<Term.Name> foreignNames() {
        List<Term.Name> names = new ArrayList<>();
        do {
            Place place = lexer.place();
            int mark = lexer.mark();
            while (!lexer.sees(",") && !lexer.atEndOfDefinition()) {
                lexer.next();
            }
            String name = withoutBrackets(lexer.spelling(mark));
            if (name.isEmpty()) {
                throw lexer.expected("the name of an imported rule");
            }
            names.add(new Term.Name(name, place));
        } while (lexer.take(","));
        return List.copyOf(names);
    }
}
