package dev.ichor.processor.grammar;

import dev.ichor.processor.diag.Place;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * A kind of token, or a part of one.
 *
 * @param name what {@code Token.kind()} returns: the name, or an unnamed literal in JSON quotes
 * @param shown how an expected set shows it
 * @param body empty for a token that is never scanned, such as the target of a keyword or a refiner
 * @param literal the one literal that it stands for, as its whole body or as a {@code @keywords} entry
 * @param skipped whether it is trivia
 * @param keywords the texts that turn this token into another, in file order
 * @param standIns the other kinds that match wherever a rule asks for this one: its soft keywords, or in a scannerless
 *     grammar the disjoint classes that make up this class
 * @param refiner the id of its {@code @refine} hook
 */
public record TokenDef(
        int id,
        String name,
        String shown,
        Origin origin,
        Optional<Pattern> body,
        Optional<Pattern.Literal> literal,
        boolean skipped,
        List<Keyword> keywords,
        List<Integer> standIns,
        OptionalInt refiner,
        Place place) {

    /** How a token came to be. */
    public enum Origin {
        /** The end of the input, or text that no token matches. */
        BUILT_IN,
        /** Written in a rule without a name. */
        LITERAL,
        /** Given a name by a definition, {@code @keywords} or {@code @refine}. */
        NAMED,
        /** One of {@code DIGIT}, {@code ALPHA}, {@code ALNUM}, {@code HEX} and {@code SPACE}, not redefined. */
        PREDEFINED
    }

    /** An entry of {@code @keywords}. */
    public record Keyword(Pattern.Literal text, int target) {}

    /** Whether it is marked {@code @longest}. */
    public boolean isLongest() {
        return body.isPresent() && body.get() instanceof Pattern.Longest;
    }

    /** The kinds that match where a rule asks for this token. */
    public List<Integer> acceptedKinds() {
        return Stream.concat(Stream.of(id), standIns.stream()).toList();
    }
}
