package parlour.web.classes;

import java.util.Map;
import java.util.Objects;
import parlour.app.classes.Anthology;
import parlour.app.classes.School;
import parlour.offline.StoryExport;
import parlour.pdf.Paper;
import parlour.text.Language;
import parlour.web.DownloadNotes;
import parlour.web.PaperChoice;
import parlour.web.Router;
import parlour.web.Routes;

/** The teacher's page for the class shelf, and the anthology that is made from it. */
record ClassShelfRoutes(School school, Access access, TeacherPages pages) implements Routes {
    @Override
    public void addTo(Router router) {
        access.teacherGet(
                "/shelf",
                (visit, group) -> pages.render(
                        visit,
                        group,
                        "shelf",
                        Map.of("shelf", school.readership().shelf(group.id()))));
        access.teacherGet("/anthology.pdf", (visit, group) -> {
            Anthology anthology = Anthology.of(school, group, visit.query("title"), visit.has("names"));
            Paper paper = PaperChoice.of(visit);
            Language language = PaperChoice.language(visit);
            String query = Objects.requireNonNullElse(visit.context().queryString(), "");
            DownloadNotes.sendBook(
                    visit,
                    () -> router.heavy(() -> anthology.pdf(paper, language)),
                    anthology.title() + ".pdf",
                    "anthology.html?" + query,
                    Access.addressOf(group) + "/shelf");
        });
        access.teacherGet("/anthology.html", (visit, group) -> {
            Anthology anthology = Anthology.of(school, group, visit.query("title"), visit.has("names"));
            StoryExport export = router.heavy(anthology::export);
            DownloadNotes.before(
                    visit,
                    export.notes(),
                    Access.addressOf(group) + "/shelf",
                    () -> visit.download(
                            anthology.title() + ".html", "text/html;charset=utf-8", router.heavy(export::html)));
        });
    }
}
