package dev.ichor.processor.notation.antlr;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.GrammarLimit;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.notation.antlr.Lexeme.Sort;
import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.processor.notation.syntax.Term.Name;
import dev.ichor.processor.notation.text.Unreadable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads the alternatives of one rule, of the parser or of the lexer. */
final class ElementReader {
    private final Lexemes in;
    private final Name rule;
    private final boolean inLexer;
    private final boolean ignoresCase;
    private final Characters characters;
    private final EmbeddedCode code;
    private int depth;

    ElementReader(Lexemes in, Name rule, boolean ignoresCase, FileReader.Shared shared) {
        this.in = in;
        this.rule = rule;
        this.inLexer = rule.isToken();
        this.ignoresCase = ignoresCase;
        this.characters = shared.characters();
        this.code = shared.code();
    }

    List<Syntax.Branch> branches() {
        List<Operators.Written> alternatives = new ArrayList<>();
        do {
            boolean right = Optional.ofNullable(Options.ofElement(in).get("assoc"))
                    .filter(value -> value.text().equals("right"))
                    .isPresent();
            int start = in.at;
            Place place = in.place();
            List<Term> items = elements();
            String spelling = in.at == start ? "()" : in.spellingSince(start);
            Optional<Name> label = !inLexer && in.take("#") ? Optional.of(in.name("a label")) : Optional.empty();
            alternatives.add(new Operators.Written(items, right, label, spelling, place));
        } while (in.take("|"));
        return Operators.rank(rule, alternatives);
    }

    private List<Term> elements() {
        List<Term> items = new ArrayList<>();
        while (seesElement()) {
            if (in.sees(Sort.ACTION)) {
                code().ifPresent(items::add);
            } else {
                items.add(repeated(labelled()));
            }
        }
        return items;
    }

    private boolean seesElement() {
        return switch (in.peek().sort()) {
            case WORD -> !in.seesDefinition();
            case LITERAL, SET, ACTION -> true;
            case SIGN -> in.sees("(") || in.sees("~") || in.sees(".");
            case NUMBER, ARGUMENTS, BROKEN, END -> false;
        };
    }

    private Optional<Term> code() {
        Lexeme action = in.next();
        boolean predicate = in.take("?");
        Options.ofElement(in);
        if (predicate) {
            return code.predicate(action, inLexer);
        }
        code.action(rule, action);
        return Optional.empty();
    }

    private Term labelled() {
        if (!in.sees(Sort.WORD) || !(in.peek(1).is("=") || in.peek(1).is("+="))) {
            return atom();
        }
        Name label = in.name("a label");
        in.next();
        Term body = atom();
        // A token has no captures, and its labels only ever served actions.
        return inLexer ? body : new Term.Capture(label.text(), false, body, label.place());
    }

    private Term repeated(Term body) {
        Count count = in.take("?") ? Count.OPTIONAL : in.take("*") ? Count.ANY : in.take("+") ? Count.SOME : null;
        if (count == null) {
            return body;
        }
        return in.take("?")
                ? new Term.NonGreedy(body, count, body.place())
                : new Term.Repeat(body, count, body.place());
    }

    private Term atom() {
        if (in.sees("(")) {
            return block();
        }
        Place place = in.place();
        Term atom;
        if (in.take("~")) {
            atom = complement(place);
        } else if (in.take(".")) {
            atom = new Term.Any(place);
        } else if (in.sees(Sort.WORD)) {
            atom = reference();
        } else if (in.sees(Sort.LITERAL) && !in.peek(1).is("..")) {
            atom = literal();
        } else {
            int start = in.at;
            atom = new Term.Chars(codePoints(), in.spellingSince(start), place);
        }
        Options.ofElement(in);
        return atom;
    }

