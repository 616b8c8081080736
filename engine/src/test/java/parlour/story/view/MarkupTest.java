package parlour.story.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.story.markup.Link;
import parlour.story.markup.Markup;
import parlour.story.markup.Picture;
import parlour.story.markup.Prose;
import parlour.testing.Fuzzer;
import parlour.text.HtmlWriter;

class MarkupTest {
    private static final List<String> PIECES = List.of(
            "<",
            ">",
            "/",
            "&",
            ";",
            "#",
            "\"",
            "'",
            "=",
            " ",
            "b",
            "amp",
            "60",
            "<b>",
            "</i>",
            "<h1>",
            "<br>",
            "<hr>",
            "<!--",
            "-->",
            "<script>",
            "<img src=",
            "<a href=",
            "onerror=x",
            "&lt;",
            "<pre>",
            "<li>",
            "<p style=");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            a<b>b<EM>c</b>d</i></i>e | <p>a<strong>b</strong><strong><em>c</em></strong><em>d</em>e</p>
            <u>a</u><s>b</s><small>c</small>H<sub>2</sub>x<sup>2 | <p><u>a</u><s>b</s><small>c</small>H<sub>2</sub>x<sup>2</sup></p>
            one<br>two<BR/>three<br />four | <p>one<br>two<br>three<br>four</p>
            <h3>Top</h3> Below<hr>Last | <h2 class="told heading">Top</h2><p>Below</p><hr><p>Last</p>
            <blockquote>Said</blockquote> | <blockquote>Said</blockquote>
            <center><h1>Hi</h2></center>x | <h2 class="told large-heading line-centred">Hi</h2><p>x</p>
            <p style='text-align: center'>Hi | <p class="told line-centred">Hi</p>
            <ol><li>a</li><li>b</ol><ul><li>c | <p>1. a</p><p>2. b</p><p>• c</p>
            <span style="color:red" onclick=x()>Red</span><!-- note --> | <p>Red</p>
            &amp;lt; &eacute;&#233;&#xE9; &nope; &#0; &#xD800; R&D | <p>&amp;lt; ééé &amp;nope; &amp;#0; &amp;#xD800; R&amp;D</p>
            &lt;b&gt;text&#27; | <p>&lt;b&gt;text␛</p>
            <bzzt> a <b and c> d <3 | <p>&lt;bzzt&gt; a &lt;b and c&gt; d &lt;3</p>
            <script>x</script> | <p>&lt;script&gt;x&lt;/script&gt;</p>
            """)
    void aLineShowsItsSafeMarkup(String line, String expected) {
        assertThat(html(line).replace(" class=\"told\"", "").replace(" dir=\"auto\"", ""))
                .isEqualTo(expected);
    }

    @Test
    void picturesAndLinksAreLiftedOutOfTheLine() {
        Prose prose =
                Prose.of("<img src='a b.png' alt=\"A cat\">See <a href=\"https://example.org/?a&amp;b\">this</a>");

        assertThat(prose.plain()).isEqualTo("See this");
        assertThat(prose.pictures()).containsExactly(new Picture("a b.png", "A cat"));
        assertThat(prose.links()).containsExactly(new Link("https://example.org/?a&b", "example.org", true));
    }

    @ParameterizedTest
    @ValueSource(strings = {"javascript:alert(1)", "data:text/html,x", "/host", "https:", "https://good.org@bad.org/"})
    void aLinkLeadsOnlyToASiteThatItCanName(String address) {
        assertThat(Link.to(address, true)).isEmpty();
    }

    @Test
    void noLineGivesAnElementOrAttributeOfItsOwnAndEscapedTextStaysText() {
        Random random = new Random(1);
        for (int i = 0; i < 5000; i++) {
            StringBuilder pieces = new StringBuilder();
            random.ints(1 + random.nextInt(9), 0, PIECES.size()).forEach(at -> pieces.append(PIECES.get(at)));
            String line = pieces.toString().strip();

            assertThat(html(line)
                            .replaceAll("</?(p|h2|pre|hr|br|strong|em)( class=\"[a-z -]+\")?( dir=\"auto\")?>", ""))
                    .as(line)
                    .doesNotContain("<", ">", "\"");
            assertThat(Prose.of(Markup.escape(line)).plain()).isEqualTo(line);
            assertThat(Prose.of(Markup.inert(line)).plain()).isEqualTo(line);
            assertThat(Markup.problems(Markup.escape(line))).as(line).isEmpty();
        }
    }

    @Test
    @Tag("fuzz")
    void damagedMarkupNeverGivesAScriptOrAHandler() {
        Fuzzer.of(
                        List.of(
                                "<h3>Top</h3> Salt &amp; <u>pepper</u><br><img src=\"a.png\" alt='A' onerror=x()>",
                                "<ul><li><a href=\"https://example.org\" onclick=\"x()\">a</a></ul><script>x()</script><!-- b -->"))
                .withTokens(PIECES.toArray(String[]::new))
                .run(line -> assertThat(html(line))
                        .doesNotContainPattern("<script|<[a-z]+[^<>\"]* on[a-z]+=|\" on[a-z]+=\""));
    }

    @Test
    void ordinarySignsAreLeftAloneSoThatAStoryCanCompareThem() {
        assertThat(Markup.inert("R&D, Tom & Jerry, 1 < 2, <3, <")).isEqualTo("R&D, Tom & Jerry, 1 < 2, <3, <");
    }

    @Test
    void whatWillNotShowIsNamedOnce() {
        assertThat(Markup.problems("<marquee><b>a</b></marquee> &nope; <font color=red><a href=\"https:\">"))
                .extracting(problem -> problem.key() + problem.arguments())
                .containsExactly(
                        "markup.unknown-element[marquee]",
                        "markup.ignored-attribute[color, font]",
                        "markup.bad-link[https:]",
                        "markup.unknown-entity[&nope;]");
    }

    private static String html(String line) {
        HtmlWriter html = new HtmlWriter();
        ProseHtml.blocks(html, Prose.of(line), List.of());
        return html.toString();
    }
}
