package dev.ichor.processor.lsp.grammars;

import dev.ichor.annotations.Notation;
import dev.ichor.processor.notation.standard.Standard;
import dev.ichor.processor.notation.standard.StandardMarks;
import dev.ichor.processor.notation.syntax.Mark;
import dev.ichor.processor.notation.syntax.Mark.Role;
import dev.ichor.processor.notation.syntax.Mark.Sort;
import dev.ichor.processor.notation.syntax.Predefined;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What the names of a whole grammar refer to. */
final class Names {
    /** What is named. The scope of a template's parameter is that template, and otherwise empty. */
    record Symbol(Sort sort, String name, String scope) {}

    record Occurrence(GrammarFile file, Mark mark) {}

    private final Unit unit;
    private final Set<String> defined = new HashSet<>();
    private final Set<Notation> standards = EnumSet.noneOf(Notation.class);
    private final Set<Symbol> standardRules = new HashSet<>();

    /** The rules of standards, by their names in Aether as rules and as tokens. */
    private final Map<String, Symbol> borrowed = new HashMap<>();

    Names(Unit unit) {
        this.unit = unit;
        Set<String> listed = new HashSet<>();
        for (GrammarFile file : unit.files()) {
            for (Mark mark : file.text.marks()) {
                if (mark.sort() == Sort.STANDARD_RULE && file.text.notation() == Notation.AETHER) {
                    listed.add(Standard.tokenName(mark.name()));
                } else if (mark.role() == Role.DEFINES && mark.sort() == Sort.STANDARD_RULE) {
                    borrow(mark.name(), file.text.notation());
                } else if (mark.role() == Role.DEFINES && (mark.sort() == Sort.RULE || mark.sort() == Sort.TOKEN)) {
                    defined.add(mark.name());
                }
            }
        }
        // A standard's "space" is not the predefined SPACE.
        borrowed.keySet().removeIf(name -> Predefined.named(name).isPresent() && !listed.contains(name));
    }

    private void borrow(String written, Notation notation) {
        Symbol symbol = standard(written, notation);
        standards.add(notation);
        standardRules.add(symbol);
        // Of two rules that would get one name, that which is spelled so keeps it.
        for (String name : List.of(Standard.ruleName(written), Standard.tokenName(written))) {
            borrowed.merge(name, symbol, (earlier, later) -> name.equals(written) ? later : earlier);
        }
    }

    private static Symbol standard(String written, Notation notation) {
        return new Symbol(Sort.STANDARD_RULE, StandardMarks.key(written, notation), "");
    }

    Optional<Symbol> symbolOf(GrammarFile file, Mark mark) {
        return switch (mark.sort()) {
            case RULE, TOKEN -> Optional.of(inAether(mark.name()));
            case STANDARD_RULE -> Optional.of(inStandard(mark.name(), file.text.notation()));
            case MODE -> Optional.of(new Symbol(Sort.MODE, mark.name(), ""));
            case PARAMETER ->
                file.text
                        .entryAt(mark.start())
                        .map(entry ->
                                new Symbol(Sort.PARAMETER, mark.name(), file.document.uri() + "#" + entry.start()));
            case CAPTURE, LABEL, FILE, KEYWORD, LITERAL, CHARACTERS, NUMBER, OPERATOR, COMMENT -> Optional.empty();
        };
    }

    private Symbol inAether(String name) {
        Symbol own = new Symbol(Sort.RULE, name, "");
        return defined.contains(name) ? own : borrowed.getOrDefault(name, own);
    }

    /** A standard may leave a name to the file that imports it. */
    private Symbol inStandard(String written, Notation notation) {
        return standards.stream()
                .map(each -> standard(written, each))
                .filter(standardRules::contains)
                .findFirst()
                .or(() -> Stream.of(Standard.ruleName(written), Standard.tokenName(written))
                        .filter(name ->
                                defined.contains(name) || (notation == Notation.AETHER && borrowed.containsKey(name)))
                        .map(this::inAether)
                        .findFirst())
                .orElseGet(() -> standard(written, notation));
    }

    List<Occurrence> occurrences(Symbol symbol) {
        List<Occurrence> found = new ArrayList<>();
        for (GrammarFile file : unit.files()) {
            file.text.marks().stream()
                    .filter(mark -> symbolOf(file, mark).equals(Optional.of(symbol)))
                    .forEach(mark -> found.add(new Occurrence(file, mark)));
        }
        return found;
    }
}
