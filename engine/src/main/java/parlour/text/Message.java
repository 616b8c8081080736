package parlour.text;

import java.util.List;

/**
 * Something to tell a person, not yet in any language.
 *
 * @param key {@code part.name}, whose English is in {@code messages/en/part.properties}
 * @param arguments text, whole numbers, or other messages
 */
public record Message(String key, List<Object> arguments) {
    /** The message of a key, with what its wording refers to. */
    public static Message of(String key, Object... arguments) {
        return new Message(key, List.of(arguments));
    }

    /** Words that are the same in every language, such as an author's own. */
    public static Message verbatim(String text) {
        return of("text.verbatim", text);
    }

    /** The words in a language. */
    public String in(Language language) {
        return Wording.fill(language.wording(key), arguments, language);
    }

    /** The words in English. */
    @Override
    public String toString() {
        return in(Language.ENGLISH);
    }
}
