package dev.ichor.processor.notation.antlr;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Fault;
import dev.ichor.processor.diag.GrammarLimit;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.notation.antlr.Lexeme.Sort;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.processor.notation.text.Unreadable;
import dev.ichor.runtime.Source;
import java.util.List;

/** A position among the lexemes of a file, with the steps that its readers share. */
final class Lexemes {
    private final List<Lexeme> all;
    int at;

    Lexemes(Source source) {
        this.all = Scanner.scan(source);
    }

    Lexeme peek() {
        return peek(0);
    }

    Lexeme peek(int ahead) {
        return all.get(Math.min(at + ahead, all.size() - 1));
    }

    Place place() {
        return peek().place();
    }

    boolean sees(Sort sort) {
        return peek().sort() == sort;
    }

    boolean sees(String spelling) {
        return peek().is(spelling);
    }

    Lexeme next() {
        Lexeme lexeme = peek();
        at = Math.min(at + 1, all.size() - 1);
        return lexeme;
    }

    boolean take(String spelling) {
        boolean seen = sees(spelling);
        if (seen) {
            at++;
        }
        return seen;
    }

    void expect(String spelling) {
        if (!take(spelling)) {
            throw expected('"' + spelling + '"');
        }
    }

    Lexeme expect(Sort sort, String what) {
        if (!sees(sort)) {
            throw expected(what);
        }
        return next();
    }

    Term.Name name(String what) {
        Lexeme word = expect(Sort.WORD, what);
        if (word.text().length() > GrammarLimit.NAME.most()) {
            throw new Unreadable(GrammarLimit.NAME.exceededAt(word.place()));
        }
        return new Term.Name(word.text(), word.place());
    }

    /** Whether a rule or a mode starts here, as far as a few lexemes tell. */
    boolean seesDefinition() {
        if (!sees(Sort.WORD)) {
            return false;
        }
        int name = sees("fragment") && peek(1).sort() == Sort.WORD ? 1 : 0;
        return peek(name + 1).is(":") || (sees("mode") && peek(1).sort() == Sort.WORD && peek(2).is(";"));
    }

    /** What was read since a position, on one line and without comments or code. */
    String spellingSince(int from) {
        StringBuilder spelling = new StringBuilder();
        for (int i = from; i < at; i++) {
            Lexeme lexeme = all.get(i);
            if (i > from && all.get(i - 1).end() < lexeme.place().offset()) {
                spelling.append(' ');
            }
            spelling.append(
                    lexeme.sort() == Sort.ACTION ? "{...}" : lexeme.sort() == Sort.ARGUMENTS ? "[...]" : lexeme.text());
        }
        return spelling.toString();
    }

    /** The place just after the last lexeme that was read. */
    Place afterLast() {
        return at == 0 ? place() : new Place(place().source(), all.get(at - 1).end());
    }

    Unreadable expected(String what) {
        Lexeme found = peek();
        String shown = switch (found.sort()) {
            case WORD, NUMBER, SIGN -> '"' + found.text() + '"';
            case LITERAL -> "a literal";
            case SET -> "a set";
            case ARGUMENTS -> "arguments";
            case ACTION -> "an action";
            case END, BROKEN -> "the end of the file";
        };
        return error(found.place(), sees(Sort.BROKEN) ? found.text() : "expected " + what + ", but found " + shown);
    }

    static Unreadable error(Place place, String message) {
        return error(Code.SYNTAX, place, message);
    }

    static Unreadable error(Code code, Place place, String message) {
        return new Unreadable(new Fault(code, place, message, List.of()));
    }
}
