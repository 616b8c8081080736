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
import parlour.pdf.Pages;
import parlour.pdf.Paper;
import parlour.pdf.Printout;
import parlour.text.BadInputException;
import parlour.text.Language;
import parlour.text.Message;
import parlour.text.Resources;

/** Makes PDFs of fill-ins. */
public final class Worksheets {
    private static final String HANDWRITING = "fonts/Caveat_400Regular.ttf";

    private Worksheets() {}

    /** Whether this build has the font that finished stories are written in. */
    public static boolean hasHandwriting() {
        return Worksheets.class.getResource("/parlour/" + HANDWRITING) != null;
    }

    /** The worksheets of some templates. Several templates get a cover; answer keys come last. */
    public static Printout blank(
            List<Template> templates, PrintOptions options, Dictionary dictionary, RandomGenerator random) {
        if (templates.isEmpty()) {
            throw new BadInputException(Message.of("paper.needs-blanks"));
        }
        try (Pages pages =
                new Pages(options.paper(), options.answerKey() ? Resources.find(HANDWRITING) : Optional.empty())) {
            Sheets sheets = new Sheets(pages);
            List<Chapter> chapters = new ArrayList<>();
            List<Worksheet> all = new ArrayList<>();
            for (Template template : templates) {
                List<Worksheet> versions = Worksheet.of(template, options, dictionary, random);
                chapters.add(new Chapter(versions.get(0).title(), pages.number() + 1));
                for (Worksheet version : versions) {
                    sheets.worksheet(version);
                }
                all.addAll(versions);
            }
            List<Message> notices = options.answerKey() ? addKeys(all, sheets) : List.of();
            if (templates.size() == 1) {
                return pages.finish(all.get(0).title(), notices);
            }
            sheets.cover(chapters, !templates.stream().allMatch(Template::isCloze), options.reader());
            return pages.finish(options.reader().say("paper.booklet"), notices);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Finished stories, each from a new page, with the players' words in handwriting. */
    public static Printout filled(List<FilledStory> stories, Paper paper, Language reader) {
        return filled(stories, paper, reader, Resources.find(HANDWRITING));
    }

    static Printout filled(List<FilledStory> stories, Paper paper, Language reader, Optional<byte[]> handwritingFont) {
        if (stories.isEmpty()) {
            throw new BadInputException("There is no finished story to print yet.");
        }
        try (Pages pages = new Pages(paper, handwritingFont)) {
            Sheets sheets = new Sheets(pages);
            for (FilledStory story : stories) {
                sheets.filledStory(story, reader);
            }
            String title = stories.size() > 1
                    ? reader.say("paper.booklet")
                    : stories.get(0).title();
            return pages.finish(title.isBlank() ? reader.say("paper.untitled") : title, List.of());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns a notice for each worksheet that has no key. */
    private static List<Message> addKeys(List<Worksheet> worksheets, Sheets sheets) throws IOException {
        List<Message> notices = new ArrayList<>();
        for (Worksheet worksheet : worksheets) {
            if (worksheet.template().hasAnswers()) {
                sheets.answerKey(worksheet);
            } else {
                notices.add(Message.of("paper.no-key", worksheet.title()));
            }
        }
        return notices;
    }
}
