package parlour.story.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import parlour.story.play.Cover;
import parlour.text.HtmlWriter;
import parlour.text.Language;

/**
 * The face of a story's card on a shelf, served or offline, as {@code stories/stories.css} styles it.
 *
 * @param author who it is by, or empty
 * @param minutes how long it takes to play
 */
public record CardHtml(Cover cover, String title, String author, int minutes, MediaAddresses media) {
    private static final int BINDINGS = 4;

    /** Its cover, title, blurb, age and length. The title links to an address. */
    public String of(String address, Language language) {
        HtmlWriter html = new HtmlWriter();
        String tongue = cover.language().isEmpty() ? null : cover.language();
        Optional<String> picture =
                cover.picture().flatMap(found -> media.pictures().apply(found.path()));
        if (picture.isPresent()) {
            String words = cover.picture().orElseThrow().description();
            html.empty("img", "class", "story-cover", "src", picture.get(), "alt", words, "loading", "lazy");
        } else {
            String classes = "story-cover binding-" + Math.floorMod(title.hashCode(), BINDINGS);
            html.element("div", "", "class", classes, "data-initial", initial(), "aria-hidden", "true");
        }
        html.open("h2", "lang", tongue).element("a", title, "href", address).close();
        if (!author.isEmpty()) {
            html.element("p", language.say("player.by", author), "class", "hint");
        }
        if (!cover.blurb().isEmpty()) {
            html.element("p", cover.blurb(), "lang", tongue, "dir", "auto");
        }
        List<String> facts = new ArrayList<>();
        cover.ages().ifPresent(ages -> facts.add(ages.in(language)));
        facts.add(language.say("player.minutes", minutes));
        html.open("ul", "class", "chips story-facts");
        facts.forEach(fact -> html.element("li", fact, "class", "chip"));
        html.close();
        if (!cover.tags().isEmpty()) {
            html.element("p", String.join(" · ", cover.tags()), "class", "story-tags", "lang", tongue);
        }
        return PassageHtml.inLines(html);
    }

    /** That of the first word long enough not to be "The" or "El". */
    private String initial() {
        String word = Stream.of(title.split(" ", -1))
                .filter(any -> any.length() > 3)
                .findFirst()
                .orElse(title);
        return word.isEmpty()
                ? ""
                : word.substring(0, word.offsetByCodePoints(0, 1)).toUpperCase(Locale.ROOT);
    }
}
