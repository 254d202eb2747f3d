package dev.ichor.processor.notation.antlr;

import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.notation.antlr.GrammarFile.Command;
import dev.ichor.processor.notation.antlr.GrammarFile.Rule;
import dev.ichor.processor.notation.syntax.Term.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Spells out {@code -> type(EOF)}, after which ANTLR reads no further. The token is skipped, and leads into a mode whose
 * one rule skips the rest, so the tree still holds the whole text.
 */
final class EarlyEnds {
    /** No grammar can have a rule or a mode of this name. */
    private static final String EOF = "EOF";

    /** Of these commands, the last one written counts. */
    private static final Set<String> OUTCOMES = Set.of("type", "skip", "more");

    private EarlyEnds() {}

    static GrammarFile spellOut(GrammarFile lexer) {
        if (lexer.rules().stream().flatMap(rule -> rule.commands().stream()).noneMatch(EarlyEnds::isEnd)) {
            return lexer;
        }
        Place place = lexer.name().place();
        Name end = new Name(EOF, place);
        Command skip = new Command(new Name("skip", place), Optional.empty());
        Command leave = new Command(new Name("mode", place), Optional.of(end));
        List<Rule> rules = new ArrayList<>();
        for (Rule rule : lexer.rules()) {
            List<Command> commands = ends(rule)
                    ? List.of(skip, leave)
                    : rule.commands().stream().filter(each -> !isEnd(each)).toList();
            rules.add(new Rule(rule.definition(), rule.fragment(), rule.mode(), commands, rule.literal()));
        }
        rules.add(new Rule(Antlr.anything(end, Count.SOME), false, EOF, List.of(skip), Optional.empty()));
        return lexer.with(Stream.concat(lexer.modes().stream(), Stream.of(end)).toList(), rules);
    }

    private static boolean ends(Rule rule) {
        return rule.commands().stream()
                .filter(command -> OUTCOMES.contains(command.verb().text()))
                .reduce((earlier, later) -> later)
                .filter(EarlyEnds::isEnd)
                .isPresent();
    }

    private static boolean isEnd(Command command) {
        return command.verb().text().equals("type")
                && command.argument().filter(type -> type.text().equals(EOF)).isPresent();
    }
}
