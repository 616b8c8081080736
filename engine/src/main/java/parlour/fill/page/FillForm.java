package parlour.fill.page;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import parlour.fill.Blank;
import parlour.fill.Category;
import parlour.fill.Dictionary;
import parlour.fill.Inflection;
import parlour.fill.Question;
import parlour.fill.Template;
import parlour.text.HtmlWriter;
import parlour.text.Language;
import parlour.text.Message;
import parlour.text.NotFoundException;
import parlour.text.Typing;

/** The boxes that ask for a template's words. Working out what each label means is slow, so it is done once. */
public final class FillForm {
    /**
     * The box for one question, in one reader's language.
     *
     * @param name holds the category, so that words typed for a template since edited cannot land in the wrong blanks
     */
    private record Box(
            String name,
            String category,
            String label,
            String prompt,
            String hint,
            String examples,
            @Nullable String language,
            boolean capitals) {}

    private final Template template;
    private final List<Question> questions;
    private final List<String> names;
    private final Map<String, List<Box>> boxes = new ConcurrentHashMap<>();
    private final Map<String, String> emptyForms = new ConcurrentHashMap<>();

    public FillForm(Template template) {
        this.template = template;
        questions = template.questions();
        names = questions.stream()
                .map(question -> "w" + (question.index() + 1) + "-" + category(question))
                .toList();
    }

    /** A word for the die beside a box with a label, other than the one that is in the box. */
    public static String roll(
            String label, String language, String not, Dictionary dictionary, RandomGenerator random) {
        String tag = language.matches("[a-z]{2,3}") ? language : Template.ENGLISH;
        return new Question(0, new Blank(label, "", Inflection.AS_GIVEN, tag))
                .suggest(dictionary, random, List.of(not))
                .orElseThrow(() -> new NotFoundException(Message.of("fill.die-knows-none")));
    }

    /** The template that it asks for. */
    public Template template() {
        return template;
    }

    /** The template's title, or a stand-in. */
    public String title(Language reader) {
        return template.title().isEmpty() ? reader.say("fill.untitled") : template.title();
    }

    List<Question> questions() {
        return questions;
    }

    List<String> names() {
        return names;
    }

    /** What goes inside the form element. See fill.css. */
    String html(Filling filling, Language reader) {
        return filling.equals(Filling.fresh(this))
                ? emptyForms.computeIfAbsent(reader.tag(), unused -> write(filling, reader))
                : write(filling, reader);
    }

    private String write(Filling filling, Language reader) {
        HtmlWriter html = new HtmlWriter();
        // Enter presses a form's first button, which must not be a die.
        html.element("button", "", "class", "visually-hidden", "tabindex", "-1", "aria-hidden", "true");
        html.open("h2")
                .element("span", title(reader), "lang", template.title().isEmpty() ? null : template.language())
                .text(" ")
                .element("small", reader.say("fill.needs", names.size()), "class", "hint")
                .close();
        filling.problem()
                .ifPresent(problem -> html.element("p", problem.in(reader), "class", "notice bad", "role", "alert"));
        html.open("ol", "class", "questions");
        List<Box> all = boxes.computeIfAbsent(
                reader.tag(),
                unused -> questions.stream()
                        .map(question -> box(question, reader))
                        .toList());
        for (int i = 0; i < all.size(); i++) {
            write(html, all.get(i), i, filling, reader);
        }
        html.close().element("p", "", "id", "rolled", "class", "visually-hidden", "role", "status");
        html.open("div", "class", "row");
        Buttons.press(html, "go", reader.say("fill.go"), "big");
        Buttons.press(html, "surprise", reader.say("fill.surprise"), "quiet").with("aria-describedby", "surprise");
        Buttons.readAloud(html, ".questions", reader);
        html.element("span", reader.say("fill.surprise-hint"), "class", "hint", "id", "surprise");
        return html.close().toString();
    }

    private void write(HtmlWriter html, Box box, int index, Filling filling, Language reader) {
        html.open("li")
                .element("label", box.prompt(), "for", "w" + index, "lang", box.language())
                .empty("input", "type", "text")
                .with("id", "w" + index)
                .with("name", box.name())
                .with("value", filling.words().get(index))
                .with("data-category", box.category())
                .with("lang", template.language())
                .with("maxlength", String.valueOf(Typing.LONGEST_ANSWER))
                .with("autocapitalize", box.capitals() ? "words" : "none")
                .with("required", "")
                .with("aria-describedby", "h" + index)
                .with("aria-invalid", filling.marked().contains(index) ? "true" : null)
                .flag("autofocus", index == filling.focus())
                .element("button", "", "class", "die quiet", "name", "roll")
                .with("value", String.valueOf(index))
                .with("data-label", box.label())
                .with("data-repeats", "")
                .with("aria-label", reader.say("fill.roll", index + 1))
                .open("p", "class", "hint", "id", "h" + index, "lang", box.language())
                .text(box.hint() + " ")
                .element("i", box.examples(), "lang", template.language())
                .close()
                .close()
                .text("\n");
    }

    private Box box(Question question, Language reader) {
        Optional<Category> category = question.category();
        return new Box(
                names.get(question.index()),
                category(question),
                question.blank().label(),
                question.blank().prompt(reader),
                question.hint().in(reader),
                String.join(", ", question.examples()),
                category.map(Category::language)
                        .filter(own -> !own.equals(Template.ENGLISH))
                        .orElse(null),
                category.filter(known -> known.isName() && known.language().equals(Template.ENGLISH))
                        .isPresent());
    }

    private static String category(Question question) {
        return question.category().map(Category::id).orElse("other");
    }
}
