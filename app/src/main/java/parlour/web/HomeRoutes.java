package parlour.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import parlour.store.Database;

/** The home page, "I'm finished", and the health check for load balancers. */
final class HomeRoutes implements Routes {
    private final Database database;

    HomeRoutes(Database database) {
        this.database = database;
    }

    @Override
    public void addTo(Router router) {
        router.get("/", visit -> visit.render("home", Map.of("finished", visit.has("finished"))));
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
}
