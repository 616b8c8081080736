package parlour.web.classes;

import java.util.List;
import java.util.function.Function;
import parlour.app.DailyBackups;
import parlour.app.Installation;
import parlour.app.classes.School;
import parlour.classes.FillInWork;
import parlour.classes.SchoolClass;
import parlour.fill.read.TemplateReader;
import parlour.room.RoomCopy;
import parlour.web.Router;
import parlour.web.Routes;
import parlour.web.Visit;
import parlour.web.fill.Destination;
import parlour.web.rooms.RoomRoutes;

/** Everything under {@code /classes} and {@code /me}. */
public final class ClassRoutes implements Routes {
    private final Installation installation;
    private final RoomRoutes rooms;
    private Function<Visit, List<SchoolClass>> taught = visit -> List.of();

    public ClassRoutes(Installation installation, RoomRoutes rooms) {
        this.installation = installation;
        this.rooms = rooms;
    }

    /** The classes that this browser teaches, each with the address that sets it a task. */
    public List<Destination> taskSetters(Visit visit) {
        return taught.apply(visit).stream()
                .map(group -> new Destination(group.name(), Access.addressOf(group) + "/tasks"))
                .toList();
    }

    @Override
    public void addTo(Router router) {
        School school = School.in(installation);
        DailyBackups backups = new DailyBackups(installation);
        backups.start();
        router.onStop(backups::close);
        router.onStop(school.assessments()::close);

        Access access = new Access(school, router);
        taught = access::allTaught;
        TeacherPages pages = new TeacherPages(school);
        Viewpoints viewpoints = new Viewpoints(school, access);
        new ClassListRoutes(installation, school, access, backups).addTo(router);
        new OverviewRoutes(school, access, pages).addTo(router);
        new RollRoutes(school, access, pages).addTo(router);
        new TaskRoutes(installation, school, access, pages).addTo(router);
        new ClozeTaskRoutes(school, access, pages).addTo(router);
        new MarkingRoutes(school, access, pages, viewpoints, rooms).addTo(router);
        new PeerReviewRoutes(school, access, pages).addTo(router);
        new ModerationRoutes(school, access, pages).addTo(router);
        new ClassShelfRoutes(school, access, pages).addTo(router);
        new ClassSettingsRoutes(school, access, pages).addTo(router);
        new SignInRoutes(school, access).addTo(router);
        new PupilRoutes(school, access, viewpoints).addTo(router);
        new DraftRoutes(school, access).addTo(router);
        new CommentRoutes(school, access, viewpoints).addTo(router);

        rooms.onHandIn((visit, copy) -> access.pupil(visit).ifPresent(pupil -> {
            if (copy instanceof RoomCopy.OfStory story) {
                school.schoolwork().handIn(pupil, story.files());
            } else if (copy instanceof RoomCopy.OfFillIn fillIn) {
                school.schoolwork().handIn(pupil, new FillInWork(TemplateReader.readOne(fillIn.source()), List.of()));
            }
        }));
    }
}
