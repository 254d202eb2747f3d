package dev.ichor.processor.lsp.language;

import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.lsp.protocol.Highlights;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What a token is to a reader. */
enum TokenClass {
    COMMENT,
    KEYWORD,
    STRING,
    NUMBER,
    OPERATOR,
    NAME,
    /** Free text, such as that around the tags of a template. */
    TEXT,
    OTHER;

    /** How comments begin. A token that is skipped is a comment however it begins. */
    private static final List<String> OPENERS = List.of("//", "/*", "#", ";", "--", "%", "(*", "{-", "<!--");

    private static final CodePointSet DIGITS = CodePointSet.range('0', '9');
    private static final CodePointSet BLANKS = CodePointSet.range(0, ' ');

    static TokenClass of(Texts texts) {
        CodePointSet first = texts.first();
        CodePointSet all = texts.all();
        if (BLANKS.containsAll(all)) {
            return OTHER;
        } else if (!texts.words().isEmpty() && texts.words().stream().allMatch(TokenClass::isWord)) {
            return KEYWORD;
        }
        boolean hasAlphabet = letters(all) >= 26;
        boolean isFree = hasAlphabet && all.contains(' ');
        if (isFree && OPENERS.stream().anyMatch(texts.prefix()::startsWith)) {
            return COMMENT;
        } else if (texts.quoted()) {
            return STRING;
        } else if (letters(first) > 0 && (hasAlphabet || !has(first, DIGITS))) {
            return isFree && first.contains('!') ? TEXT : NAME;
        } else if (has(first, DIGITS) || (has(all, DIGITS) && !hasAlphabet)) {
            return NUMBER;
        } else if (letters(all) > 0) {
            // Signs open it: a string such as /a b/, <a:b> or the first line of a here document, or else a name such as
            // $a.
            return isFree || all.contains('/') || all.contains('\n') ? STRING : NAME;
        }
        return OPERATOR;
    }

    static boolean isWord(String text) {
        return text.codePoints().anyMatch(Character::isLetter);
    }

    private static boolean has(CodePointSet set, CodePointSet some) {
        return !set.intersection(some).isEmpty();
    }

    /** Counts up to the size of an alphabet. */
    private static long letters(CodePointSet set) {
        return set.ranges().stream()
                .flatMapToInt(range -> IntStream.rangeClosed(range.first(), range.last()))
                .filter(Character::isLetter)
                .limit(26)
                .count();
    }

    Optional<Highlights.Type> highlight() {
        return switch (this) {
            case COMMENT -> Optional.of(Highlights.Type.COMMENT);
            case KEYWORD -> Optional.of(Highlights.Type.KEYWORD);
            case STRING -> Optional.of(Highlights.Type.STRING);
            case NUMBER -> Optional.of(Highlights.Type.NUMBER);
            case OPERATOR -> Optional.of(Highlights.Type.OPERATOR);
            case NAME, TEXT, OTHER -> Optional.empty();
        };
    }
}
