package parlour.web;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import parlour.text.Json;
import parlour.text.Language;

/**
 * What every template knows about the request.
 *
 * @param csrf the token that a form must send back
 * @param sitting changes whenever someone at this browser says "I'm finished", so a page can tell that it is stale
 * @param signedInElsewhere whether this device signed in at another of the server's addresses, and not at this one
 */
public record Page(
        String path,
        boolean isHost,
        String csrf,
        String sitting,
        Language language,
        Optional<Member> member,
        boolean signedInElsewhere) {

    private static final String LANGUAGES = Json.write(Language.spoken().stream()
            .collect(Collectors.toMap(Language::tag, Language::name, (first, second) -> first, LinkedHashMap::new)));

    /** The words of a message, in the reader's language. */
    public String say(String key, Object... arguments) {
        return language.say(key, arguments);
    }

    /** The wording of some parts' messages as JSON, for the page's scripts. The parts have spaces between them. */
    public String wordings(String parts) {
        return Json.write(language.wordings(List.of(parts.split(" ", -1))));
    }

    /** The name of each language that Parlour speaks, by its tag, as JSON. */
    public String languages() {
        return LANGUAGES;
    }

    /** Whether this page is the one at {@code section} or lies beneath it. */
    public boolean isIn(String section) {
        return path.equals(section) || path.startsWith(section + "/");
    }
}
