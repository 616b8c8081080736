package parlour.web.classes;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import parlour.app.classes.ClassExport;
import parlour.app.classes.School;
import parlour.classes.Pupil;
import parlour.classes.Register;
import parlour.classes.SchoolClass;
import parlour.classes.Work;
import parlour.text.BadInputException;
import parlour.web.PaperChoice;
import parlour.web.Router;
import parlour.web.Routes;
import parlour.web.Visit;

/** A teacher's pages about pupils: adding, renaming and deleting them, and their cards. */
record RollRoutes(School school, Access access, TeacherPages pages) implements Routes {
    @Override
    public void addTo(Router router) {
        access.teacherGet("/pupils", (visit, group) -> pages.render(visit, group, "pupils", Map.of()));
        access.teacherPost("/pupils", Register.FORM_BYTES, this::enrol);
        access.teacherGet("/cards", (visit, group) -> showCards(visit, group, router));
        access.teacherGet("/pupils/{pupil}", this::show);
        access.teacherGet("/pupils/{pupil}/export", (visit, group) -> {
            Pupil pupil = pupil(visit, group);
            visit.download(
                    pupil.name() + ".zip", "application/zip", out -> ClassExport.write(school, group, pupil, out));
        });
        access.teacherPost("/pupils/{pupil}/name", (visit, group) -> {
            Pupil pupil = pupil(visit, group);
            school.classes().rename(pupil, visit.field("name"));
            visit.redirect(Notice.SAVED.at(Access.addressOf(group) + "/pupils/" + pupil.id()));
        });
        access.teacherPost("/pupils/{pupil}/code", (visit, group) -> {
            Pupil pupil = pupil(visit, group);
            school.classes().replaceCode(pupil);
            visit.redirect(Notice.NEW_CODE.at(cardsOf(group, List.of(pupil))));
        });
        access.teacherPost("/pupils/{pupil}/delete", (visit, group) -> {
            Pupil pupil = pupil(visit, group);
            if (!visit.has("sure")) {
                throw new BadInputException("Tick the box to say that you mean to delete " + pupil.name() + ".");
            }
            school.classes().delete(pupil);
            visit.redirect(Notice.DELETED.at(Access.addressOf(group) + "/pupils"));
        });
    }

    private void enrol(Visit visit, SchoolClass group) {
        Register register = Register.read(visit.field("pupils"));
        if (register.names().isEmpty()) {
            throw new BadInputException("Type or paste at least one name.");
        }
        visit.redirect(Notice.ADDED.at(cardsOf(group, school.classes().enrol(group, register.names())), register));
    }

    private void showCards(Visit visit, SchoolClass group, Router router) {
        List<String> wanted = visit.queries("pupil");
        List<Pupil> pupils = school.classes().roll(group).pupils().stream()
                .filter(pupil -> wanted.isEmpty() || wanted.contains(pupil.id()))
                .toList();
        CardAddress address = CardAddress.of(visit, router.network());
        if (!address.choices().isEmpty()) {
            router.network().printed().note(address.numbered());
        }
        pages.render(
                visit,
                group,
                "cards",
                Map.of(
                        "pupils",
                        pupils,
                        "some",
                        !wanted.isEmpty(),
                        "address",
                        address,
                        "network",
                        router.network(),
                        "language",
                        PaperChoice.language(visit)));
    }

    private void show(Visit visit, SchoolClass group) {
        Pupil pupil = pupil(visit, group);
        List<Work> works = school.works().by(pupil);
        school.assessments().refresh(works);
        pages.render(visit, group, "pupil", Map.of("pupil", pupil, "works", works));
    }

    private Pupil pupil(Visit visit, SchoolClass group) {
        return school.classes().roll(group).get(visit.path("pupil"));
    }

    private static String cardsOf(SchoolClass group, List<Pupil> pupils) {
        return Access.addressOf(group) + "/cards"
                + pupils.stream().map(pupil -> "pupil=" + pupil.id()).collect(Collectors.joining("&", "?", ""));
    }
}
