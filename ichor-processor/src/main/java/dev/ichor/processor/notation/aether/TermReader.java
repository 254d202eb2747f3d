package dev.ichor.processor.notation.aether;

import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.notation.aether.AetherLexer.Kind;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.processor.notation.syntax.Term.Name;
import dev.ichor.processor.notation.text.Cursor;
import dev.ichor.processor.notation.text.Unreadable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads Aether's expressions: a method for each level of binding, from the loosest to the tightest. */
final class TermReader {
    private static final Set<String> OPENERS =
            Set.of("(", ".", "&", "!", "~", "$", "^", "@indent", "@samecol", "@native");

    private final AetherLexer lexer;
    private final Cursor in;

    TermReader(AetherLexer lexer) {
        this.lexer = lexer;
        this.in = lexer.in;
    }

    private Term choice() {
        lexer.take("|");
        Place place = lexer.place();
        List<Term> options = new ArrayList<>();
        do {
            options.add(sequence());
        } while (lexer.take("|"));
        return Term.choice(options, place);
    }

    Term sequence() {
        Place place = lexer.place();
        List<Term> items = new ArrayList<>();
        while (seesTerm()) {
            items.add(capture());
        }
        if (items.isEmpty()) {
            boolean empty = lexer.atEndOfDefinition() || lexer.sees("|") || lexer.sees(")") || lexer.sees("#");
            throw lexer.expected(empty ? "an expression, or () to match nothing" : "an expression");
        }
        return Term.sequence(items, place);
    }

    private boolean seesTerm() {
        Kind kind = lexer.peek().kind();
        return kind == Kind.TERM
                || (kind == Kind.WORD
                        ? !lexer.seesDefinition()
                        : OPENERS.contains(lexer.peek().text()));
    }

    private Term capture() {
        String after = lexer.peek().kind() == Kind.WORD ? lexer.peek(1).text() : "";
        if (after.equals("+") && lexer.peek(2).text().equals("=")) {
            String name = lexer.peek().text();
            AetherLexer.Lexeme item = lexer.peek(3);
            String example =
                    item.kind() == Kind.WORD || item.kind() == Kind.TERM ? Cursor.oneLine(item.text()) : "item";
            throw in.error(
                    lexer.peek(1).start(),
                    "there is no +=, as a name that can match twice is a list by itself; write " + name + "="
                            + example);
        } else if (!after.equals(":") && !after.equals("=")) {
            return predicate();
        }
        Name name = lexer.name();
        if (name.isToken()) {
            throw in.error(
                    name.place().offset(),
                    "a capture's name starts with a small letter; to define a token, write " + name.text() + " :=");
        }
        lexer.next();
        return new Term.Capture(name.text(), after.equals("="), in.nested(this::capture), name.place());
    }

    private Term predicate() {
        Place place = lexer.place();
        boolean negated = lexer.take("!");
        return negated || lexer.take("&") ? new Term.Ahead(in.nested(this::predicate), negated, place) : repetition();
    }

    private Term repetition() {
        Place place = lexer.place();
        Term term = primary();
        while (true) {
            if (lexer.take("?")) {
                term = new Term.Repeat(term, Count.OPTIONAL, place);
            } else if (lexer.take("*")) {
                term = new Term.Repeat(term, Count.ANY, place);
            } else if (lexer.take("+")) {
                term = new Term.Repeat(term, Count.SOME, place);
            } else if (lexer.sees("{")) {
                term = new Term.Repeat(term, count(), place);
            } else if (lexer.sees("++") || lexer.sees("**")) {
                boolean mayBeEmpty = lexer.next().text().equals("**");
                if (!seesTerm()) {
                    throw lexer.expected("a separator");
                }
                term = new Term.Separated(term, primary(), mayBeEmpty, place);
            } else {
                return term;
            }
        }
    }

    private Count count() {
        int start = lexer.next().start();
        if (lexer.peek().kind() != Kind.NUMBER) {
            throw lexer.expected("a count, as in {3}, {1,} or {0,3}");
        }
        int min = lexer.number();
        int max = !lexer.take(",") ? min : lexer.sees("}") ? Count.UNBOUNDED : lexer.number();
        lexer.expect("}");
        return in.count(min, max, start);
    }

