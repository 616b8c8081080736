package parlour.story.view;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import parlour.story.markup.Link;
import parlour.story.markup.Picture;
import parlour.story.play.Cues;
import parlour.story.play.Paragraph;
import parlour.story.play.Turn;
import parlour.text.HtmlWriter;
import parlour.text.Language;
import parlour.text.Printable;

/**
 * A turn's lines with their pictures, sounds and links, as {@code stories/passage.css} styles them.
 *
 * @param language the reader's, for the few words that are not the author's
 */
public record PassageHtml(MediaAddresses media, Language language) {
    private static final int LONGEST_NAME = 120;

    /** The lines of a turn, without the answer before them or the question after. */
    public String of(Turn turn) {
        HtmlWriter html = new HtmlWriter();
        write(html, turn);
        return inLines(html);
    }

    /** A line break after each block keeps words apart for whatever reads a page's text without laying it out. */
    static String inLines(HtmlWriter html) {
        String text = html.toString();
        for (String end : List.of("</p>", "</h2>", "</li>", "</blockquote>", "</pre>", "</button>")) {
            text = text.replace(end, end + "\n");
        }
        return text;
    }

    void write(HtmlWriter html, Turn turn) {
        for (Paragraph paragraph : turn.paragraphs()) {
            cues(html, paragraph.cues());
            paragraph.pictures().forEach(picture -> picture(html, picture));
            ProseHtml.blocks(html, paragraph.prose(), paragraph.cues().classes());
            paragraph.links().forEach(link -> link(html, link));
        }
    }

    /** A script acts on these as it reaches them. Without one, a sound has its own buttons. */
    private void cues(HtmlWriter html, Cues cues) {
        if (cues.background().isPresent() || cues.loop().isPresent()) {
            String background = changeOf(cues.background(), media.pictures());
            String loop = changeOf(cues.loop(), media.sounds());
            html.element("span", "", "hidden", "", "data-background", background, "data-loop", loop);
        }
        for (String sound : cues.sounds()) {
            media.sounds()
                    .apply(sound)
                    .ifPresent(address -> html.element(
                            "audio", "", "class", "sound", "src", address, "controls", "", "preload", "none"));
        }
    }

    private static @Nullable String changeOf(Optional<String> change, Function<String, Optional<String>> address) {
        return change.map(name -> address.apply(name).orElse("")).orElse(null);
    }

    private void picture(HtmlWriter html, Picture picture) {
        Optional<String> address = media.pictures().apply(picture.path());
        if (address.isPresent()) {
            String words = picture.label().in(language);
            html.empty("img", "class", "told", "src", address.get(), "alt", words, "referrerpolicy", "no-referrer");
        } else {
            html.element("p", language.say("play.no-picture", Printable.shortened(picture.caption(), LONGEST_NAME)))
                    .with("class", "told missing");
        }
    }

    /** The first tap only opens the question, so a link asks before it leaves even where no script runs. */
    private void link(HtmlWriter html, Link link) {
        html.open("details", "class", "link-out", "lang", language.tag())
                .element("summary", language.say("play.link", link.site()))
                .element("p", language.say("play.link-question", link.address()))
                .open("a", "class", "button quiet small")
                .with("href", link.address())
                .with("rel", "noopener noreferrer")
                .with("target", link.opensBeside() ? "_blank" : null)
                .text(language.say("play.link-go", link.site()))
                .close()
                .close();
    }
}
