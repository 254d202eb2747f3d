package dev.ichor.processor.notation.antlr;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.notation.antlr.GrammarFile.Command;
import dev.ichor.processor.notation.antlr.GrammarFile.Rule;
import dev.ichor.processor.notation.antlr.Lexeme.Sort;
import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.processor.notation.syntax.Term.Name;
import dev.ichor.processor.notation.text.Unreadable;
import dev.ichor.runtime.Source;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads the outline of a file: its head, its settings, and all of a rule but the alternatives. */
final class FileReader {
    /** What the readers of one grammar's files have in common. */
    record Shared(Characters characters, EmbeddedCode code, Set<String> unread, Faults faults) {
        static Shared of(PredicateMethods methods, Faults faults) {
            return new Shared(new Characters(), new EmbeddedCode(methods, faults), new HashSet<>(), faults);
        }
    }

    private final Lexemes in;
    private final Shared shared;
    private final Optional<Boolean> importersCase;
    private final List<Name> imports = new ArrayList<>();
    private final List<Name> tokens = new ArrayList<>();
    private final List<Name> channels = new ArrayList<>();
    private final List<Name> modes = new ArrayList<>();
    private final List<Rule> rules = new ArrayList<>();
    private GrammarFile.Sort sort = GrammarFile.Sort.COMBINED;
    private Optional<Name> vocabulary = Optional.empty();
    private boolean ignoresCase;
    private String mode = GrammarFile.DEFAULT_MODE;

    private FileReader(Source source, Optional<Boolean> importersCase, Shared shared) {
        this.in = new Lexemes(source);
        this.shared = shared;
        this.importersCase = importersCase;
        this.ignoresCase = importersCase.orElse(false);
    }

    /**
     * Returns nothing if the text does not start as a grammar.
     *
     * @param importersCase for an imported file, whether its importer ignores case. Its own options do not count
     */
    static Optional<GrammarFile> read(Source source, Optional<Boolean> importersCase, Shared shared) {
        try {
            return Optional.of(new FileReader(source, importersCase, shared).file());
        } catch (Unreadable e) {
            shared.faults().add(e.fault());
            return Optional.empty();
        }
    }

    private GrammarFile file() {
        if (in.take("lexer")) {
            sort = GrammarFile.Sort.LEXER;
        } else if (in.take("parser")) {
            sort = GrammarFile.Sort.PARSER;
        }
        if (!in.take("grammar")) {
            throw in.expected("the line that starts a .g4 file, \"grammar Name;\"");
        }
        Name name = in.name("the name of the grammar");
        semicolon();
        while (!in.sees(Sort.END)) {
            int start = in.at;
            try {
                statement();
            } catch (Unreadable e) {
                shared.faults().add(e.fault());
                skipStatement(start);
            }
        }
        return new GrammarFile(sort, name, ignoresCase, vocabulary, imports, tokens, channels, modes, rules);
    }

    /** Goes on at the next definition. Any name before it may have been defined by what could not be read. */
    private void skipStatement(int start) {
        int failed = Math.max(in.at, start + 1);
        in.at = start;
        shared.unread().add(in.peek(in.sees("fragment") ? 1 : 0).text());
        boolean isList = in.peek(1).is("{");
        while (!in.sees(Sort.END)
                && (in.at < failed || !in.seesDefinition() || in.peek(-1).is("fragment"))) {
            Lexeme passed = in.next();
            if (isList
                    || (passed.sort() == Sort.WORD
                            && in.at > failed
                            && in.peek(-2).is(";"))) {
                shared.unread().add(passed.text());
            }
        }
    }

    private void statement() {
        if (in.sees("options") && in.peek(1).is("{")) {
            settings(Options.read(in));
        } else if (in.sees("tokens") && in.peek(1).is("{")) {
            names(tokens);
        } else if (in.sees("channels") && in.peek(1).is("{")) {
            names(channels);
        } else if (in.sees("@")) {
            Place place = in.place();
            shared.code().passOver(place, "@" + namedAction(in));
        } else if (in.sees("import") && in.peek(1).sort() == Sort.WORD) {
            do {
                in.next();
                Name first = in.name("the name of a grammar");
                imports.add(in.take("=") ? in.name("the name of a grammar") : first);
            } while (in.sees(","));
            semicolon();
        } else if (in.sees("mode") && in.peek(1).sort() == Sort.WORD) {
            in.next();
            Name name = in.name("the name of a mode");
            mode = name.text();
            modes.add(name);
            semicolon();
        } else {
            rule();
        }
    }

    private void settings(Map<String, Name> options) {
        if (importersCase.isEmpty()) {
            vocabulary = Optional.ofNullable(options.get("tokenVocab")).or(() -> vocabulary);
            ignoresCase = Options.ignoresCase(options).orElse(ignoresCase);
            Optional.ofNullable(options.get("superClass"))
                    .ifPresent(parent -> shared.code().passOver(parent.place(), "the superClass " + parent.text()));
        }
    }

    private void names(List<Name> names) {
        in.at += 2;
        while (!in.take("}")) {
            names.add(in.name("a name or \"}\""));
            if (in.sees("=")) {
                throw Lexemes.error(
                        in.place(), "this list has only names; give the token a rule, as in NAME : 'text' ;");
            } else if (!in.sees("}") && !in.take(",")) {
                throw in.expected("\",\" or \"}\"");
            }
        }
    }

    /** Reads {@code @name {...}}, and returns the name. */
    static String namedAction(Lexemes in) {
        in.expect("@");
        String name = in.name("the name of an action").text();
        if (in.take("::")) {
            name += "::" + in.name("the name of an action").text();
        }
        in.expect(Sort.ACTION, "code in braces");
        return name;
    }

