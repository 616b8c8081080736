package parlour.web.classes;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import parlour.app.classes.School;
import parlour.app.classes.SignIns;
import parlour.classes.Pupil;
import parlour.classes.SchoolClass;
import parlour.text.Message;
import parlour.text.NotFoundException;
import parlour.web.Member;
import parlour.web.Refusal;
import parlour.web.Router;
import parlour.web.Visit;

/**
 * Knows whose a request is. Routes are added through it, and are handed the class or the pupil that the caller has
 * proved a right to, within which they look everything else up.
 */
final class Access {
    /** Answers a request from a class's teacher, or from the host. */
    @FunctionalInterface
    interface TeacherAction {
        void handle(Visit visit, SchoolClass group);
    }

    /** Answers a request from a pupil who is signed in. */
    @FunctionalInterface
    interface PupilAction {
        void handle(Visit visit, Pupil pupil);
    }

    private static final String CLASS = "/classes/{class}";
    private static final String TEACHER_COOKIE = "parlour-class-";
    private static final Duration TEACHER_LIFE = Duration.ofDays(30);
    private static final String TICKET_COOKIE = "parlour-pupil";
    private static final String LAST_PUPIL_COOKIE = "parlour-last-pupil";

    private record Sought(Optional<Pupil> pupil) {}

    private final School school;
    private final Router router;

    /** Where each device was last signed in. A browser takes the .local name and the numbers for two sites. */
    private final Cache<String, String> origins = Caffeine.newBuilder()
            .maximumSize(10_000)
            .expireAfterWrite(SignIns.IDLE_LIFE)
            .build();

    Access(School school, Router router) {
        this.school = school;
        this.router = router;
        router.identify(this::member);
        router.onFinish(this::forget);
    }

    /** The address of a class's page. */
    static String addressOf(SchoolClass group) {
        return "/classes/" + group.id();
    }

    /** Adds a page beneath a class's address. */
    void teacherGet(String path, TeacherAction action) {
        router.get(CLASS + path, visit -> {
            if (path.isEmpty() && visit.has("key")) {
                followLink(visit);
                return;
            }
            SchoolClass group = taught(visit);
            if (path.isEmpty() && hasKey(visit, group)) {
                // Each visit makes the cookie last longer, so only a browser that is not used loses the class.
                keepKey(visit, group, group.teacherKey());
            }
            action.handle(visit, group);
        });
    }

    /** Adds a small form beneath a class's address. */
    void teacherPost(String path, TeacherAction action) {
        teacherPost(path, Router.USUAL_FORM_BYTES, action);
    }

    void teacherPost(String path, int limit, TeacherAction action) {
        router.post(CLASS + path, limit, visit -> action.handle(visit, taught(visit)));
    }

    /** Adds a page beneath {@code /me}. Someone who is not signed in is asked for their code, and then brought back. */
    void pupilGet(String path, PupilAction action) {
        router.get("/me" + path, visit -> {
            if (pupil(visit).isEmpty() && !visit.wantsJson()) {
                SignInRoutes.showForm(visit.status(401), "", visit.context().path());
            } else {
                action.handle(visit, signedIn(visit));
            }
        });
    }

    /** Adds a small form beneath {@code /me}. */
    void pupilPost(String path, PupilAction action) {
        pupilPost(path, Router.USUAL_FORM_BYTES, action);
    }

    void pupilPost(String path, int limit, PupilAction action) {
        router.post("/me" + path, limit, visit -> action.handle(visit, signedIn(visit)));
    }

    /** The pupil who is signed in. A page that asks by itself says {@code idle}, and does not keep them signed in. */
    Optional<Pupil> pupil(Visit visit) {
        Sought sought = visit.context().attribute(TICKET_COOKIE);
        if (sought == null) {
            boolean idle = visit.queryString().startsWith("idle");
            sought = new Sought(school.signIns().pupil(visit.cookie(TICKET_COOKIE), !idle));
            visit.context().attribute(TICKET_COOKIE, sought);
        }
        return sought.pupil();
    }

