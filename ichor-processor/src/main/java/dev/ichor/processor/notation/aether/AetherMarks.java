package dev.ichor.processor.notation.aether;

import dev.ichor.annotations.Notation;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.notation.aether.AetherLexer.Kind;
import dev.ichor.processor.notation.aether.AetherLexer.Lexeme;
import dev.ichor.processor.notation.syntax.Mark;
import dev.ichor.processor.notation.syntax.Mark.Role;
import dev.ichor.processor.notation.syntax.Mark.Sort;
import dev.ichor.processor.notation.syntax.MarkedText;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.processor.notation.text.Cursor;
import dev.ichor.processor.notation.text.NamedClasses;
import dev.ichor.processor.notation.text.Unreadable;
import dev.ichor.runtime.Source;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Marks a text in Aether. It goes by the lexemes alone, so it also finds the names in a definition that is half typed. */
public final class AetherMarks {
    private static final List<String> PRAGMAS = AetherLexer.PRAGMAS;

    /** All that start with an at sign. */
    public static final List<String> WORDS = Stream.concat(PRAGMAS.stream(), AetherLexer.INSIDE_DEFINITIONS.stream())
            .sorted()
            .toList();

    private static final Lexeme NONE = new Lexeme(Kind.END, "", 0, 0, Optional.empty(), List.of());

    private final Source source;
    private final MarkedText.Builder marks;
    private final List<Lexeme> lexemes = new ArrayList<>();
    private final Set<String> parameters = new HashSet<>();
    private int at;

    /** The last word with an at sign since the last definition began. */
    private String pragma = "";

    private boolean inEntry;

    private AetherMarks(Source source) {
        this.source = source;
        this.marks = new MarkedText.Builder(source, Notation.AETHER);
    }

    /** Whether a word may name something. Those that may not are marked too. */
    public static boolean isName(String word) {
        return AetherLexer.isName(word);
    }

    public static MarkedText of(Source source) {
        AetherMarks reader = new AetherMarks(source);
        reader.scan();
        while (reader.at < reader.lexemes.size()) {
            reader.step();
        }
        return reader.marks.build();
    }

    private void scan() {
        Cursor in = new Cursor(source);
        AetherLexer lexer = new AetherLexer(in, new NamedClasses());
        while (!in.atEnd()) {
            int from = in.at;
            try {
                Lexeme lexeme = lexer.next();
                marks.gap(from, lexeme.start());
                if (lexeme.kind() != Kind.END) {
                    lexemes.add(lexeme);
                }
            } catch (Unreadable e) {
                lexer.restartAt(
                        Math.min(in.end, Math.max(from + 1, e.fault().place().offset())));
                in.restOfLine();
            }
        }
    }

    private Lexeme peek(int ahead) {
        return at + ahead >= 0 && at + ahead < lexemes.size() ? lexemes.get(at + ahead) : NONE;
    }

    private boolean sees(int ahead, String text) {
        return peek(ahead).text().equals(text);
    }

    private void step() {
        Lexeme lexeme = peek(0);
        int head = headLength();
        if (head > 0) {
            head(head);
        } else if (PRAGMAS.contains(lexeme.text())) {
            inEntry = false;
            parameters.clear();
            plain(lexeme);
        } else if (pragma.equals("@tokens") && !sees(0, ",")) {
            standardName();
        } else if (lexeme.kind() == Kind.WORD) {
            word(lexeme);
        } else {
            plain(lexeme);
        }
        if (inEntry) {
            marks.extendEntry(peek(0).end());
        }
        at++;
    }

    /** The number of lexemes before the operator of a definition that starts here, or 0. */
    private int headLength() {
        int length = 1;
        if (sees(1, "<")) {
            do {
                length += 2;
            } while (peek(length - 1).kind() == Kind.WORD && sees(length, ","));
            length++;
        }
        return peek(0).kind() == Kind.WORD && (sees(length, ":=") || sees(length, "|=")) ? length : 0;
    }

