package parlour.classes;

import java.time.Instant;

/**
 * One piece of a pupil's work, without its text, which is in its revisions.
 *
 * @param id the pupil's id, a hyphen and the {@link #key}
 * @param task the task that it answers, or empty
 * @param revision the number of its newest revision
 * @param binned whether the pupil has deleted it, which they can undo
 * @param handedIn the revision that was handed in, or 0
 * @param shelved the revision that is on the class shelf, or 0
 */
public record Work(
        String id,
        String pupil,
        String task,
        Kind kind,
        String title,
        String opening,
        long revision,
        Instant changedAt,
        boolean binned,
        long handedIn,
        long shelved,
        Assessment assessment) {
    /** What a pupil can make. The names are stored. */
    public enum Kind {
        STORY,
        FILL,
        CLOZE
    }

    /** The id of a pupil's work. Browsers make up the keys, so a key alone must never find another pupil's. */
    public static String id(String pupil, String key) {
        return pupil + "-" + key;
    }

    /** What the pupil's own pages call it. */
    public String key() {
        return id.substring(pupil.length() + 1);
    }

    /** Whether the pupil has handed it in, though they may have changed it since. */
    public boolean isHandedIn() {
        return handedIn > 0;
    }

    /** The same work with another assessment. */
    public Work with(Assessment found) {
        return new Work(id, pupil, task, kind, title, opening, revision, changedAt, binned, handedIn, shelved, found);
    }

    /** Whether its assessment is of the newest revision. */
    public boolean isAssessed() {
        return assessment.revision() == revision;
    }
}
