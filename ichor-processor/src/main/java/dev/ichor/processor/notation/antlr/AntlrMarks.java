package dev.ichor.processor.notation.antlr;

import dev.ichor.annotations.Notation;
import dev.ichor.processor.notation.syntax.Mark;
import dev.ichor.processor.notation.syntax.Mark.Role;
import dev.ichor.processor.notation.syntax.Mark.Sort;
import dev.ichor.processor.notation.syntax.MarkedText;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.runtime.Source;
import java.util.List;
import java.util.Set;

/** Marks a {@code .g4} file. It goes by the lexemes alone, so it also finds the names in a rule that is half typed. */
public final class AntlrMarks {
    private static final Set<String> MODIFIERS = Set.of("lexer", "parser", "fragment");
    private static final Set<String> STATEMENTS = Set.of("grammar", "import", "mode", "catch", "finally");
    private static final Set<String> LISTS = Set.of("options", "tokens", "channels");

    /** The part of a rule that is being read. */
    private enum Part {
        NONE,
        HEAD,
        BODY,
        COMMANDS
    }

    private final MarkedText.Builder marks;
    private final List<Lexeme> lexemes;
    private int at;
    private Part part = Part.NONE;

    /** The keyword of the statement or list that is being read, if any. */
    private String statement = "";

    private AntlrMarks(Source source) {
        this.marks = new MarkedText.Builder(source, Notation.ANTLR);
        this.lexemes = Scanner.scan(source);
    }

    public static MarkedText of(Source source) {
        AntlrMarks reader = new AntlrMarks(source);
        for (; reader.at < reader.lexemes.size(); reader.at++) {
            reader.step();
        }
        return reader.marks.build();
    }

    private Lexeme peek(int ahead) {
        return lexemes.get(at + ahead >= 0 && at + ahead < lexemes.size() ? at + ahead : lexemes.size() - 1);
    }

    private void step() {
        Lexeme lexeme = peek(0);
        marks.gap(at == 0 ? 0 : peek(-1).end(), lexeme.place().offset());
        switch (lexeme.sort()) {
            case WORD -> word(lexeme);
            case LITERAL -> plain(Sort.LITERAL);
            case SET -> plain(Sort.CHARACTERS);
            case NUMBER -> plain(Sort.NUMBER);
            case SIGN -> sign(lexeme);
            case ACTION -> statement = "";
            case ARGUMENTS, BROKEN, END -> {}
        }
        if (part != Part.NONE && lexeme.sort() != Lexeme.Sort.END) {
            marks.extendEntry(lexeme.end());
        }
        part = lexeme.is(";") && !statement.equals("options") ? Part.NONE : part;
    }

    private void sign(Lexeme sign) {
        if (sign.is("}") || (sign.is(";") && !statement.equals("options"))) {
            statement = "";
        } else if (sign.is("@")) {
            statement = "@";
        } else if (sign.is(":") && part == Part.HEAD) {
            part = Part.BODY;
        } else if (sign.is("->") && part == Part.BODY) {
            part = Part.COMMANDS;
        }
        if (!"(){}<>,;#@".contains(sign.text())) {
            plain(Sort.OPERATOR);
        }
    }

    private void word(Lexeme word) {
        boolean startsRule = peek(1).is(":") && part != Part.HEAD;
        if (!statement.isEmpty()) {
            inStatement(word);
        } else if (LISTS.contains(word.text()) && peek(1).is("{")) {
            statement = word.text();
            plain(Sort.KEYWORD);
        } else if (part != Part.NONE && !startsRule) {
            inRule(word);
        } else if (!startsRule && (MODIFIERS.contains(word.text()) || STATEMENTS.contains(word.text()))) {
            statement = STATEMENTS.contains(word.text()) ? word.text() : "";
            plain(Sort.KEYWORD);
        } else {
            Lexeme first = peek(peek(-1).is("fragment") ? -1 : 0);
            marks.entry(name(sortOf(word), Role.DEFINES), first.place().offset(), word.end(), first.comments());
            part = Part.HEAD;
        }
    }

    private void inStatement(Lexeme word) {
        if (statement.equals("tokens")) {
            marks.add(name(Sort.TOKEN, Role.DECLARES));
        } else if (statement.equals("mode")) {
            marks.add(name(Sort.MODE, Role.DEFINES));
        } else if ((statement.equals("import") && !peek(1).is("=")) || peek(-2).is("tokenVocab")) {
            file(word.text());
        } else if (peek(-2).is("parser") && lexemes.stream().noneMatch(each -> each.is("tokenVocab"))) {
            file(word.text().replaceFirst("Parser$", "") + "Lexer");
        }
    }

    private void inRule(Lexeme word) {
        if (peek(-1).is("#")) {
            plain(Sort.LABEL);
        } else if (peek(1).is("=") || peek(1).is("+=")) {
            plain(Sort.CAPTURE);
        } else if (part == Part.COMMANDS && (peek(-2).is("mode") || peek(-2).is("pushMode"))) {
            marks.add(name(Sort.MODE, Role.USES));
        } else if (part == Part.BODY ? word.is("EOF") || peek(-2).is("assoc") : !peek(-2).is("type")) {
            plain(Sort.KEYWORD);
        } else {
            marks.add(name(sortOf(word), Role.USES));
        }
    }

    private static Sort sortOf(Lexeme word) {
        return Mark.sortOf(new Term.Name(word.text(), word.place()));
    }

    private void file(String grammar) {
        marks.add(
                new Mark(Sort.FILE, Role.USES, grammar + ".g4", peek(0).place().offset(), peek(0).end()));
    }

    private Mark name(Sort sort, Role role) {
        return new Mark(sort, role, peek(0).text(), peek(0).place().offset(), peek(0).end());
    }

    private void plain(Sort sort) {
        marks.add(sort, peek(0).place().offset(), peek(0).end());
    }
}
