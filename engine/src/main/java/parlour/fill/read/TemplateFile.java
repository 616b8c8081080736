package parlour.fill.read;

import java.util.List;
import parlour.fill.Template;
import parlour.text.Diagnostic;

/**
 * What was understood of a file.
 *
 * @param notation how the file marks its blanks, by example; empty if it has none
 * @param notices what was skipped or left as text, although it may have been meant otherwise
 */
public record TemplateFile(List<Template> templates, String notation, List<Diagnostic> notices) {
    static final String PACK = "JSON";

    public TemplateFile {
        templates = List.copyOf(templates);
        notices = List.copyOf(notices);
    }

    /** Whether the file is a JSON pack, whose notices are of stories that could not be read. */
    public boolean isPack() {
        return notation.equals(PACK);
    }
}
