package parlour.story.edit;

import java.util.Optional;
import java.util.regex.Pattern;
import parlour.story.markup.Markup;

/**
 * Markup as a card's words hold it: {@code ⟨b⟩} for {@code <b>}. No keyboard has these brackets, so what is typed stays
 * text.
 */
final class CardMarkup {
    private static final Pattern IN_INK = Pattern.compile("<(/?)([a-z][a-z0-9]*)>");
    private static final Pattern ON_A_CARD = Pattern.compile("⟨(/?)([a-z][a-z0-9]*)⟩");

    private CardMarkup() {}

    /** What a story must say for a card's words to show as they were typed. */
    static String said(String typed) {
        return rebracketed(Markup.escape(typed), ON_A_CARD, "<", ">");
    }

    /** A card's words for what a story says; nothing if they cannot say it exactly, as with an attribute. */
    static Optional<String> typed(String said) {
        String typed = rebracketed(said, IN_INK, "⟨", "⟩").replace("&lt;", "<").replace("&amp;", "&");
        return Optional.of(typed).filter(text -> said(text).equals(said));
    }

    private static String rebracketed(String text, Pattern tags, String open, String close) {
        return tags.matcher(text).replaceAll(tag -> Markup.isElement(tag.group(2)) ? open + "$1$2" + close : "$0");
    }
}
