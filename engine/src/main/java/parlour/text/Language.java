package parlour.text;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The wording of Parlour's messages in one language. English has a file for each part, {@code
 * messages/en/PART.properties}, so that a short command reads only what it needs. Any other language is one file,
 * {@code messages/TAG.properties}, and falls back on English.
 *
 * <p>A file has a {@code key = wording} to a line, with {@code \n} for a line break and {@code \s} for a space at
 * either end.
 */
public final class Language {
    public static final Language ENGLISH = new Language("en", Map.of());

    private static final Map<String, Map<String, String>> ENGLISH_PARTS = new ConcurrentHashMap<>();
    private static final Map<String, Language> OTHERS = new ConcurrentHashMap<>();

    /** Resources cannot be listed everywhere that the engine runs, so a file names the languages. */
    private static final class Spoken {
        static final List<Language> ALL = Resources.lines("messages/languages.txt").stream()
                .flatMap(tag -> find(tag).stream())
                .toList();
    }

    private final String tag;
    private final Map<String, String> translated;

    private Language(String tag, Map<String, String> translated) {
        this.tag = tag;
        this.translated = translated;
    }

    /** The language of a tag such as {@code es}, if Parlour speaks it. */
    public static Optional<Language> find(String tag) {
        if (tag.equals(ENGLISH.tag)) {
            return Optional.of(ENGLISH);
        }
        String file = "messages/" + tag + ".properties";
        if (!OTHERS.containsKey(tag)
                && tag.matches("[a-z]{2}")
                && Resources.find(file).isPresent()) {
            OTHERS.put(tag, new Language(tag, parse(Resources.lines(file))));
        }
        return Optional.ofNullable(OTHERS.get(tag));
    }

    /** Every language that Parlour speaks, with English first. */
    public static List<Language> spoken() {
        return Spoken.ALL;
    }

    /** Its name, as its own speakers write it. */
    public String name() {
        return wording("text.language");
    }

    /** Its tag, for a page's {@code lang}. */
    public String tag() {
        return tag;
    }

    /** The words of a message. */
    public String say(String key, Object... arguments) {
        return Message.of(key, arguments).in(this);
    }

    /** The wording of every message of some parts, by key, for a page's scripts. */
    public Map<String, String> wordings(List<String> parts) {
        Map<String, String> wordings = new LinkedHashMap<>();
        parts.forEach(part -> english(part).keySet().forEach(key -> wordings.put(key, wording(key))));
        return wordings;
    }

    String wording(String key) {
        String wording = translated.get(key);
        if (wording == null) {
            wording = english(key.substring(0, Math.max(0, key.indexOf('.')))).get(key);
        }
        if (wording == null) {
            throw new IllegalStateException("No message called " + key);
        }
        return wording;
    }

    private static Map<String, String> english(String part) {
        return ENGLISH_PARTS.computeIfAbsent(
                part, name -> parse(Resources.lines("messages/en/" + name + ".properties")));
    }

    private static Map<String, String> parse(List<String> lines) {
        Map<String, String> wordings = new LinkedHashMap<>();
        for (String line : lines) {
            int equals = line.indexOf('=');
            wordings.put(
                    line.substring(0, equals).strip(),
                    line.substring(equals + 1).strip().replace("\\n", "\n").replace("\\s", " "));
        }
        return wordings;
    }
}
