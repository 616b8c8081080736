package parlour.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HtmlWriterTest {
    @Test
    void textStaysTextInElementsAndAttributes() {
        HtmlWriter html = new HtmlWriter()
                .open("p", "title", "\"'>", "lang", null)
                .element("b", "<i>&")
                .empty("br")
                .close();

        assertThat(html).hasToString("<p title=\"&#34;&#39;&gt;\"><b>&lt;i&gt;&amp;</b><br></p>");
    }
}
