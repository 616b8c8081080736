package parlour.web.classes;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.web.classes.Lesson.found;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.testing.Client;
import parlour.testing.SetClock;
import parlour.testing.Site;
import parlour.web.ServerSettings;
import parlour.web.classes.Lesson.Child;

class SignInTest {
    private static final SetClock CLOCK = new SetClock();
    private static Site site;

    private final Lesson lesson = new Lesson(site, "Year 5", "Maya", "José <b>");

    @BeforeAll
    static void serve(@TempDir Path home) {
        site = new Site(home, "jdbc:sqlite:" + home.resolve("parlour.db"), CLOCK, ServerSettings.USUAL_RATE_LIMIT);
    }

    @AfterAll
    static void stop() {
        site.close();
    }

    @Test
    void aCodeIsForgivenItsCaseAndSpacingAndTheNameIsThenOnEveryPage() {
        Client browser = site.guest();
        browser.post(
                "/me",
                "code",
                " " + lesson.codes.get(1).toLowerCase(Locale.ROOT).replace('-', ' '));
        for (String page : new String[] {"/me", "/", "/stories", "/fill", "/join", "/no-such-page"}) {
            var reply = browser.get(page);
            assertThat(reply.body()).as(page).contains("José &lt;b&gt;", "action=\"/finish\"");
            assertThat(reply.header("Cache-Control")).isEqualTo("no-store");
        }
    }

    @Test
    void aCardsCodeWorksAtWhateverAddressTheProjectorShows() {
        for (String form : new String[] {"/code", "/join"}) {
            var reply = site.guest().post(form, "code", lesson.codes.get(0));
            assertThat(reply.path()).as(form).isEqualTo("/me");
            assertThat(reply.text()).as(form).contains("Maya");
        }
    }

    @Test
    void aPupilWhoComesByAnotherAddressIsAskedForTheirCodeAndLedBack() {
        String door = site.host().post("/rooms").path().replace("/rooms/", "/join/");
        Client byNumbers = lesson.pupil(0).browser;
        Client byName = new Client(site.url().replace("127.0.0.1", "localhost"));
        assertThat(site.guest().get(door).text()).doesNotContain("Not signed in here");

        String link = Lesson.found(
                "href=\"([^\"]+)\">Not signed in here", byName.get(door).body());
        var form = byName.get(link);
        assertThat(form.text()).contains("signed in at another address").doesNotContain("Maya");
        var back = byName.post(
                "/me", "code", lesson.codes.get(0), "next", form.hidden().get("next"));

        assertThat(back.path()).isEqualTo(door);
        assertThat(back.text()).contains("Maya").doesNotContain("Not signed in here");
        byNumbers.post("/finish");
        assertThat(byNumbers.get(door).text()).doesNotContain("Not signed in here");
    }

    @Test
    void theHomePageTakesARoomsCodeTooAndExplainsAWrongOne() {
        String room = site.host().post("/rooms").path().replace("/rooms/", "");

        assertThat(site.guest()
                        .post("/code", "code", room.toLowerCase(Locale.ROOT))
                        .path())
                .isEqualTo("/join/" + room);
        assertThat(site.guest().post("/code", "code", "nonsense").status()).isEqualTo(403);
    }

    @Test
    void aPupilWhoStraysToTheTeachersDoorIsShownTheWayInTheirLanguage() {
        assertThat(site.guest().with("Accept-Language", "es").get("/classes").text())
                .contains("Escribe el código de tu tarjeta")
                .doesNotContain("Are you");
    }

    @Test
    void theTicketEndsWithTheBrowserAndIsWorthlessOnceThePupilHasFinished() {
        Client browser = site.guest();
        var answer = browser.post("/me", "code", lesson.codes.get(0)).response();
        String cookie = answer.previousResponse().orElseThrow().headers().allValues("Set-Cookie").stream()
                .filter(each -> each.startsWith("parlour-pupil="))
                .findFirst()
                .orElseThrow();
        assertThat(cookie).contains("HttpOnly").doesNotContain("Max-Age", "Expires");
        Client copy = site.guest().with("Cookie", found("^([^;]+)", cookie));
        assertThat(copy.get("/me").text()).contains("Maya");

        browser.post("/finish");
        assertThat(browser.get("/me").text()).doesNotContain("Maya");
        assertThat(copy.get("/me").text()).doesNotContain("Maya");
    }

