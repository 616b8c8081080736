package parlour.app.classes;

import java.util.ArrayList;
import java.util.List;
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

/** The stories on a class's shelf, as one book. */
public record Anthology(String title, List<Publication> stories) {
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
        for (Work work : school.readership().shelf(group.id())) {
            if (work.kind() == Work.Kind.STORY) {
                stories.add(new Publication(
                        school.works().files(school.works().at(work, work.shelved())),
                        "story-" + (stories.size() + 1),
                        named ? roll.label(work.pupil()) : group.name()));
            }
        }
        if (stories.isEmpty()) {
            throw new BadInputException("Put some stories on the class shelf first.");
        }
        return new Anthology(
                title.isBlank() ? group.name() : Register.line(title, "An anthology’s title", LONGEST_TITLE), stories);
    }

    /** A gamebook of them all, whose page of contents names any that paper cannot hold. */
    public Printout pdf(Paper paper, Language language) {
        return Gamebooks.anthology(title, stories, paper, language);
    }

    /** A page that plays them all from a file. */
    public StoryExport export() {
        return StoryExport.anthology(title, stories);
    }
}
