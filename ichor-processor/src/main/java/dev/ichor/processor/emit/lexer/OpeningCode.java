package dev.ichor.processor.emit.lexer;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.ichor.processor.emit.write.Constants;
import dev.ichor.processor.emit.write.Escapes;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.TokenDef;
import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.lex.Attempt;
import dev.ichor.processor.lex.LexPlan;
import dev.ichor.runtime.spi.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Writes what a switch on the first character of a token needs, in a lexer with state or without. */
final class OpeningCode {
    private final Grammar grammar;
    private final AttemptCode attempts;
    private final Constants constants;
    private final LexerMembers members;

    OpeningCode(Grammar grammar, AttemptCode attempts, Constants constants, LexerMembers members) {
        this.grammar = grammar;
        this.attempts = attempts;
        this.constants = constants;
        this.members = members;
    }

    static CodeBlock labels(CodePointSet characters) {
        return characters.ranges().stream()
                .flatMapToInt(range -> IntStream.rangeClosed(range.first(), range.last()))
                .mapToObj(c -> CodeBlock.of("$L", Escapes.literal(c)))
                .collect(CodeBlock.joining(",$W"));
    }

    /** Returns the token that wins, if all that compete are one character long. */
    Optional<TokenDef> oneCharacter(List<Attempt> tried) {
        return isOneCharacter(tried)
                ? Optional.of(grammar.token(
                        ((Attempt.Literals) tried.get(0)).words().get(0).kind()))
                : Optional.empty();
    }

    static boolean isOneCharacter(List<Attempt> tried) {
        return tried.size() == 1
                && tried.get(0) instanceof Attempt.Literals literals
                && literals.words().stream().allMatch(word -> word.steps().size() == 1);
    }

    /** Adds a table of the kinds of openings that have {@link #oneCharacter}, and returns its name. */
    String singles(List<LexPlan.Opening> openings) {
        return kindTable(
                "SINGLES",
                "The kind of each ASCII character that is a token by itself.",
                openings,
                opening -> oneCharacter(opening.attempts()).orElseThrow().id());
    }

    /** Adds a table of a kind for each character of some openings, and returns its name. */
    String kindTable(String wish, String doc, List<LexPlan.Opening> openings, ToIntFunction<LexPlan.Opening> kinds) {
        List<CodeBlock> triples = new ArrayList<>();
        for (LexPlan.Opening opening : openings) {
            String kind = constants.kind(kinds.applyAsInt(opening));
            for (CodePointSet.Range range : opening.characters().ranges()) {
                triples.add(CodeBlock.of(
                        "$L, $L, $L", Escapes.literal(range.first()), Escapes.literal(range.last()), kind));
            }
        }
        String table = members.name(wish);
        CodeBlock value = CodeBlock.of("singles(\n$L)", CodeBlock.join(triples, ",\n"));
        members.add(LexerMembers.constant(TypeName.get(char[].class), table, CodeBlock.of("$>$>$L$<$<", value))
                .addJavadoc("$L\n", doc)
                .build());
        return table;
    }

    /** Returns the call that gives the end of the longest of some attempts from {@code start}. */
    String scan(List<Attempt> tried, OptionalInt character) {
        if (tried.size() == 1 && tried.get(0) instanceof Attempt.Body body) {
            return attempts.scan(body);
        }
        String name = "longestFrom" + (character.isPresent() ? CharacterNames.of(character.getAsInt()) : "Other");
        return attempts.method(name, tried, character);
    }

    /** Writes the statements that set {@code end}, and a variable for the kind, to the longest of some attempts. */
    void compete(List<Attempt> tried, OptionalInt character, String kind, CodeBlock.Builder code) {
        if (tried.isEmpty()) {
            code.addStatement("end = NO_MATCH").addStatement("$L = $L", kind, constants.kind(Schema.INVALID));
        } else if (tried.size() == 1 && tried.get(0) instanceof Attempt.Body body) {
            code.addStatement("end = $L", attempts.scan(body)).addStatement("$L = $L", kind, attempts.kind(body));
        } else {
            code.addStatement("end = $L", scan(tried, character));
            if (!kind.equals(AttemptCode.KIND)) {
                code.addStatement("$L = $L", kind, AttemptCode.KIND);
            }
        }
    }
}
