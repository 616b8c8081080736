package parlour.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HtmlWriterTest {
    @Test
    void textStaysTextInElementsAndAttributes() {
        HtmlWriter html = new HtmlWriter()
                .open("p", "title", "\"'>", "lang", null)
                .element("b", "<i>&")
                .with("id", "<")
                .empty("br")
                .flag("hidden", true)
                .flag("inert", false)
                .close();

        assertThat(html)
                .hasToString("<p title=\"&#34;&#39;&gt;\"><b id=\"&lt;\">&lt;i&gt;&amp;</b><br hidden=\"\"></p>");
    }
}
