package dev.ichor.processor.diagram;

import static dev.ichor.processor.diagram.Markup.escape;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.ichor.processor.diagram.Sections.Section;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Mode;
import dev.ichor.processor.grammar.Modes;
import dev.ichor.processor.notation.syntax.Syntax;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;

/** Writes the page: an index, and a section for each rule and token. */
public final class DiagramPage {
    private static final String PAGE = """
            <!DOCTYPE html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>%1$s</title>
            <style>
            %2$s</style>
            </head>
            <body>
            <nav>
            %3$s</nav>
            <main>
            <h1>%1$s</h1>
            <p class="summary">%4$s</p>
            %5$s</main>
            </body>
            </html>
            """;

    private DiagramPage() {}

    /** Returns the page for a grammar that has no errors. */
    public static String html(String title, Syntax syntax, Grammar grammar) {
        List<Section> sections = Sections.of(syntax, grammar);
        List<Section> rules =
                sections.stream().filter(section -> !section.isToken()).toList();
        List<Section> tokens = sections.stream().filter(Section::isToken).toList();
        String summary = count(rules.size(), "rule") + " and " + count(tokens.size(), "named token") + ", for the "
                + grammar.engine().name().toLowerCase(Locale.ROOT) + " engine."
                + (syntax.pragmas(Syntax.CaseInsensitive.class).isEmpty() ? "" : " Literals ignore case.");
        return PAGE.formatted(
                escape(title),
                styleSheet(),
                index("Rules", rules) + index("Tokens", tokens),
                summary,
                chapter("Rules", rules) + chapter("Tokens", tokens) + modes(grammar, tokens));
    }

    private static String index(String heading, List<Section> sections) {
        return sections.isEmpty()
                ? ""
                : sections.stream()
                        .map(Section::name)
                        .sorted(String.CASE_INSENSITIVE_ORDER)
                        .map(DiagramPage::link)
                        .collect(joining("\n", "<h2>" + heading + "</h2>\n", "\n"));
    }

    private static String chapter(String heading, List<Section> sections) {
        return sections.isEmpty()
                ? ""
                : sections.stream().map(DiagramPage::section).collect(joining("", "<h2>" + heading + "</h2>\n", ""));
    }

    /** For each mode, the tokens that it tries and what they do. A grammar without state has none to show. */
    private static String modes(Grammar grammar, List<Section> tokens) {
        Modes modes = grammar.lexicon().modes();
        if (modes.all().size() == 1) {
            return "";
        }
        Set<String> drawn = tokens.stream().map(Section::name).collect(toSet());
        StringBuilder html = new StringBuilder("<h2>Modes</h2>\n");
        for (Mode mode : modes.all()) {
            boolean starts = mode.name().equals(modes.all().get(modes.start()).name());
            html.append("<section>\n<h3>" + escape(mode.name()) + (starts ? " <span class=\"tag\">start</span>" : ""));
            Set<Integer> listed = new LinkedHashSet<>(mode.candidates());
            listed.addAll(mode.entries().keySet());
            html.append(listed.stream()
                    .map(id -> {
                        String name = grammar.token(id).name();
                        List<String> effects = modes.effects(mode, id);
                        return (drawn.contains(name) ? link(name) : escape(name))
                                + (effects.isEmpty() ? "" : escape(" (" + String.join(", ", effects) + ")"));
                    })
                    .collect(joining(", ", "</h3>\n<p>", "</p>\n</section>\n")));
        }
        return html.toString();
    }

    private static String section(Section section) {
        StringBuilder html = new StringBuilder("<section id=\"" + Markup.anchor(section.name()) + "\">\n<h3>");
        html.append(link(section.name()));
        section.tags().forEach(tag -> html.append(" <span class=\"tag\">" + escape(tag) + "</span>"));
        html.append("</h3>\n");
        if (!section.comments().isEmpty()) {
            html.append(section.comments().stream()
                    .map(line -> line.isBlank() ? "</p>\n<p>" : escape(line.replace('\t', ' ')))
                    .collect(joining("\n", "<p>", "</p>\n")));
        }
        section.track().ifPresent(track -> html.append("<figure>" + track.svg(section.name()) + "</figure>\n"));
        if (!section.usedBy().isEmpty()) {
            html.append(section.usedBy().stream()
                    .map(DiagramPage::link)
                    .collect(joining(", ", "<p class=\"uses\">Used by ", "</p>\n")));
        }
        return html.append("</section>\n").toString();
    }

    private static String link(String name) {
        return "<a href=\"#" + Markup.anchor(name) + "\">" + escape(name) + "</a>";
    }

    private static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    private static String styleSheet() {
        try (InputStream in = Objects.requireNonNull(DiagramPage.class.getResourceAsStream("page.css"))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
