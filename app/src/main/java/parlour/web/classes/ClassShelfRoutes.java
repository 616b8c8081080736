package parlour.web.classes;

import java.util.Map;
import parlour.app.classes.Anthology;
import parlour.app.classes.School;
import parlour.classes.SchoolClass;
import parlour.offline.StoryExport;
import parlour.pdf.Paper;
import parlour.text.Language;
import parlour.web.DownloadNotes;
import parlour.web.PaperChoice;
import parlour.web.Router;
import parlour.web.Routes;
import parlour.web.Visit;

/** The teacher's page for the class shelf, and the anthology that is made from it. */
record ClassShelfRoutes(School school, Access access, TeacherPages pages) implements Routes {
    @Override
    public void addTo(Router router) {
        access.teacherGet("/shelf", this::show);
        access.teacherGet("/anthology.pdf", (visit, group) -> {
            Anthology anthology = gather(visit, group, router);
            Paper paper = PaperChoice.of(visit);
            Language language = PaperChoice.language(visit);
            DownloadNotes.sendBook(
                    visit,
                    () -> router.heavy(() -> anthology.pdf(paper, language)),
                    anthology.title() + ".pdf",
                    "anthology.html?" + visit.queryString(),
                    back(visit, group));
        });
        access.teacherGet("/anthology.html", (visit, group) -> {
            Anthology anthology = gather(visit, group, router);
            StoryExport export = router.heavy(anthology::export);
            DownloadNotes.before(
                    visit,
                    anthology.doubtsAnd(export.notes()),
                    back(visit, group),
                    () -> visit.download(
                            anthology.title() + ".html", "text/html;charset=utf-8", router.heavy(export::html)));
        });
    }

    /** On the way back from a download's notes the form is as it was sent, so that names which were left out stay out. */
    private void show(Visit visit, SchoolClass group) {
        boolean isBack = visit.has("title");
        pages.render(
                visit,
                group,
                "shelf",
                Map.of(
                        "shelf",
                        school.readership().shelf(group.id()),
                        "title",
                        isBack ? visit.query("title") : "Stories by " + group.name(),
                        "named",
                        !isBack || visit.has("names"),
                        "language",
                        PaperChoice.language(visit)));
    }

    private Anthology gather(Visit visit, SchoolClass group, Router router) {
        String title = visit.query("title");
        boolean named = visit.has("names");
        return router.heavy(() -> Anthology.of(school, group, title, named));
    }

    private static String back(Visit visit, SchoolClass group) {
        return Access.addressOf(group) + "/shelf?" + visit.queryString();
    }
}
