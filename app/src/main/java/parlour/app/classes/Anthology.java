package parlour.app.classes;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import parlour.app.classes.Works.WorkCopy;
import parlour.classes.Assessment;
import parlour.classes.Assessment.Grade;
import parlour.classes.ClassRoll;
import parlour.classes.Register;
import parlour.classes.SchoolClass;
import parlour.classes.Work;
import parlour.offline.StoryExport;
import parlour.pdf.Paper;
import parlour.pdf.Printout;
import parlour.story.files.Publication;
import parlour.story.print.Gamebooks;
import parlour.text.BadInputException;
import parlour.text.Language;
import parlour.text.Message;
import parlour.workshop.FileEdits;

/**
 * The stories on a class's shelf, as one book.
 *
 * @param doubts for the teacher, a line for each story that is not ready
 */
public record Anthology(String title, List<Publication> stories, List<Message> doubts) {
    private static final int LONGEST_TITLE = 100;

    /**
     * Gathers a shelf.
     *
     * @param title or empty text for the name of the class
     * @param named whether each story is by its pupil, rather than by the class
     */
    public static Anthology of(School school, SchoolClass group, String title, boolean named) {
        ClassRoll roll = school.classes().roll(group);
        List<Publication> stories = new ArrayList<>();
        List<Message> doubts = new ArrayList<>();
        for (Work work : school.readership().shelf(group.id())) {
            if (work.kind() == Work.Kind.STORY) {
                WorkCopy copy = school.works().at(work, work.shelved());
                Assessment found = school.assessments().of(copy);
                String whose = "“" + work.title() + "” by " + roll.label(work.pupil());
                if (found.needsMending()) {
                    doubts.add(Message.verbatim(whose + " has problems: a reader can get stuck in it."));
                } else if (found.grade() == Grade.WARNINGS) {
                    doubts.add(Message.verbatim(whose + " plays, but has a warning, such as an empty card."));
                }
                stories.add(new Publication(
                        // A page holds its stories' tags, even those that it does not show.
                        FileEdits.withoutAuthor(school.works().files(copy)),
                        "story-" + (stories.size() + 1),
                        named ? roll.label(work.pupil()) : group.name()));
            }
        }
        if (stories.isEmpty()) {
            throw new BadInputException("Put some stories on the class shelf first.");
        }
        return new Anthology(
                title.isBlank() ? group.name() : Register.line(title, "An anthology’s title", LONGEST_TITLE),
                stories,
                doubts);
    }

    /** A gamebook of them all, whose page of contents names any that paper cannot hold. */
    public Printout pdf(Paper paper, Language language) {
        Printout book = Gamebooks.anthology(title, stories, paper, language);
        return book.withNotices(doubtsAnd(book.notices()));
    }

    /** What to tell the teacher before a download that has notes of its own. */
    public List<Message> doubtsAnd(List<Message> notes) {
        return Stream.concat(doubts.stream(), notes.stream()).toList();
    }

    /** A page that plays them all from a file. */
    public StoryExport export() {
        return StoryExport.anthology(title, stories);
    }
}