    private Term block() {
        Place place = in.next().place();
        if (++depth > GrammarLimit.NESTING.most()) {
            throw new Unreadable(GrammarLimit.NESTING.exceededAt(place));
        }
        boolean hasPrequel = in.sees("@") || (in.sees("options") && in.peek(1).is("{"));
        if (in.sees("options") && hasPrequel) {
            Options.read(in);
        }
        while (in.sees("@")) {
            code.passOverIn(rule, in.place());
            FileReader.namedAction(in);
        }
        if (!in.take(":") && hasPrequel) {
            throw in.expected("\":\"");
        }
        List<Term> options = new ArrayList<>();
        do {
            Options.ofElement(in);
            Place start = in.place();
            options.add(Term.sequence(elements(), start));
        } while (in.take("|"));
        if (in.sees("#") || in.sees("->")) {
            throw Lexemes.error(
                    Code.MISPLACED,
                    in.place(),
                    (in.sees("#") ? "a label" : "a command")
                            + " cannot stand inside parentheses; move it to the end of the rule's alternative");
        } else if (in.sees(";") || in.seesDefinition()) {
            throw Lexemes.error(place, "this parenthesis is never closed; add a )");
        }
        in.expect(")");
        depth--;
        // A call in parentheses is no operand of a left-recursive rule, and neither is one before "()".
        // So these must not vanish.
        return options.size() == 1 && (Operators.endsWith(options.get(0), rule) || isEmpty(options.get(0)))
                ? new Term.Choice(options, place)
                : Term.choice(options, place);
    }

    private static boolean isEmpty(Term term) {
        return term instanceof Term.Sequence && term.parts().isEmpty();
    }

    private Term reference() {
        Name name = in.name("a name");
        if (in.sees(Sort.ARGUMENTS)) {
            code.passOverIn(rule, in.next().place());
        }
        if (inLexer && !name.isToken()) {
            throw Lexemes.error(
                    Code.MISPLACED,
                    name.place(),
                    "a lexer rule refers to lexer rules only; start \"" + name.text()
                            + "\" with a capital, or this rule with a small letter");
        }
        return name.text().equals("EOF") ? new Term.End(name.place()) : name;
    }

    private Term.Literal literal() {
        Lexeme literal = in.next();
        return new Term.Literal(
                Characters.text(literal),
                ignoresCase ? Term.Case.IGNORE : Term.Case.KEEP,
                literal.text(),
                literal.place());
    }

    private Term complement(Place place) {
        int start = in.at - 1;
        List<Term> tokens = new ArrayList<>();
        List<CodePointSet.Range> ranges = new ArrayList<>();
        boolean several = in.take("(");
        do {
            if (inLexer) {
                ranges.addAll(codePoints().ranges());
            } else {
                tokens.add(token());
            }
            Options.ofElement(in);
        } while (several && in.take("|"));
        if (several) {
            in.expect(")");
        }
        String spelling = in.spellingSince(start);
        return inLexer
                ? new Term.Chars(new CodePointSet(ranges).complement(), spelling, place)
                : new Term.AnyBut(List.copyOf(tokens), place);
    }

    private Term token() {
        if (in.sees(Sort.LITERAL) && !in.peek(1).is("..")) {
            return literal();
        } else if (in.sees(Sort.LITERAL) || in.sees(Sort.SET)) {
            throw charactersInParser();
        } else if (!in.sees(Sort.WORD)) {
            throw in.expected("a token or a literal");
        }
        Term token = reference();
        if (token instanceof Name name && !name.isToken()) {
            throw Lexemes.error(
                    Code.MISPLACED,
                    name.place(),
                    "~ takes tokens, and no rule; list the tokens of \"" + name.text() + "\" here");
        }
        return token;
    }

    /** Reads a set, a range or a literal of one character. */
    private CodePointSet codePoints() {
        if (in.sees(Sort.WORD) && inLexer) {
            throw Lexemes.error(
                    Code.MISPLACED,
                    in.place(),
                    "in a lexer rule ~ takes characters, and no rule; write the characters of "
                            + in.peek().text() + " here");
        } else if (!in.sees(Sort.SET) && !in.sees(Sort.LITERAL)) {
            throw in.expected(inLexer ? "a literal or a set" : "a token or a rule");
        } else if (!inLexer) {
            throw charactersInParser();
        }
        Lexeme first = in.next();
        if (first.sort() == Sort.SET) {
            return characters.set(first, ignoresCase);
        }
        return Characters.range(first, in.take("..") ? in.expect(Sort.LITERAL, "a literal") : first, ignoresCase);
    }

    private Unreadable charactersInParser() {
        return Lexemes.error(
                Code.MISPLACED,
                in.place(),
                "a parser rule matches tokens, not characters; move this to a lexer rule, whose name starts with a capital");
    }
}
