package dev.ichor.processor.notation.antlr;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.Spellings;
import dev.ichor.processor.grammar.LexerRule.Verb;
import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.notation.syntax.Term.Name;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Reads the commands of lexer rules, and numbers the modes and channels that they name. */
final class Commands {
    private static final Map<String, Verb> VERBS = new TreeMap<>(Map.of(
            "skip", Verb.SKIP,
            "more", Verb.MORE,
            "type", Verb.TYPE,
            "channel", Verb.CHANNEL,
            "pushMode", Verb.PUSH_MODE,
            "popMode", Verb.POP_MODE,
            "mode", Verb.MODE));

    private final Map<String, Integer> modes = new LinkedHashMap<>(Map.of(GrammarFile.DEFAULT_MODE, 0));
    private final Map<String, Integer> channels = new LinkedHashMap<>();
    private final Spellings spellings = new Spellings();
    private final Set<String> unread;
    private final Faults faults;

    Commands(GrammarFile lexer, Set<String> unread, Faults faults) {
        this.unread = unread;
        this.faults = faults;
        lexer.modes().forEach(mode -> modes.putIfAbsent(mode.text(), modes.size()));
        channels.put("DEFAULT_TOKEN_CHANNEL", 0);
        channels.put("HIDDEN", 1);
        lexer.channels().forEach(channel -> channels.putIfAbsent(channel.text(), channels.size()));
    }

    List<String> modes() {
        return List.copyOf(modes.keySet());
    }

    Syntax.LexerRule of(GrammarFile.Rule rule) {
        return new Syntax.LexerRule(
                rule.name(),
                modes.getOrDefault(rule.mode(), 0),
                rule.commands().stream()
                        .flatMap(command -> read(command).stream())
                        .toList(),
                rule.literal(),
                remarks(rule));
    }

    private static List<String> remarks(GrammarFile.Rule rule) {
        List<String> remarks = new ArrayList<>();
        if (!rule.mode().equals(GrammarFile.DEFAULT_MODE)) {
            remarks.add("in the mode " + rule.mode());
        }
        for (GrammarFile.Command command : rule.commands()) {
            // Whoever shows these says "skipped" of all trivia.
            if (!command.verb().text().equals("skip")) {
                remarks.add(command.verb().text()
                        + command.argument()
                                .map(name -> "(" + name.text() + ")")
                                .orElse(""));
            }
        }
        return List.copyOf(remarks);
    }

    private Optional<Syntax.Command> read(GrammarFile.Command command) {
        Name name = command.verb();
        Verb verb = VERBS.get(name.text());
        if (verb == null) {
            return undefined("command", name, VERBS.keySet(), "ANTLR has " + String.join(", ", VERBS.keySet()));
        }
        boolean takesArgument = verb != Verb.SKIP && verb != Verb.MORE && verb != Verb.POP_MODE;
        if (takesArgument != command.argument().isPresent()) {
            faults.add(
                    Code.SYNTAX,
                    name.place(),
                    name.text()
                            + (takesArgument
                                    ? " needs an argument; write " + name.text() + "(NAME)"
                                    : " takes no argument; remove it"));
            return Optional.empty();
        }
        Name argument = command.argument().orElse(name);
        Optional<Integer> number = switch (verb) {
            case SKIP, MORE, POP_MODE -> Optional.of(0);
            case TYPE -> number(argument).or(() -> Optional.of(0));
            case CHANNEL ->
                number(argument)
                        .or(() -> Optional.ofNullable(channels.get(argument.text())))
                        .or(() -> undefined("channel", argument, channels.keySet(), "list it in channels { ... }"));
            case PUSH_MODE, MODE ->
                number(argument)
                        .filter(mode -> mode < modes.size())
                        .or(() -> Optional.ofNullable(modes.get(argument.text())))
                        .or(() -> undefined(
                                "mode",
                                argument,
                                modes.keySet(),
                                "start it with the line mode " + argument.text() + ";"));
        };
        return number.map(value -> new Syntax.Command(verb, value, command.argument()));
    }

    private static Optional<Integer> number(Name argument) {
        return argument.text().matches("\\d{1,9}") ? Optional.of(Integer.valueOf(argument.text())) : Optional.empty();
    }

    private <T> Optional<T> undefined(String sort, Name name, Collection<String> known, String otherwise) {
        if (!unread.contains(name.text())) {
            String fix = spellings
                    .nearest(name.text(), known)
                    .map(near -> "did you mean \"" + near + "\"?")
                    .orElse(otherwise);
            faults.add(Code.UNDEFINED_NAME, name.place(), "no " + sort + " is called \"" + name.text() + "\"; " + fix);
        }
        return Optional.empty();
    }
}
