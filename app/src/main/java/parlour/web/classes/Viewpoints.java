package parlour.web.classes;

import parlour.app.classes.Commentary;
import parlour.app.classes.School;
import parlour.app.classes.Works.WorkCopy;
import parlour.classes.Pupil;
import parlour.classes.SchoolClass;
import parlour.classes.Work;
import parlour.web.Visit;
import parlour.web.classes.Viewpoint.Role;

/** Adds routes beneath a piece of work, each of which is handed only the revision that its role may see. */
record Viewpoints(School school, Access access) {
    /** Answers a request about one revision of some work. */
    @FunctionalInterface
    interface WorkAction {
        void handle(Visit visit, Viewpoint view, WorkCopy copy);
    }

    void get(Role role, String path, WorkAction action) {
        if (role == Role.TEACHER) {
            access.teacherGet(folderOf(role) + "{work}" + path, (visit, group) -> asTeacher(visit, group, action));
        } else {
            access.pupilGet(folderOf(role) + "{work}" + path, (visit, pupil) -> asPupil(visit, pupil, role, action));
        }
    }

    void post(Role role, String path, WorkAction action) {
        if (role == Role.TEACHER) {
            access.teacherPost(folderOf(role) + "{work}" + path, (visit, group) -> asTeacher(visit, group, action));
        } else {
            access.pupilPost(folderOf(role) + "{work}" + path, (visit, pupil) -> asPupil(visit, pupil, role, action));
        }
    }

    private void asTeacher(Visit visit, SchoolClass group, WorkAction action) {
        Work work = school.works().get(group.id(), visit.path("work"));
        int revision = visit.number("revision", 0);
        WorkCopy copy =
                revision == 0 ? school.works().newest(work) : school.works().at(work, revision);
        action.handle(visit, viewOf(Role.TEACHER, Commentary.TEACHER, group, work, Access.addressOf(group)), copy);
    }

    private void asPupil(Visit visit, Pupil pupil, Role role, WorkAction action) {
        String id = visit.path("work");
        WorkCopy copy = switch (role) {
            case REVIEWER -> school.readership().dealt(pupil, id);
            case READER -> school.readership().shelved(pupil, id);
            case WRITER, TEACHER -> school.works().newest(school.works().get(pupil, id));
        };
        action.handle(visit, viewOf(role, pupil.id(), school.classes().of(pupil), copy.work(), "/me"), copy);
    }

    private Viewpoint viewOf(Role role, String viewer, SchoolClass group, Work work, String root) {
        String address = root + folderOf(role) + (role == Role.WRITER ? work.key() : work.id());
        return new Viewpoint(
                role,
                viewer,
                group,
                school.classes().roll(group),
                work,
                address,
                school.clock().instant());
    }

    private static String folderOf(Role role) {
        return switch (role) {
            case TEACHER, WRITER -> "/works/";
            case REVIEWER -> "/reviews/";
            case READER -> "/shelf/";
        };
    }
}
