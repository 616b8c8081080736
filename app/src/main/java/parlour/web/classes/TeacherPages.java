package parlour.web.classes;

import java.util.HashMap;
import java.util.Map;
import parlour.app.classes.School;
import parlour.classes.SchoolClass;
import parlour.web.Visit;

/** Renders the templates in {@code classes/teacher}, each of which is also given its {@code frame}. */
record TeacherPages(School school) {
    void render(Visit visit, SchoolClass group, String template, Map<String, ?> parameters) {
        Map<String, Object> all = new HashMap<>(parameters);
        all.put(
                "frame",
                new TeacherFrame(
                        group,
                        school.classes().roll(group),
                        school.comments().countHeld(group),
                        Notice.in(visit),
                        school.clock().instant()));
        visit.render("classes/teacher/" + template, all);
    }
}
