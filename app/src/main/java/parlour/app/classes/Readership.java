package parlour.app.classes;

import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import parlour.app.classes.Works.WorkCopy;
import parlour.classes.PeerReview;
import parlour.classes.Pupil;
import parlour.classes.SchoolClass;
import parlour.classes.Work;
import parlour.store.WorkStore;
import parlour.text.BadInputException;

/**
 * The two ways that a pupil may see another's work: on the class shelf, or dealt to them for review. Either shows the
 * revision that the teacher chose, whatever its writer does next.
 */
public final class Readership {
    private final WorkStore store;
    private final Works works;

    Readership(WorkStore store, Works works) {
        this.store = store;
        this.works = works;
    }

    /** What is on a class's shelf, by title. */
    public List<Work> shelf(String classId) {
        return store.shelf(classId);
    }

    /** Puts the revision that the teacher saw on the shelf. */
    public void shelve(Work work, long revision) {
        if (!store.shelve(work.id(), revision)) {
            throw new BadInputException(
                    "This has been changed since you opened it. Go back and reload to see it as it is now.");
        }
    }

    /** Takes work off the shelf. */
    public void unshelve(Work work) {
        store.unshelve(work.id());
    }

    /** What the shelf shows a pupil of some work. */
    public WorkCopy shelved(Pupil pupil, String id) {
        Work work = works.get(pupil.classId(), id);
        if (work.shelved() == 0) {
            throw Works.noSuchWork();
        }
        return works.at(work, work.shelved());
    }

    /** Who is reviewing what. */
    public List<PeerReview> reviews(String classId) {
        return store.reviews(classId);
    }

    /** What a pupil has been dealt to review. */
    public List<PeerReview> dealtTo(Pupil pupil) {
        return reviews(pupil.classId()).stream()
                .filter(review -> review.reader().equals(pupil.id()))
                .toList();
    }

    /** The revision of some work that a pupil has been dealt. */
    public WorkCopy dealt(Pupil pupil, String id) {
        Optional<PeerReview> review =
                dealtTo(pupil).stream().filter(each -> each.work().equals(id)).findFirst();
        long revision = review.orElseThrow(Works::noSuchWork).revision();
        return works.at(works.get(pupil.classId(), id), revision);
    }

    /** Deals these stories, at most one by each pupil, in place of any earlier swap. */
    public void swap(SchoolClass group, List<Pupil> pupils, List<Work> stories, int each) {
        if (each < 1 || each > 2) {
            throw new BadInputException("Each pupil can be given one story or two.");
        } else if (stories.stream().map(Work::pupil).distinct().count() < stories.size()) {
            throw new BadInputException("Choose at most one story by each pupil.");
        } else if (stories.size() < 2) {
            throw new BadInputException("A swap needs at least two stories.");
        }
        store.setReviews(group.id(), PeerReview.deal(pupils, stories, each, new SecureRandom()));
    }

    /** Ends a swap. Its comments stay. */
    public void endSwap(SchoolClass group) {
        store.setReviews(group.id(), List.of());
    }
}
