package dev.ichor.processor.notation.syntax;

/**
 * A stretch of a grammar's text, as an editor needs it.
 *
 * @param name the name that it spells, or the path of a file; empty for the other sorts
 */
public record Mark(Sort sort, Role role, String name, int start, int end) {
    /** What it is. */
    public enum Sort {
        RULE,
        TOKEN,
        /** A rule as a standard spells it, which may differ from its name in Aether. */
        STANDARD_RULE,
        MODE,
        PARAMETER,
        CAPTURE,
        LABEL,
        FILE,
        KEYWORD,
        LITERAL,
        CHARACTERS,
        NUMBER,
        OPERATOR,
        COMMENT
    }

    /** What it does to its name. Of several marks of one name, the first in this order counts as the definition. */
    public enum Role {
        DEFINES,
        /** It defines the name unless something else does, as a target of {@code @keywords} does. */
        DECLARES,
        /** {@code @override} or {@code |=}. */
        CHANGES,
        USES
    }

    /** A rule's or a token's name, which its first letter tells apart. */
    public static Sort sortOf(Term.Name name) {
        return name.isToken() ? Sort.TOKEN : Sort.RULE;
    }
}
