package parlour.web.classes;

import java.util.Map;
import parlour.app.classes.ClassExport;
import parlour.app.classes.School;
import parlour.classes.SchoolClass;
import parlour.text.BadInputException;
import parlour.web.Router;
import parlour.web.Routes;
import parlour.web.Visit;

/** What a teacher does to a class as a whole: its name, its link, exporting it and deleting it. */
record ClassSettingsRoutes(School school, Access access, TeacherPages pages) implements Routes {
    @Override
    public void addTo(Router router) {
        access.teacherGet(
                "/settings",
                (visit, group) -> pages.render(
                        visit,
                        group,
                        "settings",
                        Map.of(
                                "link", CardAddress.of(visit, router.network()).teacherLink(group),
                                "mediaBytes", school.media().bytesIn(group.id()))));
        access.teacherGet(
                "/export",
                (visit, group) -> visit.download(
                        group.name() + ".zip", "application/zip", out -> ClassExport.write(school, group, out)));
        access.teacherPost("/name", (visit, group) -> {
            school.classes().rename(group, visit.field("name"));
            visit.redirect(Notice.SAVED.at(Access.addressOf(group) + "/settings"));
        });
        access.teacherPost("/link", (visit, group) -> {
            String key = school.classes().replaceKey(group);
            if (!visit.isHost()) {
                access.keepKey(visit, group, key);
            }
            visit.redirect(Notice.NEW_LINK.at(Access.addressOf(group) + "/settings"));
        });
        access.teacherPost("/leave", (visit, group) -> {
            access.keepKey(visit, group, "");
            visit.redirect("/classes");
        });
        access.teacherPost("/delete", this::delete);
    }

    private void delete(Visit visit, SchoolClass group) {
        if (!visit.field("name").strip().equalsIgnoreCase(group.name())) {
            throw new BadInputException("Nothing was deleted. To delete the class, type its name: " + group.name());
        }
        school.classes().delete(group);
        access.keepKey(visit, group, "");
        visit.redirect(Notice.DELETED.at("/classes"));
    }
}
