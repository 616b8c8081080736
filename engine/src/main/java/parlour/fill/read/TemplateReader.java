package parlour.fill.read;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import parlour.fill.LineBreaks;
import parlour.fill.Part;
import parlour.fill.Template;
import parlour.fill.english.Sentences;
import parlour.text.Decoding;
import parlour.text.Position;
import parlour.text.TooLargeException;

/** Reads templates, working out for itself how each file marks its blanks. */
public final class TemplateReader {
    /** A story may open with <code>{noun}</code> or {@code [noun]}, but JSON has a quoted name after its brackets. */
    private static final Pattern JSON = Pattern.compile("\\s*+(?://[^\\n]*+\\s*+)*+"
            + "(?:(?:\\[\\s*+)?\\{\\s*+(?:\"[^\"\\n]*+\"|'[^'\\n]*+')\\s*+:|\\[\\s*+(?:]\\s*+\\z|\"[^\\n]*\"\\s*+,))");

    private static final Pattern FENCE = Pattern.compile("(?m)^```\\w*+\\h*+$");

    private TemplateReader() {}

    /** The templates in the text of a file. One without a title takes its heading, or else the file's name. */
    public static TemplateFile read(String text, String fileName) {
        TemplateFile file = readUntitled(text, fileName);
        List<Template> titled = new ArrayList<>();
        for (Template template : file.templates()) {
            String number = file.templates().size() > 1 ? " " + (titled.size() + 1) : "";
            titled.add(
                    template.title().isEmpty()
                            ? template.withTitle(heading(template).orElse(titleFrom(fileName) + number))
                            : template);
        }
        return new TemplateFile(titled, file.notation(), file.notices());
    }

    /** The first template in text that someone typed or that {@link TemplateWriter} wrote. It may have no title. */
    public static Template readOne(String text) {
        return readTyped(text).templates().get(0);
    }

    /** All that was understood of text that someone typed. */
    public static TemplateFile readTyped(String text) {
        return readUntitled(text, Mistakes.TYPED);
    }

    /** As {@link #read(String, String)}, where the name serves only for errors and gives no title. */
    public static TemplateFile readUntitled(String text, String fileName) {
        String plain = Decoding.withPlainLineEnds(text);
        if (plain.getBytes(StandardCharsets.UTF_8).length > Template.MAX_BYTES) {
            throw TooLargeException.over(Mistakes.nameOf(fileName), Template.MAX_BYTES);
        }
        return isJson(plain)
                ? JsonPack.read(unfenced(plain), fileName)
                : StoryText.read(plain, new Position(fileName, 1));
    }

    static boolean isJson(String text) {
        return JSON.matcher(unfenced(text)).lookingAt();
    }

    /** JSON copied from a page often comes inside Markdown's backticks. Their lines stay, to keep the numbering. */
    private static String unfenced(String text) {
        return text.stripLeading().startsWith("```") ? FENCE.matcher(text).replaceAll("") : text;
    }

    private static Optional<String> heading(Template template) {
        // The first blank may be what follows the heading, so something stands in for it.
        return !template.parts().isEmpty() && template.parts().get(0) instanceof Part.Text opening
                ? LineBreaks.heading(opening.text() + (template.blanks().isEmpty() ? "" : "…"))
                : Optional.empty();
    }

    private static String titleFrom(String fileName) {
        String name = fileName.substring(Math.max(fileName.lastIndexOf('/'), fileName.lastIndexOf('\\')) + 1);
        String stem = name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
        return Sentences.capitalised(
                TemplateHeader.oneLine(stem.replace('-', ' ').replace('_', ' ')));
    }
}
