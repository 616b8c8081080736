package parlour.web;

import java.util.Map;
import java.util.regex.Pattern;
import parlour.app.Installation;
import parlour.store.ClassStore;
import parlour.text.BadInputException;

/** Becoming the host, the host's first page, and the switch that lets other devices join. */
final class HostRoutes implements Routes {
    /** Only a plain path of our own: a link must not be able to send the host on to another site. */
    private static final Pattern OWN_PATH = Pattern.compile("/\\w[\\w/%-]{0,200}");

    private final Gate gate;
    private final Installation installation;

    HostRoutes(Gate gate, Installation installation) {
        this.gate = gate;
        this.installation = installation;
    }

    @Override
    public void addTo(Router router) {
        Network network = router.network();
        router.get("/host", visit -> {
            if (visit.has("key")) {
                signIn(visit, visit.query("key"));
            } else if (visit.isHost()) {
                showStart(visit, network, "");
            } else {
                visit.render("host/door", Map.of());
            }
        });
        router.post("/host", visit -> signIn(visit, visit.field("key")));
        router.hostGet("/host/screen", visit -> visit.render("host/screen", Map.of("network", network)));
        router.hostPost("/host/network", visit -> {
            try {
                network.setOpen(visit.field("open").equals("yes"));
                goOn(visit);
            } catch (BadInputException refused) {
                if (visit.wantsJson()) {
                    throw refused;
                }
                showStart(visit.refusing(refused), network, String.valueOf(refused.getMessage()));
            }
        });
        router.hostPost("/host/moved", visit -> {
            network.printed().keepOnly(network.addresses());
            goOn(visit);
        });
        router.hostPost("/host/leave", visit -> {
            visit.caller().keepAsHost(false);
            visit.redirect("/");
        });
    }

    private void showStart(Visit visit, Network network, String problem) {
        visit.render(
                "host/start",
                Map.of(
                        "network",
                        network,
                        "problem",
                        problem,
                        "classes",
                        new ClassStore(installation.database()).all(),
                        "hasRoom",
                        installation.rooms().anyOpen()));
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
