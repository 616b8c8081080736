package parlour.fill.page;

import parlour.text.HtmlWriter;
import parlour.text.Language;

/** The buttons that the forms of fill-ins and clozes share. */
final class Buttons {
    private Buttons() {}

    /** Writes one that sends its form, with a word for the press in the field {@code do}. */
    static HtmlWriter press(HtmlWriter html, String press, String label, String look) {
        return html.element("button", label, "class", look, "name", "do", "value", press);
    }

    /** Writes one that has {@code site/read-aloud.js} read what a selector names. */
    static void readAloud(HtmlWriter html, String selector, Language reader) {
        html.element("button", reader.say("reading.read"), "type", "button", "class", "quiet needs-script")
                .with("data-read-aloud", selector);
    }
}
