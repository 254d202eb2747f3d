package dev.ichor.processor.resolve;

import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.GrammarLimit;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Lexicon;
import dev.ichor.processor.grammar.Pattern;
import dev.ichor.processor.grammar.TokenDef;
import dev.ichor.processor.grammar.chars.ClassSpelling;
import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.grammar.chars.Partition;
import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.notation.syntax.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The tokens of a scannerless grammar. The lexer gives each code point the kind of the one disjoint class that holds it.
 * A class that a rule asks for is a token that is never scanned, and whose stand-ins are the disjoint ones inside it.
 */
final class CharacterTerminals implements Terminals {
    private final Map<CodePointSet, Integer> ids = new HashMap<>();
    private final List<TokenDef> tokens;
    private final Lexicon lexicon;

    CharacterTerminals(Syntax syntax, Faults faults) {
        this.tokens = new ArrayList<>(Terminals.builtIn(syntax.start()));
        Map<CodePointSet, Place> classes = new LinkedHashMap<>();
        syntax.definitions().forEach(rule -> collect(rule.body(), classes));
        List<Integer> candidates = new ArrayList<>();
        Optional<Partition> partition = Partition.of(classes.keySet());
        if (partition.isEmpty()) {
            faults.add(GrammarLimit.RANGES.exceededAt(syntax.start()));
        } else {
            for (CodePointSet part : partition.get().parts()) {
                Place place = classes.getOrDefault(part, syntax.start());
                candidates.add(add(part, Optional.of(new Pattern.Chars(part, place)), List.of(), place));
            }
            classes.forEach((set, place) -> {
                if (!ids.containsKey(set)) {
                    add(
                            set,
                            Optional.empty(),
                            partition.get().partsOf(set).stream()
                                    .map(candidates::get)
                                    .toList(),
                            place);
                }
            });
        }
        this.lexicon = new Lexicon(List.copyOf(tokens), tokens.size(), List.copyOf(candidates));
    }

    @Override
    public Lexicon lexicon() {
        return lexicon;
    }

    @Override
    public List<Integer> tokensOf(Term terminal) {
        return steps(terminal).stream()
                .map(set -> ids.getOrDefault(set, INVALID))
                .toList();
    }

    private static List<CodePointSet> steps(Term term) {
        if (term instanceof Term.Literal literal) {
            return literal.steps();
        }
        return term instanceof Term.Chars chars ? List.of(chars.set()) : List.of();
    }

    private static void collect(Term term, Map<CodePointSet, Place> classes) {
        steps(term).forEach(set -> classes.putIfAbsent(set, term.place()));
        for (Term part : term.parts()) {
            collect(part, classes);
        }
    }

    private int add(CodePointSet set, Optional<Pattern> body, List<Integer> standIns, Place place) {
        int id = tokens.size();
        String name = ClassSpelling.of(set);
        Optional<Pattern.Literal> literal = set.ranges().stream()
                .filter(range -> set.equals(CodePointSet.of(range.first())))
                .map(range -> new Pattern.Literal(Character.toString(range.first()), false, place))
                .findFirst();
        ids.put(set, id);
        tokens.add(new TokenDef(
                id,
                name,
                name,
                TokenDef.Origin.LITERAL,
                body,
                literal,
                false,
                List.of(),
                standIns,
                OptionalInt.empty(),
                place));
        return id;
    }
}
