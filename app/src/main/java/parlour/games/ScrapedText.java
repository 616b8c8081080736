package parlour.games;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.unbescape.html.HtmlEscape;

/** Undoes the entities in lists scraped from web pages. It knows all of HTML's, for which a story's page has no room. */
public final class ScrapedText {
    /** Scrapers often escape twice. HTML would take an entity without its semicolon too, but titles have those by chance. */
    private static final Pattern ENTITY = Pattern.compile("&(?:amp;){0,3}(#?\\w{1,32};)");

    private ScrapedText() {}

    /** The text with each named or numbered entity replaced by its character. */
    public static String decode(String text) {
        if (text.indexOf('&') < 0 || text.indexOf(';') < 0) {
            return text;
        }
        return ENTITY.matcher(text).replaceAll(entity -> Matcher.quoteReplacement(character("&" + entity.group(1))));
    }

    private static String character(String entity) {
        // The commonest by far, and the only one in most files, which are then spared loading the table of the rest.
        return entity.equals("&amp;") ? "&" : HtmlEscape.unescapeHtml(entity);
    }
}
