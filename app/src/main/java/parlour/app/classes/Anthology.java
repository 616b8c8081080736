package parlour.app.classes;

import java.util.List;
import java.util.stream.IntStream;
import parlour.app.classes.Works.WorkCopy;
import parlour.classes.ClassRoll;
import parlour.classes.Register;
import parlour.classes.SchoolClass;
import parlour.classes.Work;
import parlour.offline.OfflineStory;
import parlour.offline.StoryExport;
import parlour.pdf.Paper;
import parlour.pdf.Printout;
import parlour.story.files.StoryFiles;
import parlour.story.print.Gamebooks;
import parlour.text.BadInputException;
import parlour.text.Language;
import parlour.text.Writable;

/** The stories on a class's shelf, as one book. */
public record Anthology(String title, List<Contribution> stories) {
    private static final int LONGEST_TITLE = 100;

    /** One story, and who it is by. */
    public record Contribution(StoryFiles files, String byline) {}

    /**
     * Gathers a shelf.
     *
     * @param title or empty text for the name of the class
     * @param named whether each story is by its pupil, rather than by the class
     */
    public static Anthology of(School school, SchoolClass group, String title, boolean named) {
        ClassRoll roll = school.classes().roll(group);
        List<Contribution> stories = school.readership().shelf(group.id()).stream()
                .filter(work -> work.kind() == Work.Kind.STORY)
                .map(work -> {
                    WorkCopy shelved = school.works().at(work, work.shelved());
                    return new Contribution(
                            school.works().files(shelved), named ? roll.label(work.pupil()) : group.name());
                })
                .toList();
        if (stories.isEmpty()) {
            throw new BadInputException("Put some stories on the class shelf first.");
        }
        return new Anthology(
                title.isBlank() ? group.name() : Register.line(title, "An anthology’s title", LONGEST_TITLE), stories);
    }

    /** A gamebook of them all, whose page of contents names any that paper cannot hold. */
    public Printout pdf(Paper paper) {
        List<Gamebooks.Manuscript> manuscripts = IntStream.range(0, stories.size())
                .mapToObj(place -> new Gamebooks.Manuscript(
                        stories.get(place).files(),
                        "story-" + (place + 1),
                        stories.get(place).byline()))
                .toList();
        return Gamebooks.anthology(title, manuscripts, paper, Language.ENGLISH);
    }

    /** A page that plays them all from a file. */
    public Writable html() {
        return StoryExport.anthology(
                        title,
                        IntStream.range(0, stories.size())
                                .mapToObj(place -> OfflineStory.of(
                                        stories.get(place).files(),
                                        "story-" + (place + 1),
                                        stories.get(place).byline()))
                                .toList())
                .html();
    }
}
