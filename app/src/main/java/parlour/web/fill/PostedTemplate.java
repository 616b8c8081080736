package parlour.web.fill;

import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import parlour.fill.Category;
import parlour.fill.Template;
import parlour.fill.TypedWord;
import parlour.fill.make.BlankedPassage;
import parlour.fill.make.Passage;
import parlour.fill.read.TemplateReader;
import parlour.text.BadInputException;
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

    /** The template, which has at least one blank but may have no title. */
    public static Template read(Visit visit, Router router) {
        String title = TypedWord.tidy(visit.field("title"));
        Template template = visit.has("picks")
                ? BlankedPassage.of(passage(visit, router), picks(visit)).template(title)
                : typed(visit.field("source"), router);
        return withBlanks(title.isEmpty() ? template : template.withTitle(title));
    }

    /** A long template waits its turn to be read, but a class playing short ones never queues behind a booklet. */
    private static Template typed(String source, Router router) {
        return source.length() > QUICK_TO_READ
                ? router.heavy(() -> TemplateReader.readOne(source))
                : TemplateReader.readOne(source);
    }

    private static Template withBlanks(Template template) {
        if (template.blanks().isEmpty()) {
            throw new BadInputException("This story has no blanks yet. Write some in capitals, such as NOUN or "
                    + "ADJECTIVE, or let Parlour choose them and click on the words you want.");
        }
        return template;
    }

    static Passage passage(Visit visit, Router router) {
        return router.heavy(() -> Passage.of(visit.field("text")));
    }

    static Map<Integer, Category> picks(Visit visit) {
        Map<Integer, Category> picks = new TreeMap<>();
        for (Matcher pick = PICK.matcher(visit.field("picks")); pick.find(); ) {
            picks.put(Integer.valueOf(pick.group(1)), category(pick.group(2)));
        }
        return picks;
    }

    static String write(Map<Integer, Category> picks) {
        return picks.entrySet().stream()
                .map(pick -> pick.getKey() + ":" + pick.getValue().id())
                .collect(Collectors.joining(" "));
    }

    private static Category category(String id) {
        return Category.forLabel(id)
                .orElseThrow(() -> new BadInputException("There is no category called \"" + id + "\"."));
    }
}
