package parlour.fill.print;

import java.io.IOException;
import java.util.List;
import parlour.fill.FilledStory;
import parlour.fill.Question;
import parlour.fill.Template;
import parlour.fill.cloze.Cloze;
import parlour.pdf.Colour;
import parlour.pdf.Pages;
import parlour.pdf.Pen;
import parlour.text.Language;

/** The kinds of sheet that a printout is made of. Each starts a page. */
final class Sheets {
    /** A line of a booklet's contents. */
    record Chapter(String title, int page) {}

    private static final float ROOMY_ROW = 38;
    private static final float TIGHT_ROW = 25;
    private static final float NUMBER_COLUMN = 30;
    private static final float CONTENTS_ROW = 24;

    private final Pages pages;

    Sheets(Pages pages) {
        this.pages = pages;
    }

    /** A pupil's pages: one for a cloze, and two for a game. */
    void worksheet(Worksheet sheet) throws IOException {
        WordBank bank = new WordBank(pages, sheet.bank(), sheet.language());
        WordBank none = new WordBank(pages, List.of(), sheet.language());
        Template template = sheet.template();
        if (template.isCloze()) {
            Cloze cloze = Cloze.of(template);
            startForAPupil(sheet, cloze.passage());
            pages.announce(sheet.instructions(), Pen.NOTE);
            bank.write();
            pages.down(6);
            StoryLayout.write(pages, cloze, false);
            return;
        }
        // A text's own words make a puzzle of its page; the dictionary's help whoever is thinking of words.
        wordList(sheet, template.hasAnswers() ? none : bank);
        WordBank beneath = template.hasAnswers() ? bank : none;
        startForAPupil(sheet, template.unfilled());
        StoryLayout.write(pages, template.unfilled(), sheet.language(), beneath.height());
        beneath.write();
    }

    /** The words to ask for, which give nothing of the story away. */
    private void wordList(Worksheet sheet, WordBank bank) throws IOException {
        Template template = sheet.template();
        startForAPupil(sheet, new FilledStory(template.title(), List.of()));
        pages.announce(sheet.instructions(), Pen.NOTE);
        pages.down(8);
        List<Question> questions = template.questions();
        float fitted = (pages.room() - bank.height() - 1) / questions.size();
        float row = fitted < TIGHT_ROW ? TIGHT_ROW + 3 : Math.min(ROOMY_ROW, fitted);
        float lineStart = pages.width() * 0.6f;
        float labelWidth = lineStart - NUMBER_COLUMN - 8;
        for (Question question : questions) {
            pages.need(row);
            String explanation = question.category()
                    .map(known -> known.hint().in(sheet.language()))
                    .orElse("");
            pages.writeRight(NUMBER_COLUMN - 8, row - 12, (question.index() + 1) + ".", Pen.NOTE);
            pages.write(
                    NUMBER_COLUMN,
                    row - 12,
                    pages.clip(question.blank().prompt(sheet.language()), Pen.LABEL, labelWidth),
                    Pen.LABEL);
            pages.write(NUMBER_COLUMN, row - 2, pages.clip(explanation, Pen.SMALL_PRINT, labelWidth), Pen.SMALL_PRINT);
            pages.rule(lineStart, pages.width(), row - 3, Colour.BLACK);
            pages.down(row);
        }
        bank.write();
    }

    /** A made text with its own words written back in. */
    void answerKey(Worksheet sheet) throws IOException {
        Template template = sheet.template();
        pages.turn();
        title(sheet.keyTitle());
        if (template.isCloze()) {
            StoryLayout.write(pages, Cloze.of(template), true);
        } else {
            StoryLayout.write(pages, template.fillLiterally(template.answers()), sheet.language(), 0);
        }
    }

    void filledStory(FilledStory story, Language reader) throws IOException {
        pages.turn();
        if (!story.opensWithItsTitle()) {
            title(story.title().isBlank() ? reader.say("paper.untitled") : story.title());
        }
        StoryLayout.write(pages, story, reader, 0);
    }

    /** A booklet's cover and contents. It is written last, when the page numbers are known, and goes first. */
    void cover(List<Chapter> chapters, boolean hasGames, Language language) throws IOException {
        pages.turnToFront();
        pages.down(50);
        pages.announce(language.say("paper.booklet"), Pen.TITLE.scaled(1.6f));
        pages.down(10);
        pages.announce(hasGames ? language.say("paper.booklet-how") : "", Pen.NOTE.scaled(1.15f));
        float left = pages.width() * 0.12f;
        float right = pages.width() - left;
        pages.down(50);
        field(language.say("paper.belongs-to"), left, right);
        pages.down(50);
        for (Chapter chapter : chapters) {
            pages.need(CONTENTS_ROW);
            String name = pages.clip(chapter.title(), Pen.TEXT, right - left - 50);
            pages.write(left, 16, name, Pen.TEXT);
            pages.rule(left + pages.measure(name, Pen.TEXT) + 8, right - 30, 16, Colour.RULE);
            pages.writeRight(right, 16, String.valueOf(chapter.page()), Pen.TEXT);
            pages.down(CONTENTS_ROW);
        }
    }

    private void startForAPupil(Worksheet sheet, FilledStory story) throws IOException {
        pages.turn();
        pages.writeRight(pages.width(), -14, sheet.dots(), Pen.TEXT);
        field(sheet.language().say("paper.name"), 0, pages.width() * 0.6f);
        field(sheet.language().say("paper.date"), pages.width() * 0.65f, pages.width());
        pages.down(32);
        if (!story.opensWithItsTitle()) {
            title(sheet.title());
        }
    }

    private void title(String title) throws IOException {
        pages.announce(pages.clip(title, Pen.TITLE, 2.5f * pages.width()), Pen.TITLE);
        pages.rule(pages.width() / 2 - 30, pages.width() / 2 + 30, 4, Colour.RED);
        pages.down(14);
    }

    private void field(String label, float from, float to) throws IOException {
        pages.write(from, 10, label, Pen.NOTE);
        pages.rule(from + pages.measure(label, Pen.NOTE) + 6, to, 12, Colour.BLACK);
    }
}
