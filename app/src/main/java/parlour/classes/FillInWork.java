package parlour.classes;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import parlour.fill.FilledStory;
import parlour.fill.Template;
import parlour.fill.read.TemplateReader;
import parlour.fill.read.TemplateWriter;
import parlour.story.files.StoryFiles;

/**
 * A fill-in as a class keeps it.
 *
 * @param words one for each of the template's questions, or none if the pupil made the template and has not played it
 */
public record FillInWork(Template template, List<String> words) {
    private static final String TEMPLATE = "fill-in.txt";
    private static final String WORDS = "words.txt";

    /** Reads what {@link #manuscript} wrote. */
    public static FillInWork in(Manuscript manuscript) {
        Map<String, String> texts = manuscript.texts();
        return new FillInWork(
                TemplateReader.readOne(texts.getOrDefault(TEMPLATE, "")),
                texts.getOrDefault(WORDS, "").lines().toList());
    }

    /** As it is stored: the template, and the words one to a line. */
    public Manuscript manuscript() {
        Map<String, String> texts = new LinkedHashMap<>(Map.of(TEMPLATE, source()));
        if (isFilled()) {
            texts.put(WORDS, String.join("\n", words) + "\n");
        }
        return Manuscript.of(StoryFiles.of(texts));
    }

    /** The template as text. */
    public String source() {
        return TemplateWriter.write(template);
    }

    /** Whether it has its words. */
    public boolean isFilled() {
        return words.size() == template.questions().size();
    }

    /** The story with its words, or with its blanks if it has none. */
    public FilledStory story() {
        return isFilled() ? template.fill(words) : template.unfilled();
    }
}