    private void head(int length) {
        boolean overrides = sees(-1, "@override");
        Lexeme first = peek(overrides ? -1 : 0);
        Role role = overrides || sees(length, "|=") ? Role.CHANGES : Role.DEFINES;
        marks.entry(name(peek(0), sortOf(peek(0)), role), first.start(), peek(0).end(), first.comments());
        parameters.clear();
        for (int i = 2; i < length; i += 2) {
            parameters.add(peek(i).text());
            marks.add(name(peek(i), Sort.PARAMETER, Role.DEFINES));
        }
        pragma = "";
        inEntry = true;
        at += length - 1;
    }

    private void word(Lexeme word) {
        Sort sort = sortOf(word);
        if (sees(-1, "#")) {
            marks.add(Sort.LABEL, peek(-1).start(), word.end());
        } else if (sees(-1, "$") || sees(1, ":") || sees(1, "=")) {
            marks.add(Sort.CAPTURE, word.start(), word.end());
        } else if (pragma.equals("@engine") || (pragma.equals("@hint") && sees(-2, "nullable"))) {
            marks.add(Sort.KEYWORD, word.start(), word.end());
        } else if (parameters.contains(word.text())) {
            marks.add(name(word, Sort.PARAMETER, Role.USES));
        } else if (sort == Sort.RULE && (pragma.equals("@mode") || pragma.equals("@start_mode"))) {
            marks.add(name(word, Sort.MODE, sees(-1, "@mode") ? Role.DEFINES : Role.USES));
        } else {
            boolean declares = sees(-1, "->") || pragma.equals("@blocks") || pragma.equals("@refine");
            marks.add(name(word, sort, declares ? Role.DECLARES : Role.USES));
        }
    }

    private void plain(Lexeme lexeme) {
        String text = lexeme.text();
        if (text.equals("@skip") && pragma.equals("@mode") && !sees(-1, "}")) {
            // This marks an entry of the mode, and starts no pragma.
            marks.add(Sort.KEYWORD, lexeme.start(), lexeme.end());
        } else if (text.startsWith("@")) {
            pragma = inEntry || PRAGMAS.contains(text) ? text : pragma;
            marks.add(Sort.KEYWORD, lexeme.start(), lexeme.end());
        } else if (lexeme.term().orElse(null) instanceof Term.Literal literal) {
            boolean isPath = sees(-1, "@import");
            marks.add(new Mark(
                    isPath ? Sort.FILE : Sort.LITERAL,
                    Role.USES,
                    isPath ? literal.text() : "",
                    lexeme.start(),
                    lexeme.end()));
        } else if (lexeme.kind() != Kind.SYMBOL) {
            marks.add(lexeme.kind() == Kind.NUMBER ? Sort.NUMBER : Sort.CHARACTERS, lexeme.start(), lexeme.end());
        } else if (!"(){}<>,#".contains(text)) {
            marks.add(Sort.OPERATOR, lexeme.start(), lexeme.end());
        }
    }

    /** Such a name may have several words, and stand in quotes or angle brackets. */
    private void standardName() {
        int start = peek(0).start();
        do {
            at++;
        } while (peek(0).kind() != Kind.END && !sees(0, ",") && !peek(0).text().startsWith("@") && headLength() == 0);
        at--;
        String written = source.text().substring(start, peek(0).end());
        String name = PragmaReader.withoutBrackets(written);
        start += written.indexOf(name);
        if (!name.isEmpty()) {
            marks.add(new Mark(Sort.STANDARD_RULE, Role.USES, name, start, start + name.length()));
        }
    }

    private Sort sortOf(Lexeme word) {
        return Mark.sortOf(new Term.Name(word.text(), new Place(source, word.start())));
    }

    private static Mark name(Lexeme word, Sort sort, Role role) {
        return new Mark(sort, role, word.text(), word.start(), word.end());
    }
}
