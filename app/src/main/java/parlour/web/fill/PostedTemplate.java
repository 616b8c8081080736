package parlour.web.fill;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import parlour.fill.Category;
import parlour.fill.ClozeHelp;
import parlour.fill.Template;
import parlour.fill.TypedWord;
import parlour.fill.cloze.Cloze;
import parlour.fill.cloze.ClozeLevel;
import parlour.fill.make.BlankedPassage;
import parlour.fill.make.Passage;
import parlour.fill.read.TemplateFile;
import parlour.fill.read.TemplateReader;
import parlour.text.BadInputException;
import parlour.text.Diagnostic;
import parlour.text.Message;
import parlour.web.Detour;
import parlour.web.Router;
import parlour.web.Visit;

/**
 * The template in a form from {@code /fill/make}: either its typed {@code source}, or a pasted {@code text} and the
 * {@code picks} that say which words are blank, as in "3:noun 17:verb-past".
 */
public final class PostedTemplate {
    /** Enough for the largest template, of which a browser may send each byte as three, and for its answers. */
    public static final int FORM_BYTES = 5 * Template.MAX_BYTES;

    private static final int QUICK_TO_READ = 16 << 10;
    private static final Pattern PICK = Pattern.compile("(\\d{1,7}+):([a-z-]{1,40}+)");

    private PostedTemplate() {}

    /** The template, which has at least one blank but may have no title. A cloze is at the level that was chosen. */
    public static Template read(Visit visit, Router router) {
        Template template = asSet(visit, router);
        return template.isCloze()
                ? ClozeLevel.one(visit.field("level")).of(Cloze.of(template)).template()
                : template;
    }

    /** As {@link #read}, but a cloze is as it was set. */
    static Template asSet(Visit visit, Router router) {
        String title = TypedWord.tidy(visit.field("title"));
        if (!visit.has("picks")) {
            Template template = typed(visit, router);
            return title.isEmpty() ? template : template.withTitle(title);
        }
        BlankedPassage draft = draft(passage(visit.field("text"), router), visit.field("picks"));
        return withBlanks(
                isCloze(visit)
                        ? draft.cloze(title, new ClozeHelp(visit.has("bank"), visit.has("letters")))
                        : draft.template(title));
    }

    /** Whether the form is making a cloze rather than a game. */
    static boolean isCloze(Visit visit) {
        return visit.field("mode").equals("cloze");
    }

    /** A long template waits its turn to be read, but a class playing short ones never queues behind a booklet. */
    private static Template typed(Visit visit, Router router) {
        String source = visit.field("source");
        TemplateFile file = source.length() > QUICK_TO_READ
                ? router.heavy(() -> TemplateReader.readTyped(source))
                : TemplateReader.readTyped(source);
        Template first = withBlanks(file.templates().get(0));
        Detour.ifAny(visit, notes(file), "fill/notes");
        return first;
    }

    private static List<Message> notes(TemplateFile file) {
        List<Message> notes = new ArrayList<>();
        if (file.templates().size() > 1) {
            notes.add(Message.of("maker.only-first", file.templates().size()));
        }
        for (Diagnostic notice : file.notices()) {
            int line = notice.position().line();
            notes.add(
                    notice.explanation().key().equals("template.read-as-text")
                            ? Message.of("maker.stray-blank", line, notice.explanation())
                            : Message.of("maker.note", line, notice.explanation()));
        }
        return notes;
    }

    private static Template withBlanks(Template template) {
        if (template.blanks().isEmpty()) {
            throw new BadInputException(Message.of(template.isCloze() ? "maker.no-gaps" : "maker.no-blanks"));
        }
        return template;
    }

    static Passage passage(String text, Router router) {
        return router.heavy(() -> Passage.of(text));
    }

    static BlankedPassage draft(Passage passage, String list) {
        Map<Integer, Category> picks = new TreeMap<>();
        for (Matcher pick = PICK.matcher(list); pick.find(); ) {
            picks.put(Integer.valueOf(pick.group(1)), category(pick.group(2), passage.language()));
        }
        return BlankedPassage.of(passage, picks);
    }

    static String write(Map<Integer, Category> picks) {
        return picks.entrySet().stream()
                .map(pick -> pick.getKey() + ":" + pick.getValue().id())
                .collect(Collectors.joining(" "));
    }

    private static Category category(String id, String language) {
        return Category.forLabel(id, language)
                .orElseThrow(() -> new BadInputException(Message.of("maker.picks-do-not-fit")));
    }
}
