package dev.ichor.processor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

class DiagramCommandTest extends Workspace {
    @ParameterizedTest
    @ValueSource(strings = {"json", "sql", "java"})
    void everyLinkLeadsToADiagramOnThePage(String name) throws Exception {
        String html =
                draw(Files.readString(Path.of("../ichor-it/src/main/resources/dev/ichor/it", name, name + ".aether")));
        Document page = read(html);
        List<String> sections = select(page, "//section/@id");
        assertThat(sections).doesNotHaveDuplicates().isEqualTo(select(page, "//section[figure/svg]/@id"));
        assertThat(select(page, "//@href").stream().distinct())
                .containsExactlyInAnyOrderElementsOf(
                        sections.stream().map(id -> "#" + id).toList());
        assertThat(html)
                .contains("prefers-color-scheme: dark")
                .doesNotContain("src=", "url(", "@import", "<script", "<link");
    }

    @Test
    void aSectionHasItsCommentAndItsUsers() throws Exception {
        Document page = read(draw(CALC + "@soft NAME { 'to' }"));
        assertThat(select(page, "//section[@id='expr']/p")).containsExactly("A sum.");
        assertThat(select(page, "//section[@id='expr']//svg//a")).containsOnly("expr", "NAME", "NUMBER");
        assertThat(select(page, "//section[@id='NAME']/p")).containsExactly("Used by expr");
        assertThat(select(page, "//section[@id='NAME']//span")).containsExactly("also 'to'");
    }

    @Test
    void modesLinesAndBlocksAreShown() throws Exception {
        Document page = read(draw("""
                @noskip
                @lines NL
                @blocks IN, OUT
                @mode main { OPEN @push(tag) }
                @mode tag  { NL @skip, CLOSE @pop, '<' @switch(main) }
                NL    := [\\n]
                OPEN  := mark:[a-z]
                CLOSE := ^ $mark
                s := OPEN (CLOSE | '<') NL (IN s OUT)?
                """));
        assertThat(select(page, "//section[not(@id)]/*"))
                .containsExactly(
                        "main start",
                        "NL, OPEN (pushes tag)",
                        "tag",
                        "\"<\" (switches to main), NL (skipped), CLOSE (pops)");
        assertThat(select(page, "//section[@id='NL' or @id='IN' or @id='OUT']/h3"))
                .containsExactly("NL ends a line", "IN opens a block", "OUT closes a block");
        assertThat(select(page, "//section[@id='CLOSE']//text")).containsExactly("start of line", "$mark");
    }

    @Test
    void markupStaysText() throws Exception {
        String longText = "</title><img>".repeat(9);
        Document page = read(draw("""
                @grammar "</title><b>%s"
                ; <script>alert(1)</script> &amp; <!-- "
                s := '</text><i>' "]]>&lt;" T 'LONG'
                T := [<&">]
                """.replace("LONG", longText)));
        assertThat(select(page, "//script | //b | //i | //img | //comment()")).isEmpty();
        assertThat(select(page, "//h1")).containsExactly("</title><b>%s");
        assertThat(select(page, "//section[@id='s']/p")).containsExactly("<script>alert(1)</script> &amp; <!-- \"");
        assertThat(select(page, "//text")).contains("'</text><i>'", "\"]]>&lt;\"", "[<&\">]");
        assertThat(select(page, "//g/title")).containsExactly("'" + longText + "'");
    }

    @Test
    void lineEndsAndByteOrderMarksChangeNothing() throws IOException {
        assertThat(draw("\uFEFF" + CALC.replace("\n", "\r\n"))).isEqualTo(draw(CALC));
    }

    private String draw(String grammar) throws IOException {
        write("g.aether", grammar);
        assertThat(call("diagram g.aether --out new/g.html")).isEqualTo(new Call(0, "", ""));
        return Files.readString(folder.resolve("new/g.html"));
    }

    /** But for its meta elements the page is XML, so a parser can vouch for it. */
    private static Document read(String html) throws Exception {
        InputSource xml = new InputSource(new StringReader(html.replaceAll("<meta [^>]*>", "")));
        return DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(xml);
    }

    private static List<String> select(Document page, String path) throws Exception {
        NodeList nodes = (NodeList) XPathFactory.newInstance().newXPath().evaluate(path, page, XPathConstants.NODESET);
        return IntStream.range(0, nodes.getLength())
                .mapToObj(i -> nodes.item(i).getTextContent())
                .toList();
    }
}
