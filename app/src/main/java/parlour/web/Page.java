package parlour.web;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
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

    /** Making and escaping one of these costs as much as all the rest of a page. Templates name only a few sets of parts. */
    private static final Map<String, String> WORDINGS = new ConcurrentHashMap<>();

    private static final Pattern NOT_PLAIN = Pattern.compile("[&'<>\\P{ASCII}]");

    /** The words of a message, in the reader's language. */
    public String say(String key, Object... arguments) {
        return language.say(key, arguments);
    }

    /** The element that carries the wording of some parts' messages, for scripts. The parts have spaces between them. */
    public String wordings(String parts) {
        return WORDINGS.computeIfAbsent(
                language.tag() + " " + parts,
                unused -> "<meta name=\"messages\" content='"
                        + escaped(Json.write(language.wordings(List.of(parts.split(" ", -1))))) + "'>");
    }

    /** The name of each language that Parlour speaks, by its tag, as JSON. */
    public String languages() {
        return LANGUAGES;
    }

    /** Whether this page is the one at {@code section} or lies beneath it. */
    public boolean isIn(String section) {
        return path.equals(section) || path.startsWith(section + "/");
    }

    /** For single quotes, since JSON is full of double ones; and in ASCII, which is sent without being encoded. */
    private static String escaped(String json) {
        return NOT_PLAIN.matcher(json).replaceAll(sign -> "&#" + sign.group().codePointAt(0) + ";");
    }
}
