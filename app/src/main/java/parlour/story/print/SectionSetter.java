package parlour.story.print;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import parlour.pdf.Colour;
import parlour.pdf.Pages;
import parlour.pdf.Pen;
import parlour.pdf.Plate;
import parlour.story.book.Gamebook;
import parlour.story.book.Section;
import parlour.story.files.MediaFile;
import parlour.story.files.StoryFiles;
import parlour.story.markup.Link;
import parlour.story.markup.Markup;
import parlour.story.markup.Picture;
import parlour.story.markup.Prose;
import parlour.story.play.Paragraph;
import parlour.text.Language;
import parlour.text.Message;
import parlour.text.Printable;

/** Lays one story's title and sections on pages, keeping each section on one page if it fits on one. */
final class SectionSetter {
    private static final Pen TEXT = new Pen(Pen.Face.PLAIN, 12, Colour.BLACK);
    private static final Pen STRONG = new Pen(Pen.Face.BOLD, 12, Colour.BLACK);
    private static final Pen NUMBER = new Pen(Pen.Face.BOLD, 17, Colour.RED);
    private static final Pen ASIDE = new Pen(Pen.Face.ITALIC, 11, Colour.GREY);
    private static final float GAP = 6;
    private static final float SECTION_GAP = 16;
    private static final float EXIT_INDENT = 18;
    private static final float TALLEST_PICTURE = 150;
    private static final float TALLEST_COVER = 230;
    private static final int FACES = 6;

    /** Something to put on a page. */
    private interface Mark {
        void make() throws IOException;
    }

    private record Strip(float height, Mark mark) {}

    private final Pages pages;
    private final ProseSetter prose;
    private final StoryFiles files;
    private final Language language;
    private final Set<Message> notes;
    private final Map<String, Optional<Plate>> plates = new HashMap<>();
    private final List<Strip> strips = new ArrayList<>();

    /** @param notes gathers what could not be printed */
    SectionSetter(Pages pages, StoryFiles files, Language language, Set<Message> notes) {
        this.pages = pages;
        this.prose = new ProseSetter(pages);
        this.files = files;
        this.language = language;
        this.notes = notes;
    }

    /** Sets a whole book, from the top of the page in hand. */
    void set(Gamebook book, String title, String byline) throws IOException {
        pages.announce(title, Pen.TITLE);
        if (!byline.isEmpty()) {
            pages.announce(language.say("gamebook.by", byline), TEXT);
        }
        space(GAP);
        Optional<Picture> cover = book.cover().picture();
        boolean opensWithIt = book.sections().get(0).paragraphs().stream()
                .flatMap(paragraph -> paragraph.pictures().stream())
                .anyMatch(picture ->
                        cover.isPresent() && picture.path().equals(cover.get().path()));
        if (cover.isPresent() && !opensWithIt) {
            picture(cover.get(), TALLEST_COVER);
        }
        flush();
        pages.announce(
                book.hasRolls() ? language.say("gamebook.how-with-dice") : language.say("gamebook.how"), Pen.NOTE);
        for (int at = 0; at < book.sections().size(); at++) {
            pages.down(SECTION_GAP);
            section(at + 1, book.sections().get(at));
            float height = (float) strips.stream().mapToDouble(Strip::height).sum();
            // A long section would leave most of a page blank, so it needs room only to begin.
            pages.need(
                    height <= pages.height() / 2 && at > 0
                            ? height
                            : strips.get(0).height()
                                    + strips.get(Math.min(1, strips.size() - 1)).height()
                                    + 2 * TEXT.size());
            flush();
        }
    }

    private void section(int number, Section section) throws IOException {
        strips.add(new Strip(NUMBER.size() + 2 * GAP, () -> {
            float middle = pages.width() / 2;
            pages.writeCentred(middle, NUMBER.size(), String.valueOf(number), NUMBER);
            pages.rule(0, middle - 26, NUMBER.size() * 0.65f, Colour.RULE);
            pages.rule(middle + 26, pages.width(), NUMBER.size() * 0.65f, Colour.RULE);
        }));
        for (Paragraph paragraph : section.paragraphs()) {
            for (Picture picture : paragraph.pictures()) {
                picture(picture, TALLEST_PICTURE);
            }
            words(paragraph.prose(), TEXT);
            for (Link link : paragraph.links()) {
                words(plain(link.address()), ASIDE);
            }
        }
        if (section.close() instanceof Section.Close.Roll roll) {
            roll(roll, section.exits());
        } else if (section.close() instanceof Section.Close.Over over) {
            close(over.ending().closingLine().in(language));
        } else if (section.close() instanceof Section.Close.Broken) {
            close(language.say("gamebook.broken"));
        } else {
            for (Section.Exit exit : section.exits()) {
                boolean isOpen = exit.target() != Section.Exit.NOWHERE;
                exit(Prose.of(exit.words()), isOpen ? turnTo(exit.target()) : language.say("gamebook.not-now"), isOpen);
            }
        }
    }

