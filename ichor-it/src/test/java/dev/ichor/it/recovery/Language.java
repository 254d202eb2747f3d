package dev.ichor.it.recovery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.ichor.processor.Pipeline;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.grammar.Form;
import dev.ichor.processor.grammar.Rule;
import dev.ichor.processor.grammar.Shape;
import dev.ichor.runtime.Captures;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Source;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.Tree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A generated parser, and the shapes that its grammar file gives to nodes. */
final class Language {
    final Parser parser;
    private final Map<String, Shape> shapes = new HashMap<>();

    Language(Parser parser, String grammarFile) throws IOException {
        this.parser = parser;
        Source source = Source.read(Path.of("src/main/resources/dev/ichor/it", grammarFile));
        Pipeline.Loaded loaded = Pipeline.load(List.of(source), Pipeline.Options.NONE, new Faults())
                .orElseThrow();
        for (Rule rule : loaded.grammar().rules()) {
            for (Form form : rule.forms()) {
                shapes.put(rule.name() + form.label(), form.shape());
            }
        }
    }

    /** Checks that the tree of a broken text is lossless, fits its shapes, and has the error of a plain parse first. */
    void check(Tree tree, String text) {
        StringBuilder spelled = new StringBuilder();
        for (Token token : tree.tokens()) {
            token.leadingTrivia().forEach(spelled::append);
            spelled.append(token.text());
        }
        tree.tokens().trailingTrivia().forEach(spelled::append);
        assertThat(spelled.toString()).isEqualTo(text);
        assertThat(tree.nodes().filter(node -> !fits(node))).isEmpty();

        ParseError plain = catchThrowableOfType(ParseException.class, () -> parser.parse(text))
                .error();
        ParseError first = tree.errors().get(0);
        assertThat(first.span().start()).isEqualTo(plain.span().start());
        assertThat(first.expected()).isEqualTo(plain.expected());
        assertThat(first.message()).startsWith(plain.message());
        assertThat(tree.errors()).allMatch(error -> error.message().matches(".* \\((missing|skipped) .*\\)"));
    }

    private boolean fits(Node node) {
        Captures captures = node.captures();
        return shapes.get(node.rule() + node.label()).captures().stream().allMatch(capture -> {
            int count = captures.list(capture.name()).size();
            return switch (capture.multiplicity()) {
                case REQUIRED -> count == 1;
                case OPTIONAL -> count <= 1;
                case LIST -> true;
            };
        });
    }

    @Override
    public String toString() {
        return parser.getClass().getSimpleName();
    }
}
