package parlour.classes;

import java.time.Instant;

/**
 * A teacher's class.
 *
 * @param teacherKey the secret in the teacher's link
 * @param holdsComments whether what one pupil writes to another waits for the teacher's approval
 */
public record SchoolClass(String id, String name, String teacherKey, boolean holdsComments, Instant madeAt) {
    /** Never the key, lest it reach a log. */
    @Override
    public String toString() {
        return "SchoolClass " + id;
    }
}
