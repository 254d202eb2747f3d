package dev.ichor.processor.antlr;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.processor.Interpreter;
import dev.ichor.processor.recovery.EditorChecks;
import dev.ichor.processor.recovery.Soundness;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Source;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What an editor asks, of the examples of public grammars. */
@Tag("slow")
class SuiteEditingTest {
    private static final int PLACES = 6;
    private static final int LONGEST_EXAMPLE = 3_000;

    private final List<String> notOffered = new ArrayList<>();
    private int asked;

    @Test
    void theNextTokenIsOfferedAndACutTextHasATree() throws Exception {
        for (Suite.Entry entry : Suite.entries(30)) {
            Parser parser = Interpreter.builder().root(entry.root()).load(Source.read(entry.grammar()));
            List<String> texts = entry.examples().stream()
                    .filter(example -> example.isWhole() && !example.result().equals(Suite.REFUSED))
                    .map(Suite.Example::text)
                    .filter(text -> text.length() <= LONGEST_EXAMPLE
                            && !parser.tokenize(text).isEmpty())
                    .toList();
            Random random = new Random(entry.name().hashCode());
            for (int i = 0; i < PLACES && !texts.isEmpty(); i++) {
                try {
                    check(entry, parser, texts.get(random.nextInt(texts.size())), random);
                } catch (AssertionError | RuntimeException e) {
                    throw new AssertionError(entry.name(), e);
                }
            }
        }
        System.out.printf("The next token is offered at %d of %d places%n", asked - notOffered.size(), asked);
        assertThat(notOffered).as("at the end of free text, nothing is offered").hasSizeLessThan(asked / 20);
    }

    private void check(Suite.Entry entry, Parser parser, String text, Random random) {
        Tree tree = parser.parse(text);
        Token token = tree.tokens().get(random.nextInt(tree.tokens().size()));
        int start = token.span().start();
        // Right after a word, it is that word which is completed.
        if (token.length() > 0 && (start == 0 || !Character.isUnicodeIdentifierPart(text.charAt(start - 1)))) {
            asked++;
            if (!EditorChecks.offers(parser, tree, token)) {
                notOffered.add(entry + ": " + token.kind() + " at " + token.span());
            }
        }
        String cut = text.substring(0, 1 + random.nextInt(text.length()));
        Tree repaired = Soundness.recover(parser, cut);
        if (!cut.equals("\uFEFF")) {
            EditorChecks.navigate(repaired, cut.length() - 1);
        }
    }
}
