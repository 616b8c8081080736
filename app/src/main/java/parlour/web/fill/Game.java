package parlour.web.fill;

import java.util.List;
import parlour.fill.Category;
import parlour.fill.Question;
import parlour.fill.Template;
import parlour.fill.read.TemplateWriter;
import parlour.library.ShelvedTemplate;

/**
 * A template as its pages show it. The server keeps nothing between them, so each form carries the template's name,
 * or for one that a visitor made, its whole source.
 */
public record Game(String name, String source, Template template, List<Field> fields) {
    /**
     * The box for one question.
     *
     * @param name holds the category, so that words typed for a template since edited cannot land in the wrong blanks
     * @param label the author's label, by which the die finds a word list
     */
    public record Field(
            String name, String label, String prompt, String category, String explanation, String examples) {
        static Field of(Question question) {
            Category category = question.category()
                    .orElse(new Category("other", "", "Anything that fits. Use your imagination!", List.of()));
            return new Field(
                    "w" + (question.index() + 1) + "-" + category.id(),
                    question.blank().label(),
                    question.prompt(),
                    category.id(),
                    category.explanation(),
                    String.join(", ", category.examples()));
        }
    }

    static Game of(ShelvedTemplate shelved) {
        return new Game(shelved.name(), "", shelved.template(), fields(shelved.questions()));
    }

    static Game made(Template template) {
        return new Game("", TemplateWriter.write(template), template, fields(template.questions()));
    }

    /** Whether a visitor made it, rather than picked it from the library. */
    public boolean isMade() {
        return name.isEmpty();
    }

    /** Its title, or a stand-in. */
    public String title() {
        return template.title().isEmpty() ? "Your own story" : template.title();
    }

    private static List<Field> fields(List<Question> questions) {
        return questions.stream().map(Field::of).toList();
    }
}
