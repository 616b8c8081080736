package parlour.web;

import java.util.Map;
import java.util.regex.Pattern;

/** Becoming the host, and the host's switch that lets other devices join. */
final class HostRoutes implements Routes {
    /** Only a plain path of our own: a link must not be able to send the host on to another site. */
    private static final Pattern OWN_PATH = Pattern.compile("/\\w[\\w/%-]{0,200}");

    private final Gate gate;

    HostRoutes(Gate gate) {
        this.gate = gate;
    }

    @Override
    public void addTo(Router router) {
        router.get("/host", visit -> {
            if (visit.has("key")) {
                signIn(visit, visit.query("key"));
            } else {
                visit.render("host", Map.of("network", router.network()));
            }
        });
        router.post("/host", visit -> signIn(visit, visit.field("key")));
        router.hostPost("/host/network", visit -> {
            router.network().setOpen(visit.field("open").equals("yes"));
            goOn(visit);
        });
        router.hostPost("/host/leave", visit -> {
            visit.caller().keepAsHost(false);
            visit.redirect("/");
        });
    }

    /** Redirecting takes the key out of the address bar before a projector can show it. */
    private void signIn(Visit visit, String key) {
        gate.requireKey(visit, key);
        visit.caller().keepAsHost(true);
        goOn(visit);
    }

    private static void goOn(Visit visit) {
        visit.redirect(OWN_PATH.matcher(visit.field("next")).matches() ? visit.field("next") : "/host");
    }
}
