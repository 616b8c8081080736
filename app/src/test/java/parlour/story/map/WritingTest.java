package parlour.story.map;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import parlour.story.chart.Detail;
import parlour.testing.Fuzzer;
import parlour.text.Resources;

/** The SVG and the Mermaid that a map is written as. */
class WritingTest {
    private static final String GRANNY = Resources.text("stories/grannys-garden.ink");
    private static final String HOSTILE = """
            # title: </text><script>alert(1)</script> %%
            &lt;img src=x> "&amp;amp; \u0007 \uFFFF
            * ["\\] --\\> x(`b`) <a href=x>] -> END
            """;

    @Test
    void grannysGardenFitsA4AndLetterAtFullSize() throws Exception {
        Element svg = parse(Maps.checked(Maps.compile(GRANNY)).svg());
        // In CSS pixels A4 is the narrower at 794, and Letter the shorter at 1056. Printers need a quarter of an inch.
        assertThat(Double.parseDouble(svg.getAttribute("width"))).isLessThan(794 - 48);
        assertThat(Double.parseDouble(svg.getAttribute("height"))).isLessThan(1056 - 48);
    }

    @Test
    void aWinAndALossDifferInWordsAndShape() throws Exception {
        List<Element> groups = all(parse(Maps.checked(Maps.compile(GRANNY)).svg()), "g");
        Element win = withClass(groups, "box win");
        Element loss = withClass(groups, "box lose");
        assertThat(win.getTextContent()).contains("★ You win ★", "Home for Tea");
        assertThat(loss.getTextContent()).contains("✕ Game over ✕", "Sticky Fingers");
        assertThat(all(win, "path"))
                .hasSize(2)
                .allMatch(path -> path.getAttribute("d").contains("A"));
        assertThat(all(loss, "path"))
                .hasSize(1)
                .noneMatch(path -> path.getAttribute("d").contains("A"));
    }

    @Test
    void aStorysWordsStayWordsInSvg() throws Exception {
        Element svg = parse(Maps.checked(Maps.compile(HOSTILE)).svg());
        assertThat(all(svg, "*")).extracting(Element::getTagName).containsOnly("title", "rect", "text", "g", "path");
        assertThat(svg.getTextContent()).contains("<script>alert(1)</script>", "<img src=x> \"&amp;");
    }

    @Test
    void aStorysWordsStayWordsInMermaid() {
        assertThat(Maps.checked(Maps.compile(HOSTILE)).mermaid())
                .contains("#60;img src#61;x#62; #34;#38;amp#59;")
                .doesNotContain("<script", "<a ", "`", "\u0007");
    }

    @Test
    void mermaidHasShapesLabelsAndFlags() {
        String ink = "Pick.\n* [Left] Gold! # ending: win Gold\n-> END\n* [Right] -> bog\n== bog\nMud.";
        assertThat(Maps.checked(Maps.compile(ink)).mermaid().lines().map(String::strip))
                .startsWith("flowchart TD")
                .contains(
                        "n0([\"Start\"])",
                        "n2[[\"★ You win ★<br>Gold<br>Gold!\"]]",
                        "n3[\"bog<br>Mud.<br>⚠ Dead end\"]",
                        "n1 -->|\"Right\"| n3",
                        "class n3 faulty");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Llanfairpwllgwyngyllgogerychwyrndrobwll",
                "むかしむかし、あるところにおじいさんとおばあさんがいました。",
                "🐻🐻🐻🐻🐻🐻🐻🐻🐻🐻🐻🐻🐻"
            })
    void textWithNoSpacesIsBrokenBetweenLetters(String text) {
        List<String> lines = Lettering.WORDS.wrap(text, 150, 5);
        assertThat(lines).hasSizeGreaterThan(1).allMatch(line -> Lettering.WORDS.width(line) <= 150);
        assertThat(lines).allMatch(line -> UTF_8.newEncoder().canEncode(line));
        assertThat(String.join("", lines)).isEqualTo(text);
    }

    @Test
    @Tag("fuzz")
    void anyStoryThatCompilesCanBeDrawn() throws IOException {
        List<String> seeds = new ArrayList<>(List.of(HOSTILE, ""));
        for (Path sample : ChartTest.samples()) {
            seeds.add(Files.readString(sample).replaceAll("//.*\n", ""));
        }
        Fuzzer.of(seeds)
                .withTokens("->", "->->", "<-", "\n* ", "\n- ", "\n= s\n", "{", "}", "#", "-> DONE")
                .run(ink -> {
                    var program = Maps.compile(ink);
                    StoryMap map = Maps.unchecked(program, ink.length() % 2 == 0 ? Detail.CHOICES : Detail.SCENES);
                    assertThat(parse(map.svg()).getAttribute("viewBox")).matches("0 0 \\d+ \\d+");
                    assertThat(map.mermaid()).startsWith("flowchart TD");
                });
    }

    private static Element parse(String svg) throws Exception {
        return DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(svg.getBytes(UTF_8)))
                .getDocumentElement();
    }

    private static List<Element> all(Element parent, String tag) {
        NodeList found = parent.getElementsByTagName(tag);
        return IntStream.range(0, found.getLength())
                .mapToObj(i -> (Element) found.item(i))
                .toList();
    }

    private static Element withClass(List<Element> elements, String name) {
        return elements.stream()
                .filter(element -> element.getAttribute("class").equals(name))
                .findFirst()
                .orElseThrow();
    }
}
