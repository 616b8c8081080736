package parlour.web.classes;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import parlour.app.classes.PupilHome;
import parlour.app.classes.School;
import parlour.classes.Pupil;
import parlour.text.Message;
import parlour.web.RateLimit;
import parlour.web.Refusal;
import parlour.web.Router;
import parlour.web.Routes;
import parlour.web.Visit;

/** {@code /me}: the form for a pupil's code, and after that their own page. */
record SignInRoutes(School school, Access access) implements Routes {
    private static final int WRONG_CODES_A_BROWSER = 10;
    private static final int WRONG_CODES_AN_ADDRESS = 300;
    private static final Pattern OWN_PAGE = Pattern.compile("/me(/[\\w-]{1,60}){1,2}|/join(/\\w{6})?|/workshop");

    @Override
    public void addTo(Router router) {
        RateLimit browsers = router.limit(WRONG_CODES_A_BROWSER);
        RateLimit addresses = router.limit(WRONG_CODES_AN_ADDRESS);
        router.get(
                "/me",
                visit -> access.pupil(visit)
                        .ifPresentOrElse(
                                pupil ->
                                        visit.render("classes/pupil/home", Map.of("home", PupilHome.of(school, pupil))),
                                () -> showForm(visit, "", visit.query("next"))));
        router.post("/me", visit -> {
            try {
                signIn(visit, browsers, addresses);
            } catch (Refusal refusal) {
                Message problem = refusal.status() == 429 ? Message.of("classes.tooManyCodes") : refusal.explanation();
                showForm(visit.status(refusal.status()), problem.in(visit.language()), visit.field("next"));
            }
        });
        access.pupilGet("/who", (visit, pupil) -> visit.json(Map.of("pupil", pupil.id())));
    }

    /** Asks for a code, and afterwards goes on to {@code next} if that is one of a pupil's pages. */
    static void showForm(Visit visit, String problem, String next) {
        visit.neverStore();
        visit.render("classes/pupil/signIn", Map.of("problem", problem, "next", next, "code", visit.field("code")));
    }

    /**
     * An address that has used up its wrong codes still lets a right one in, or one child could lock a school out. What
     * stops a guesser who keeps changing cookies is the length of the code.
     */
    private void signIn(Visit visit, RateLimit browsers, RateLimit addresses) {
        browsers.require(visit.visitor());
        Optional<Pupil> pupil = school.signIns().holderOf(visit.field("code"));
        if (pupil.isEmpty()) {
            browsers.spend(visit.visitor());
            addresses.spend(visit.address());
            throw new Refusal(403, Message.of("classes.wrongCode"));
        }
        access.signIn(visit, pupil.get());
        visit.redirect(OWN_PAGE.matcher(visit.field("next")).matches() ? visit.field("next") : "/me");
    }
}
