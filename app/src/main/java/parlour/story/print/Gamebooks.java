package parlour.story.print;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import parlour.pdf.Colour;
import parlour.pdf.Pages;
import parlour.pdf.Paper;
import parlour.pdf.Pen;
import parlour.pdf.Printout;
import parlour.story.Compilation;
import parlour.story.Ink;
import parlour.story.book.Gamebook;
import parlour.story.files.Publication;
import parlour.story.play.Cover;
import parlour.story.play.Story;
import parlour.text.BadInputException;
import parlour.text.Language;
import parlour.text.Message;
import parlour.text.Printable;

/** Prints stories as gamebooks, alone or several to a volume. Each one's instructions are in its own language. */
public final class Gamebooks {
    private record Listed(String title, String byline, int page) {}

    private final Pages pages;
    private final Language reader;
    private final Set<Message> notes = new LinkedHashSet<>();

    private Gamebooks(Pages pages, Language reader) {
        this.pages = pages;
        this.reader = reader;
    }

    /**
     * One story.
     *
     * @param reader the language of the instructions, for a story that names none
     * @throws BadInputException if it has mistakes, or cannot be a gamebook
     */
    public static Printout print(Publication story, Paper paper, Language reader) {
        Gamebook book = Gamebook.of(Story.of(Ink.compile(story.files()).orThrow()));
        try (Pages pages = new Pages(paper, Optional.empty())) {
            Gamebooks printer = new Gamebooks(pages, reader);
            return printer.finish(printer.set(story, book, false).title());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Several stories after a page of contents, which also names each that cannot be printed. The notices say why.
     *
     * @throws BadInputException if none can
     */
    public static Printout anthology(String title, List<Publication> stories, Paper paper, Language reader) {
        try (Pages pages = new Pages(paper, Optional.empty())) {
            return new Gamebooks(pages, reader).volume(title, stories);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Printout volume(String title, List<Publication> stories) throws IOException {
        List<Listed> contents = new ArrayList<>();
        List<String> leftOut = new ArrayList<>();
        List<Message> reasons = new ArrayList<>();
        for (Publication story : stories) {
            Compilation compilation = Ink.compile(story.files());
            try {
                contents.add(set(story, Gamebook.of(Story.of(compilation.orThrow())), true));
            } catch (BadInputException refusal) {
                String whose = story.toldApart(
                        Cover.of(compilation.outline().coverTags()).titleOr(story.name()));
                leftOut.add(Printable.of(whose));
                reasons.add(Message.of("gamebook.left-out", whose, refusal.explanation()));
            }
        }
        if (contents.isEmpty()) {
            throw new BadInputException(Message.of("gamebook.none", reasons.isEmpty() ? "" : reasons.get(0)));
        }
        notes.addAll(reasons);
        pages.turnToFront();
        pages.down(30);
        pages.announce(title, Pen.TITLE.scaled(1.3f));
        pages.down(24);
        pages.announce(reader.say("gamebook.contents"), Pen.LABEL);
        for (Listed story : contents) {
            list(story);
        }
        if (!leftOut.isEmpty()) {
            pages.down(24);
            pages.announce(reader.say("gamebook.left-out-heading"), Pen.LABEL);
        }
        for (String story : leftOut) {
            pages.down(6);
            pages.announce(story, Pen.NOTE);
        }
        return finish(title);
    }

    private Listed set(Publication story, Gamebook book, boolean isOneOfSeveral) throws IOException {
        pages.turn();
        Cover cover = book.cover();
        Listed listed = new Listed(
                Printable.of(cover.titleOr(story.name())),
                Printable.of(story.byline().isEmpty() ? cover.author() : story.byline()),
                pages.number());
        Language language = Language.find(cover.language().split("-", -1)[0]).orElse(reader);
        Set<Message> own = new LinkedHashSet<>(book.notes());
        new SectionSetter(pages, story.files(), language, own).set(book, listed.title(), listed.byline());
        own.forEach(note -> notes.add(
                isOneOfSeveral ? Message.of("export.in-story", story.toldApart(listed.title()), note) : note));
        return listed;
    }

    private void list(Listed story) throws IOException {
        float row = Pen.TEXT.size() * 1.7f;
        float right = pages.width() - 40;
        pages.need(row);
        String title = pages.clip(story.title(), Pen.TEXT, right * 0.65f);
        float x = pages.measure(title, Pen.TEXT) + 10;
        String byline = story.byline().isEmpty()
                ? ""
                : pages.clip(reader.say("gamebook.by", story.byline()), Pen.NOTE, right - x - 10);
        pages.write(0, row, title, Pen.TEXT);
        pages.write(x, row, byline, Pen.NOTE);
        pages.rule(x + pages.measure(byline, Pen.NOTE) + 6, right + 10, row, Colour.RULE);
        pages.writeRight(pages.width(), row, String.valueOf(story.page()), Pen.TEXT);
        pages.down(row);
    }

    private Printout finish(String title) throws IOException {
        return pages.finish(title, List.copyOf(notes));
    }
}
