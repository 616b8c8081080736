package parlour.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import parlour.room.RoomCode;
import parlour.store.Database;

/** The home page and its box for codes, "I'm finished", and the health check for load balancers. */
final class HomeRoutes implements Routes {
    private final Database database;

    HomeRoutes(Database database) {
        this.database = database;
    }

    @Override
    public void addTo(Router router) {
        router.get("/", visit -> visit.render("home", Map.of("finished", visit.has("finished"))));
        router.post("/code", HomeRoutes::followCode);
        router.post("/finish", visit -> {
            router.finish(visit);
            if (visit.wantsJson()) {
                visit.status(204);
            } else {
                visit.redirect("/?finished");
            }
        });
        router.unlimited("/healthz", visit -> {
            boolean healthy = database.healthy();
            String trouble = database.isDamaged() ? "database damaged: restore a backup\n" : "database unavailable\n";
            visit.status(healthy ? 200 : 503)
                    .send("text/plain;charset=utf-8", (healthy ? "ok\n" : trouble).getBytes(UTF_8));
        });
    }

    /** A child need not know which kind of code they hold. */
    private static void followCode(Visit visit) {
        RoomCode.parse(visit.field("code"))
                .ifPresentOrElse(room -> visit.redirect("/join/" + room), () -> visit.repost("/me"));
    }
}