    private void rule() {
        List<String> comments = in.peek().comments();
        boolean fragment = in.peek(1).sort() == Sort.WORD && in.take("fragment");
        Name name = in.name("a rule");
        checkSort(name, fragment);
        int afterName = in.at;
        boolean ownCase = prequel(name).orElse(ignoresCase);
        boolean plain = !fragment && in.at == afterName;
        in.expect(":");
        int start = in.at;
        List<Syntax.Branch> branches = new ElementReader(in, name, ownCase, shared).branches();
        boolean oneLiteral = plain && isOneLiteral(in.at - start);
        List<Command> commands = in.sees("->") ? commands(name, branches.size()) : List.of();
        semicolon();
        while ((in.sees("catch") && in.peek(1).sort() == Sort.ARGUMENTS)
                || (in.sees("finally") && in.peek(1).sort() == Sort.ACTION)) {
            shared.code().passOverIn(name, in.place());
            in.at += in.sees("catch") ? 2 : 1;
            in.expect(Sort.ACTION, "code in braces");
        }
        // ANTLR knows a rule that defines a literal by a few patterns, and so misses one with many commands.
        long arguments =
                commands.stream().filter(each -> each.argument().isPresent()).count();
        Optional<String> literal = oneLiteral && commands.size() <= 2 && arguments <= 1 && name.isToken()
                ? Optional.of(in.peek(start - in.at).text())
                : Optional.empty();
        rules.add(new Rule(
                new Syntax.Definition(name, branches, Optional.empty(), comments), fragment, mode, commands, literal));
    }

    /** Whether the last lexemes are a literal, and at most one action or predicate. */
    private boolean isOneLiteral(int count) {
        return count > 0
                && in.peek(-count).sort() == Sort.LITERAL
                && (count == 1
                        || (in.peek(1 - count).sort() == Sort.ACTION
                                && !in.sees("->")
                                && (count == 2 || (count == 3 && in.peek(-1).is("?")))));
    }

    private void checkSort(Name name, boolean fragment) {
        String problem = null;
        if (name.text().equals("EOF")) {
            problem = "EOF is the end of the input, and cannot be defined; rename this rule";
        } else if (name.isToken() && sort == GrammarFile.Sort.PARSER) {
            problem =
                    "a parser grammar has no lexer rules; move it to the lexer grammar, or start its name with a small letter";
        } else if (!name.isToken() && (fragment || sort == GrammarFile.Sort.LEXER)) {
            problem = (fragment ? "only a lexer rule can be a fragment" : "a lexer grammar has no parser rules")
                    + "; start its name with a capital";
        }
        if (problem != null) {
            throw Lexemes.error(Code.MISPLACED, name.place(), problem);
        }
    }

    /** Reads what stands between a rule's name and its colon, and returns what that says about case. */
    private Optional<Boolean> prequel(Name rule) {
        Optional<Boolean> ownCase = Optional.empty();
        while (true) {
            Place place = in.place();
            if (in.sees("options") && in.peek(1).is("{")) {
                ownCase = Options.ignoresCase(Options.read(in));
                continue;
            } else if (in.sees(Sort.ARGUMENTS)) {
                in.next();
            } else if (in.take("returns") || in.take("locals")) {
                in.expect(Sort.ARGUMENTS, "declarations in brackets");
            } else if (in.take("throws")) {
                do {
                    Options.qualifiedName(in);
                } while (in.take(","));
            } else if (in.sees("@")) {
                namedAction(in);
            } else {
                return ownCase;
            }
            shared.code().passOverIn(rule, place);
        }
    }

    private List<Command> commands(Name rule, int alternatives) {
        Place arrow = in.next().place();
        if (!rule.isToken()) {
            throw Lexemes.error(
                    Code.MISPLACED,
                    arrow,
                    "only a lexer rule has commands; remove them, or start the rule's name with a capital");
        }
        List<Command> commands = new ArrayList<>();
        do {
            Name written = in.name("a command, such as skip");
            // ANTLR finds a command's code by its name with a capital, so it takes that spelling too.
            String text = written.text();
            Name verb = new Name(Character.toLowerCase(text.charAt(0)) + text.substring(1), written.place());
            Optional<Name> argument = Optional.empty();
            if (in.take("(")) {
                Lexeme value = in.sees(Sort.NUMBER) ? in.next() : in.expect(Sort.WORD, "a name or a number");
                argument = Optional.of(new Term.Name(value.text(), value.place()));
                in.expect(")");
            }
            commands.add(new Command(verb, argument));
        } while (in.take(","));
        if (alternatives > 1 || in.sees("|")) {
            throw Lexemes.error(
                    Code.MISPLACED,
                    arrow,
                    "commands stand at the end of a rule with one alternative; write (a | b) -> command, or split the rule");
        }
        return commands;
    }

    private Unreadable notAnEnd() {
        if (in.sees("*") || in.sees("+") || in.sees("?")) {
            return Lexemes.error(in.place(), "there is nothing to repeat here; remove this, or put it in a literal");
        }
        return in.sees(")")
                ? Lexemes.error(in.place(), "this parenthesis was never opened; remove it, or add a (")
                : in.expected("\";\"");
    }

    /** A missing one is reported where it belongs, and spoils nothing. */
    private void semicolon() {
        if (in.take(";")) {
            return;
        } else if (!in.seesDefinition() && !in.sees(Sort.END)) {
            throw notAnEnd();
        }
        shared.faults().add(Code.SYNTAX, in.afterLast(), "a \";\" is missing here; add it");
    }
}
