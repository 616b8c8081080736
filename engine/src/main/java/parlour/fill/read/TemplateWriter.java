package parlour.fill.read;

import java.util.List;
import parlour.fill.Blank;
import parlour.fill.Part;
import parlour.fill.Template;
import parlour.text.BadInputException;
import parlour.text.Position;

/** Writes a template in Parlour's notation, so that it reads back the same. */
public final class TemplateWriter {
    private TemplateWriter() {}

    /** The text of a template's file. */
    public static String write(Template template) {
        String header = field("title", template.title())
                + field("tags", String.join(", ", template.tags()))
                + field("answers", String.join(" | ", template.answers()));
        String body = body(template.parts());
        String plain = header.isEmpty() ? body : header + "\n" + body;
        return readsBack(plain, template) ? plain : header + "notation: " + Notation.PARLOUR.keyword() + "\n\n" + body;
    }

    private static String field(String name, String value) {
        String line = Header.oneLine(value);
        return line.isEmpty() ? "" : name + ": " + line + "\n";
    }

    /** A story's own words can look like a header or like another notation. Naming the notation settles it. */
    private static boolean readsBack(String text, Template template) {
        try {
            return !TemplateReader.isJson(text)
                    && StoryText.read(text, new Position("", 1))
                            .templates()
                            .get(0)
                            .parts()
                            .equals(template.parts());
        } catch (BadInputException e) {
            return false;
        }
    }

    private static String body(List<Part> parts) {
        StringBuilder body = new StringBuilder();
        for (int i = 0; i < parts.size(); i++) {
            if (parts.get(i) instanceof Part.Text text) {
                body.append(Braces.escape(text.text(), i + 1 < parts.size()));
            } else if (parts.get(i) instanceof Blank blank) {
                body.append(Braces.write(blank));
            }
        }
        return body.toString();
    }
}