    @Test
    void workKeepsAPupilSignedInButAPageLeftOpenDoesNot() {
        Client browser = lesson.pupil(0).browser;
        for (int hour = 0; hour < 6; hour++) {
            CLOCK.advance(Duration.ofHours(1));
            assertThat(browser.get("/me/who").status()).isEqualTo(200);
        }
        CLOCK.advance(Duration.ofHours(3));
        assertThat(browser.get("/me/who?idle").status()).isEqualTo(200);
        CLOCK.advance(Duration.ofHours(2));
        assertThat(browser.get("/me/who?idle").status()).isEqualTo(401);
    }

    @Test
    void aNewCodeSignsTheOldOneOutAndKeepsTheWork() {
        Child maya = lesson.pupil(0);
        String key = maya.write(Lesson.CAVE);
        String card = lesson.teacher
                .post(lesson.address + "/pupils/" + maya.id + "/code")
                .body();

        assertThat(maya.save(key, 1, false, "Mine now").status()).isEqualTo(401);
        assertThat(site.guest().post("/me", "code", lesson.codes.get(0)).status())
                .isEqualTo(403);
        assertThat(new Child(site, found("pupil-code\">([^<]+)", card)).ink(key))
                .isEqualTo(Lesson.CAVE);
    }

    @Test
    void theLastPupilsOpenTabCannotSaveIntoTheNextPupilsWork() {
        Child maya = lesson.pupil(0);
        assertThat(maya.browser.post("/me", "code", lesson.codes.get(1)).text()).contains("José");
        assertThat(maya.save(Child.newKey(), 0, false, Lesson.CAVE).status()).isEqualTo(403);
        assertThat(lesson.pupil(1).browser.get("/me/drafts").body()).isEqualTo("[]");
    }

    @Test
    void aPupilWhoWasAskedForTheirCodeComesBackToThePageTheyWanted() {
        String page = "/me/works/" + lesson.pupil(0).write(Lesson.CAVE);
        Client browser = site.guest();
        String next = browser.get(page).hidden().get("next");
        assertThat(browser.post("/me", "code", lesson.codes.get(0), "next", next)
                        .path())
                .isEqualTo(page);
        assertThat(browser.post("/me", "code", lesson.codes.get(0), "next", "/stories")
                        .path())
                .isEqualTo("/me");
    }

    @Test
    void guessingIsStoppedWithoutLockingOutTheSchool(@TempDir Path home) {
        try (Site school = new Site(home)) {
            String code = new Lesson(school, "Year 5", "Maya").codes.get(0);
            Client guesser = school.guest();
            int tries = 0;
            while (guesser.post("/me", "code", "BBBB-BBBB-BBBB").status() == 403) {
                assertThat(++tries).isLessThan(100);
            }
            assertThat(tries).isGreaterThanOrEqualTo(10);
            assertThat(guesser.post("/me", "code", "BBBB-BBBB-BBBB").text()).contains("Wait a minute");

            // One who throws their cookies away after each try meets the limit of the address.
            int status = 403;
            for (tries = 0; status == 403; tries++) {
                assertThat(tries).isLessThan(5_000);
                guesser.post("/finish");
                status = guesser.post("/me", "code", "BBBB-BBBB-BBBB").status();
            }
            assertThat(status).isEqualTo(429);
            assertThat(school.guest().post("/me", "code", code).text()).contains("Hello, Maya");
        }
    }

    @Test
    void aReplacedTeachersLinkShutsOutEveryOtherBrowser() {
        Client colleague = site.guest();
        assertThat(colleague.get(lesson.link).response().uri().getQuery()).isNull();
        assertThat(colleague.get("/classes").body()).containsOnlyOnce("href=\"/classes/");

        assertThat(lesson.teacher.post(lesson.address + "/link").status()).isEqualTo(200);
        assertThat(colleague.get(lesson.address).status()).isEqualTo(403);
        assertThat(colleague.get(lesson.link).text()).contains("It may have been replaced");
    }

    @Test
    void aTeacherWhoFinishesIsForgottenButNotOneWhoOnlyTriedACard() {
        lesson.teacher.post("/me", "code", lesson.codes.get(0));
        lesson.teacher.post("/finish");
        assertThat(lesson.teacher.get(lesson.address).status()).isEqualTo(200);
        lesson.teacher.post("/finish");
        assertThat(lesson.teacher.get(lesson.address).status()).isEqualTo(403);
    }
}
