package parlour.web.fill;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import parlour.fill.Category;
import parlour.fill.make.Passage;
import parlour.pdf.Paper;
import parlour.text.BadInputException;
import parlour.text.Message;
import parlour.web.PaperChoice;
import parlour.web.Visit;

/**
 * What a visitor has typed and ticked on {@code /fill/make}, kept so that no step or refusal loses it.
 *
 * @param ticked the ids of the kinds of word to blank
 * @param problem why the last button did nothing
 * @param clash the name for a title that the library already has, which the visitor may now agree to replace; or empty
 */
public record Making(
        Map<String, String> fields, List<String> ticked, Paper paper, Optional<Message> problem, String clash) {
    /** The choices on the page of blanks, which a visit to the page of text carries there and back. */
    public static final List<String> SETTINGS =
            List.of("mode", "count", "seed", "rule", "every", "words", "bank", "key", "letters", "level", "paper");

    static Making posted(Visit visit) {
        Map<String, String> fields = new HashMap<>();
        Stream.concat(SETTINGS.stream(), Stream.of("title", "text", "source", "picks"))
                .filter(visit::has)
                .forEach(name -> fields.put(name, visit.field(name)));
        return new Making(fields, visit.fields("category"), PaperChoice.of(visit), Optional.empty(), "");
    }

    /** What is in a field; empty if it was not sent. */
    public String get(String name) {
        return fields.getOrDefault(name, "");
    }

    /** Whether a field was sent, as a box is when it is ticked. */
    public boolean has(String name) {
        return fields.containsKey(name);
    }

    /** Whether this is the page as it is first opened. */
    public boolean isBlank() {
        return fields.isEmpty();
    }

    public boolean isCloze() {
        return get("mode").equals("cloze");
    }

    Making with(String name, String value) {
        Map<String, String> changed = new HashMap<>(fields);
        changed.put(name, value);
        return new Making(changed, ticked, paper, problem, clash);
    }

    Making refused(BadInputException refusal, String takenName) {
        return new Making(fields, ticked, paper, Optional.of(refusal.explanation()), takenName);
    }

    /** The kinds of word that were ticked. */
    List<Category> categories() {
        return Passage.CATEGORIES.stream()
                .filter(category -> ticked.contains(category.id()))
                .toList();
    }
}
