package parlour.web.classes;

import java.time.Instant;
import java.util.List;
import parlour.classes.ClassRoll;
import parlour.classes.SchoolClass;
import parlour.classes.Work;

/**
 * What every one of a teacher's pages knows.
 *
 * @param held how many comments wait for approval
 * @param notices what to say about the form that led here
 */
public record TeacherFrame(SchoolClass group, ClassRoll roll, long held, List<String> notices, Instant now) {
    /** The address of the class's page, beneath which the others lie. */
    public String address() {
        return Access.addressOf(group);
    }

    /** The address of the teacher's page for some work. */
    public String addressOf(Work work) {
        return address() + "/works/" + work.id();
    }
}
