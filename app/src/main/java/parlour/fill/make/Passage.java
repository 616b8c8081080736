package parlour.fill.make;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import parlour.fill.Category;
import parlour.fill.LineBreaks;
import parlour.fill.Template;
import parlour.text.Message;
import parlour.text.TooLargeException;

/** A text with every word found and labelled, ready to have blanks cut in it. Immutable. */
public final class Passage {
    /** The categories that Parlour can be sure of. */
    public static final List<Category> CATEGORIES = Stream.of(
                    "noun", "plural-noun", "verb", "verb-past", "verb-ing", "adjective", "adverb", "number", "name")
            .map(Category::of)
            .toList();

    private final String text;
    private final List<Word> words;
    private final String language;

    private Passage(String text, List<Word> words, String language) {
        this.text = text;
        this.words = words;
        this.language = language;
    }

    /** Reads a text. The first call also loads the language models, which takes a second or two. */
    public static Passage of(String text) {
        if (text.length() > Template.MAX_BYTES || text.getBytes(StandardCharsets.UTF_8).length > Template.MAX_BYTES) {
            throw TooLargeException.over(Message.of("maker.the-text"), Template.MAX_BYTES);
        }
        WordFinder finder = new WordFinder(text);
        return new Passage(text, finder.words(), finder.language());
    }

    /** The text, exactly as it was given. */
    public String text() {
        return text;
    }

    /** Every word, in order. */
    public List<Word> words() {
        return words;
    }

    /** The first line, if it looks like a title: short, with no full stop and an empty line after it. */
    Optional<String> heading() {
        return LineBreaks.heading(text);
    }

    /** The tag of its language. Unless that is English, no word is sure. */
    public String language() {
        return language;
    }

    /** How many of its words are in its heading. */
    int headingWords() {
        int end = heading()
                .map(heading -> text.indexOf(heading) + heading.length())
                .orElse(0);
        return (int) words.stream().takeWhile(word -> word.start() < end).count();
    }

    /** A warning if the text is not English. */
    public Optional<Message> notice() {
        return language.equals(Template.ENGLISH) ? Optional.empty() : Optional.of(Message.of("maker.not-english"));
    }
}
