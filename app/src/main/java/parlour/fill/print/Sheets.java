package parlour.fill.print;

import java.io.IOException;
import java.util.List;
import parlour.fill.Category;
import parlour.fill.FilledStory;
import parlour.fill.Question;
import parlour.fill.Template;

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

    /** The words to ask for, which give nothing of the story away. */
    void wordList(Template template, WordBank bank) throws IOException {
        start(template.title(), true);
        pages.announce(
                "Ask for a word of each kind. Then copy each one into the story by its number. No peeping!", Pen.NOTE);
        pages.down(8);
        List<Question> questions = template.questions();
        float fitted = (pages.room() - bank.height() - 1) / questions.size();
        float row = fitted < TIGHT_ROW ? TIGHT_ROW + 3 : Math.min(ROOMY_ROW, fitted);
        float lineStart = pages.width() * 0.6f;
        float labelWidth = lineStart - NUMBER_COLUMN - 8;
        for (Question question : questions) {
            pages.need(row);
            String explanation = question.category().map(Category::explanation).orElse("");
            pages.writeRight(NUMBER_COLUMN - 8, row - 12, (question.index() + 1) + ".", Pen.NOTE);
            pages.write(NUMBER_COLUMN, row - 12, pages.clip(question.prompt(), Pen.LABEL, labelWidth), Pen.LABEL);
            pages.write(NUMBER_COLUMN, row - 2, pages.clip(explanation, Pen.SMALL_PRINT, labelWidth), Pen.SMALL_PRINT);
            pages.rule(lineStart, pages.width(), row - 3, Colour.BLACK);
            pages.down(row);
        }
        bank.write();
    }

    /** The story with empty blanks, numbered as the word list is. */
    void blankStory(Template template, WordBank bank) throws IOException {
        start(template.title(), true);
        StoryLayout.write(pages, template.unfilled(), bank.height());
        bank.write();
    }

    /** A made text with its own words written back in. */
    void answerKey(Template template) throws IOException {
        start(template.title().isEmpty() ? "Answer key" : "Answer key: " + template.title(), false);
        StoryLayout.write(pages, template.fillLiterally(template.answers()), 0);
    }

    void filledStory(FilledStory story) throws IOException {
        start(story.title(), false);
        StoryLayout.write(pages, story, 0);
    }

    /** A booklet's cover and contents. It is written last, when the page numbers are known, and goes first. */
    void cover(String title, List<Chapter> chapters) throws IOException {
        pages.turnToFront();
        pages.down(50);
        pages.announce(title, Pen.TITLE.scaled(1.6f));
        pages.down(10);
        pages.announce(
                "One of you asks for words and writes them in. Then read the story out loud!", Pen.NOTE.scaled(1.15f));
        float left = pages.width() * 0.12f;
        float right = pages.width() - left;
        pages.down(50);
        field("This book belongs to", left, right);
        pages.down(50);
        for (Chapter chapter : chapters) {
            pages.need(CONTENTS_ROW);
            String name = pages.clip(titleOr(chapter.title()), Pen.TEXT, right - left - 50);
            pages.write(left, 16, name, Pen.TEXT);
            pages.rule(left + pages.measure(name, Pen.TEXT) + 8, right - 30, 16, Colour.RULE);
            pages.writeRight(right, 16, String.valueOf(chapter.page()), Pen.TEXT);
            pages.down(CONTENTS_ROW);
        }
    }

    static String titleOr(String title) {
        return title.isBlank() ? "A Fill-in Story" : title;
    }

    private void start(String title, boolean forAPupil) throws IOException {
        pages.turn();
        if (forAPupil) {
            field("Name", 0, pages.width() * 0.6f);
            field("Date", pages.width() * 0.65f, pages.width());
            pages.down(32);
        }
        pages.announce(pages.clip(titleOr(title), Pen.TITLE, 2.5f * pages.width()), Pen.TITLE);
        pages.rule(pages.width() / 2 - 30, pages.width() / 2 + 30, 4, Colour.RED);
        pages.down(14);
    }

    private void field(String label, float from, float to) throws IOException {
        pages.write(from, 10, label, Pen.NOTE);
        pages.rule(from + pages.measure(label, Pen.NOTE) + 6, to, 12, Colour.BLACK);
    }
}