    /** Signs a pupil in. If the last one here did not say that they had finished, that is done for them. */
    void signIn(Visit visit, Pupil pupil) {
        String last = visit.cookie(LAST_PUPIL_COOKIE);
        if (!last.isEmpty() && !last.equals(pupil.id())) {
            router.finish(visit);
        }
        school.signIns().end(visit.cookie(TICKET_COOKIE));
        visit.rememberUntilClosed(TICKET_COOKIE, school.signIns().begin(pupil));
        visit.remember(LAST_PUPIL_COOKIE, pupil.id());
    }

    /** The classes that this browser may open. */
    List<SchoolClass> allTaught(Visit visit) {
        return visit.isHost()
                ? school.classes().all()
                : teacherCookies(visit).stream()
                        .flatMap(name -> school.classes().find(name.substring(TEACHER_COOKIE.length())).stream())
                        .filter(group -> hasKey(visit, group))
                        .toList();
    }

    /** Has this browser keep a teacher's key. An empty one makes it forget the class. */
    void keepKey(Visit visit, SchoolClass group, String key) {
        visit.remember(TEACHER_COOKIE + group.id(), key, key.isEmpty() ? Duration.ZERO : TEACHER_LIFE);
    }

    private Optional<Member> member(Visit visit) {
        Optional<Pupil> pupil = pupil(visit);
        if (pupil.isPresent()) {
            origins.put(visit.address(), visit.origin());
        } else if (!visit.isHost()
                && !visit.origin().equals(origins.asMap().getOrDefault(visit.address(), visit.origin()))) {
            visit.noteSignedInElsewhere();
        }
        return pupil.map(found -> new Member(found.id(), found.name()));
    }

    private SchoolClass taught(Visit visit) {
        visit.neverStore();
        return school.classes()
                .find(visit.path("class"))
                .filter(group -> visit.isHost() || hasKey(visit, group))
                .orElseThrow(() -> visit.isHost()
                        ? new NotFoundException("There is no such class. It may have been deleted.")
                        : new Refusal(403, Message.of("classes.teacherOnly")));
    }

    private Pupil signedIn(Visit visit) {
        visit.neverStore();
        return pupil(visit)
                .orElseThrow(() -> new Refusal(visit.wantsJson() ? 401 : 403, Message.of("classes.signedOut")));
    }

    /** Redirecting takes the key out of the address bar before a projector can show it. */
    private void followLink(Visit visit) {
        SchoolClass group = school.classes()
                .find(visit.path("class"))
                .filter(found -> isKey(visit.query("key"), found))
                .orElseThrow(() -> new Refusal(403, Message.of("classes.oldLink")));
        keepKey(visit, group, group.teacherKey());
        visit.redirect(addressOf(group));
    }

    /** A teacher who tries a pupil's card, and then finishes as that pupil, is still the teacher. */
    private void forget(Visit visit) {
        origins.invalidate(visit.address());
        if (visit.cookie(LAST_PUPIL_COOKIE).isEmpty()
                && visit.cookie(TICKET_COOKIE).isEmpty()) {
            teacherCookies(visit).forEach(name -> visit.remember(name, "", Duration.ZERO));
            return;
        }
        school.signIns().end(visit.cookie(TICKET_COOKIE));
        visit.remember(TICKET_COOKIE, "", Duration.ZERO);
        visit.remember(LAST_PUPIL_COOKIE, "", Duration.ZERO);
    }

    private static List<String> teacherCookies(Visit visit) {
        return visit.context().cookieMap().keySet().stream()
                .filter(name -> name.matches(TEACHER_COOKIE + "\\w+"))
                .sorted()
                .toList();
    }

    private static boolean hasKey(Visit visit, SchoolClass group) {
        return isKey(visit.cookie(TEACHER_COOKIE + group.id()), group);
    }

    private static boolean isKey(String offered, SchoolClass group) {
        return MessageDigest.isEqual(
                offered.strip().getBytes(UTF_8), group.teacherKey().getBytes(UTF_8));
    }
}