    private Term primary() {
        Place place = lexer.place();
        if (lexer.peek().kind() == Kind.TERM) {
            return lexer.next().term().orElseThrow();
        } else if (lexer.peek().kind() == Kind.WORD && !lexer.seesDefinition()) {
            return lexer.seesTemplate() ? use() : lexer.name();
        } else if (lexer.take(".")) {
            return new Term.Any(place);
        } else if (lexer.take("^")) {
            return new Term.LineStart(place);
        } else if (lexer.take("$")) {
            if (lexer.peek().kind() != Kind.WORD || lexer.seesDefinition()) {
                throw in.error(
                        place.offset(),
                        "$ stands before the name of remembered text; for the end of a line write ![^\\r\\n], and for a dollar sign '$'");
            }
            return new Term.Recall(lexer.name().text(), place);
        } else if (lexer.take("~")) {
            return new Term.Adjacent(in.nested(this::primary), place);
        } else if (lexer.take("@indent")) {
            return new Term.Layout(group(), true, place);
        } else if (lexer.take("@samecol")) {
            return new Term.Layout(
                    lexer.sees("(") ? group() : lexer.seesTemplate() ? use() : lexer.reference(), false, place);
        } else if (lexer.sees("@native")) {
            return hinted(javaCall());
        } else if (lexer.sees("(")) {
            return group();
        }
        throw lexer.expected("an expression");
    }

    private Term use() {
        Name template = lexer.name();
        lexer.expect("<");
        List<Term> arguments = new ArrayList<>();
        for (boolean more = !lexer.sees(">"); more; more = lexer.take(",")) {
            arguments.add(in.nested(this::choice));
        }
        lexer.expect(">");
        return new Term.Use(template.text(), List.copyOf(arguments), template.place());
    }

    private Term group() {
        Place place = lexer.place();
        lexer.expect("(");
        if (lexer.take(")")) {
            return new Term.Sequence(List.of(), place);
        }
        Term body = in.nested(this::choice);
        if (lexer.atEndOfDefinition()) {
            throw in.error(place.offset(), "this ( is never closed; add )");
        } else if (!lexer.take(")")) {
            throw unexpected();
        }
        return body;
    }

    /** Reads {@code @native} or {@code @refine} with its arguments. */
    Term.JavaCall javaCall() {
        Place place = in.place(lexer.next().start());
        lexer.expect("(");
        String className = lexer.literal().text();
        lexer.expect(",");
        String method = lexer.literal().text();
        List<Name> names = lexer.take(",") ? names() : List.of();
        lexer.expect(")");
        return new Term.JavaCall(className, method, names, place);
    }

    private Term hinted(Term.JavaCall call) {
        boolean nullable = false;
        Optional<List<Name>> leading = Optional.empty();
        List<Name> builds = List.of();
        if (lexer.take("@hint")) {
            lexer.expect("(");
            Set<String> open = new HashSet<>(Set.of("nullable", "leading", "builds"));
            for (boolean more = !lexer.sees(")"); more; more = lexer.take(",")) {
                if (!open.remove(lexer.peek().text())) {
                    throw lexer.expected("nullable, leading or builds, each at most once");
                }
                String part = lexer.next().text();
                lexer.expect(":");
                switch (part) {
                    case "nullable" -> nullable = truth();
                    case "leading" -> leading = Optional.of(namesInParentheses());
                    default -> builds = namesInParentheses();
                }
            }
            lexer.expect(")");
        }
        return new Term.Native(call, nullable, leading, builds, call.place());
    }

    private boolean truth() {
        if (!lexer.sees("true") && !lexer.sees("false")) {
            throw lexer.expected("true or false");
        }
        return lexer.next().text().equals("true");
    }

    private List<Name> namesInParentheses() {
        lexer.expect("(");
        List<Name> names = lexer.sees(")") ? List.of() : names();
        lexer.expect(")");
        return names;
    }

    /** Reads one or more names with commas between them. */
    List<Name> names() {
        List<Name> names = new ArrayList<>();
        do {
            names.add(lexer.reference());
        } while (lexer.take(","));
        return List.copyOf(names);
    }

    /** The error for a lexeme that cannot go on with an expression, with the habit that may have put it there. */
    Unreadable unexpected() {
        String fix = switch (lexer.peek().text()) {
            case "#", "@left", "@right", "@nonassoc", "@prec" ->
                "one label and one level may end a top-level alternative, and a comment starts with ;";
            case "@push", "@pop", "@switch" -> "a move stands in a mode, as in @mode main { OPEN @push(inner) }";
            case "@hint" -> "it stands directly after @native(...)";
            case "@refine", "@longest" -> "it stands at the end of a token's definition";
            case "::=", "<-", "->", ":=" -> "a definition is a name, := and an expression";
            case ":", "=" -> "a capture after an operator needs parentheses, as in !(name:e)";
            case "," -> "the items of a sequence stand side by side, and a literal comma is ','";
            case "<" -> "no blank stands between a template and its <, and a literal is '<'";
            case ")" -> "it closes no group";
            case "\\" -> "an escape stands in a literal, a class or a regex";
            default ->
                lexer.peek().kind() == Kind.TERM || lexer.peek().kind() == Kind.WORD
                        ? "a label or a level ends its alternative, so put | before the next one"
                        : "to match it, put it in quotes";
        };
        return in.error(lexer.peek().start(), "unexpected " + AetherLexer.show(lexer.peek()) + "; " + fix);
    }
}
