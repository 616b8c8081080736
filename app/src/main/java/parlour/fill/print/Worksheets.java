package parlour.fill.print;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import parlour.fill.Dictionary;
import parlour.fill.FilledStory;
import parlour.fill.Template;
import parlour.fill.print.Sheets.Chapter;
import parlour.text.BadInputException;
import parlour.text.Resources;

/** Makes PDFs of fill-ins. */
public final class Worksheets {
    private static final String HANDWRITING = "fonts/Caveat_400Regular.ttf";
    private static final String BOOKLET_TITLE = "Fill-in Stories";

    private Worksheets() {}

    /** Whether this build has the font that finished stories are written in. */
    public static boolean hasHandwriting() {
        return Worksheets.class.getResource("/parlour/" + HANDWRITING) != null;
    }

    /** For each template, a list of words to ask for and then the story. Several get a cover; answer keys come last. */
    public static Printout blank(
            List<Template> templates, PrintOptions options, Dictionary dictionary, RandomGenerator random) {
        if (templates.isEmpty()
                || templates.stream().anyMatch(template -> template.blanks().isEmpty())) {
            throw new BadInputException("A worksheet needs a story with at least one blank.");
        }
        try (Pages pages =
                new Pages(options.paper(), options.answerKey() ? Resources.find(HANDWRITING) : Optional.empty())) {
            Sheets sheets = new Sheets(pages);
            List<Chapter> chapters = new ArrayList<>();
            for (Template template : templates) {
                chapters.add(new Chapter(template.title(), pages.number() + 1));
                WordBank none = new WordBank(pages, List.of(), random);
                WordBank bank = options.wordBank()
                        ? new WordBank(pages, bankWords(template, dictionary, random), random)
                        : none;
                // A text's own words make a puzzle of its page; the dictionary's help whoever is thinking of words.
                sheets.wordList(template, isMade(template) ? none : bank);
                sheets.blankStory(template, isMade(template) ? bank : none);
            }
            List<String> notices = new ArrayList<>();
            if (options.answerKey()) {
                addKeys(templates, sheets, notices);
            }
            if (templates.size() > 1) {
                sheets.cover(BOOKLET_TITLE, chapters);
            }
            return pages.finish(title(templates.stream().map(Template::title).toList()), notices);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Finished stories, each from a new page, with the players' words in handwriting. */
    public static Printout filled(List<FilledStory> stories, Paper paper) {
        return filled(stories, paper, Resources.find(HANDWRITING));
    }

    static Printout filled(List<FilledStory> stories, Paper paper, Optional<byte[]> handwritingFont) {
        if (stories.isEmpty()) {
            throw new BadInputException("There is no finished story to print yet.");
        }
        try (Pages pages = new Pages(paper, handwritingFont)) {
            Sheets sheets = new Sheets(pages);
            for (FilledStory story : stories) {
                sheets.filledStory(story);
            }
            return pages.finish(title(stories.stream().map(FilledStory::title).toList()), List.of());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String title(List<String> titles) {
        return titles.size() > 1 ? BOOKLET_TITLE : Sheets.titleOr(titles.get(0));
    }

    private static void addKeys(List<Template> templates, Sheets sheets, List<String> notices) throws IOException {
        for (Template template : templates) {
            if (isMade(template)) {
                sheets.answerKey(template);
            } else {
                notices.add("\"" + Sheets.titleOr(template.title())
                        + "\" has no answer key, because it does not keep the words of an original text.");
            }
        }
    }

    private static List<String> bankWords(Template template, Dictionary dictionary, RandomGenerator random) {
        return isMade(template)
                ? template.answers()
                : template.completed(List.of(), dictionary, random).stream()
                        .filter(word -> !word.isEmpty())
                        .toList();
    }

    private static boolean isMade(Template template) {
        return template.answers().size() == template.questions().size();
    }
}
