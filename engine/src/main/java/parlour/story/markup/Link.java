package parlour.story.markup;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A way out of the story that a reader may choose to take.
 *
 * @param address on the web, or an e-mail address
 * @param site the host that it leads to, or the e-mail address, for the reader to judge it by
 * @param opensBeside whether the story stays open
 */
public record Link(String address, String site, boolean opensBeside) {
    // A name and password before the host could pass one site off as another, so they are not accepted.
    private static final Pattern SAFE = Pattern.compile(
            "https?://([^/?#@\\\\\\s]+)(?:[/?#].*)?|mailto:([^?\\s]+@[^?\\s]+)(?:\\?.*)?", Pattern.CASE_INSENSITIVE);

    /** The link to an address, unless it is of a kind that could run a script or open a file. */
    public static Optional<Link> to(String written, boolean opensBeside) {
        String address = written.strip();
        if (address.toLowerCase(Locale.ROOT).startsWith("www.")) {
            address = "https://" + address;
        }
        Matcher parts = SAFE.matcher(address);
        if (!parts.matches() || address.chars().anyMatch(Character::isISOControl)) {
            return Optional.empty();
        }
        return Optional.of(new Link(address, parts.group(1) != null ? parts.group(1) : parts.group(2), opensBeside));
    }
}