    /** A draw of up to six numbers is spread evenly over the faces of a die, and any faces left over roll again. */
    private void roll(Section.Close.Roll roll, List<Section.Exit> exits) throws IOException {
        boolean byDie = exits.size() <= FACES;
        int each = byDie ? FACES / exits.size() : 1;
        int first = byDie ? 1 : roll.least();
        words(
                plain(byDie ? language.say("gamebook.roll") : language.say("gamebook.pick", roll.least(), roll.most())),
                STRONG);
        for (int from = 0, to = 1; from < exits.size(); to++) {
            if (to == exits.size() || exits.get(to).target() != exits.get(from).target()) {
                exit(
                        range(first + from * each, first + to * each - 1),
                        turnTo(exits.get(from).target()),
                        true);
                from = to;
            }
        }
        if (byDie && each * exits.size() < FACES) {
            exit(range(each * exits.size() + 1, FACES), language.say("gamebook.roll-again"), true);
        }
    }

    private Prose range(int least, int most) {
        return plain(least == most ? String.valueOf(least) : language.say("gamebook.range", least, most));
    }

    private String turnTo(int number) {
        return language.say("gamebook.turn-to", number);
    }

    private void exit(Prose words, String way, boolean isOpen) throws IOException {
        Pen wayPen = isOpen ? STRONG : ASIDE;
        float wayStart = pages.width() - pages.measure(way, wayPen);
        List<ProseSetter.Row> rows =
                new ArrayList<>(prose.rows(words, isOpen ? TEXT : ASIDE, EXIT_INDENT, wayStart - EXIT_INDENT));
        ProseSetter.Row last =
                rows.isEmpty() ? new ProseSetter.Row(List.of(), 16, false) : rows.remove(rows.size() - 1);
        rows.forEach(this::add);
        strips.add(new Strip(last.height() + 2, () -> {
            prose.write(last);
            pages.rule(Math.max(EXIT_INDENT, last.end() + GAP), wayStart - GAP, TEXT.size(), Colour.RULE);
            pages.write(wayStart, TEXT.size(), way, wayPen);
        }));
    }

    private void close(String line) throws IOException {
        words(Prose.of("<center><b>" + Markup.escape(line) + "</b></center>"), TEXT);
        words(Prose.of("<center>" + Markup.escape(language.say("gamebook.again")) + "</center>"), ASIDE);
    }

    private void picture(Picture picture, float tallest) throws IOException {
        if (!plates.containsKey(picture.path())) {
            Optional<MediaFile> file = files.findMedia(picture.path());
            Optional<Plate> plate = file.isPresent() ? pages.embed(file.get().bytes()) : Optional.empty();
            if (plate.isEmpty()) {
                String name = Printable.shortened(StoryFiles.mediaName(picture.path()), 80);
                notes.add(
                        file.isPresent()
                                ? Message.of("gamebook.unreadable-picture", name)
                                : Message.of("gamebook.missing-picture", name));
            }
            plates.put(picture.path(), plate);
        }
        Plate plate = plates.getOrDefault(picture.path(), Optional.empty()).orElse(null);
        if (plate == null) {
            words(plain(Printable.shortened(picture.label().in(language), 200)), ASIDE);
            return;
        }
        float scale = Math.min(1, Math.min(pages.width() / plate.width(), tallest / plate.height()));
        strips.add(new Strip(
                plate.height() * scale, () -> pages.draw(plate, (pages.width() - plate.width() * scale) / 2, scale)));
        space(GAP);
    }

    private void words(Prose words, Pen pen) throws IOException {
        List<ProseSetter.Row> rows = prose.rows(words, pen, 0, pages.width());
        rows.forEach(this::add);
        space(rows.isEmpty() ? 0 : GAP);
    }

    private void add(ProseSetter.Row row) {
        strips.add(new Strip(row.height(), () -> prose.write(row)));
    }

    private void space(float height) {
        if (!strips.isEmpty()) {
            Strip last = strips.remove(strips.size() - 1);
            strips.add(new Strip(last.height() + height, last.mark()));
        } else {
            pages.down(height);
        }
    }

    private void flush() throws IOException {
        for (Strip strip : strips) {
            pages.need(strip.height());
            strip.mark().make();
            pages.down(strip.height());
        }
        strips.clear();
    }

    private static Prose plain(String text) {
        return Prose.of(Markup.escape(text));
    }
}
