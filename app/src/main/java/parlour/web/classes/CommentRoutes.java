package parlour.web.classes;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import parlour.app.classes.Commentary;
import parlour.app.classes.School;
import parlour.app.classes.Works.WorkCopy;
import parlour.classes.Conversation;
import parlour.web.Router;
import parlour.web.Routes;
import parlour.web.Visit;
import parlour.web.classes.Viewpoint.Role;

/** Reading and writing comments, which is the same for the teacher, a work's writer and its reviewers. */
record CommentRoutes(School school, Access access, Viewpoints viewpoints) implements Routes {
    @Override
    public void addTo(Router router) {
        for (Role role : List.of(Role.TEACHER, Role.WRITER, Role.REVIEWER)) {
            viewpoints.get(role, "/comments", this::list);
            viewpoints.post(role, "/comments/{comment}/answer", (visit, view, copy) -> {
                school.comments().answer(view.group(), view.work(), named(visit, view), typed(visit, view));
                acknowledge(visit, view);
            });
        }
        for (Role role : List.of(Role.TEACHER, Role.REVIEWER)) {
            viewpoints.post(role, "/comments", (visit, view, copy) -> {
                school.comments().add(view.group(), copy, visit.field("scene"), typed(visit, view));
                acknowledge(visit, view);
            });
        }
        viewpoints.post(Role.WRITER, "/comments/{comment}/done", (visit, view, copy) -> {
            school.comments().setDone(named(visit, view), visit.field("done").equals("yes"));
            acknowledge(visit, view);
        });
        viewpoints.post(Role.TEACHER, "/comments/{comment}/approve", (visit, view, copy) -> {
            school.comments().approve(view.group(), List.of(visit.path("comment")));
            acknowledge(visit, view);
        });
        viewpoints.post(Role.TEACHER, "/comments/{comment}/delete", (visit, view, copy) -> {
            school.comments().delete(view.group(), visit.path("comment"));
            acknowledge(visit, view);
        });
    }

    /** The conversations that someone may read on a revision. */
    static List<Conversation> readable(School school, Viewpoint view, WorkCopy copy) {
        return view.role() == Role.TEACHER
                ? school.comments().on(copy)
                : school.comments().seenBy(view.viewer(), copy);
    }

    /** Tells a script that its form was taken, or sends a browser back to the page that it was on. */
    static void acknowledge(Visit visit, Viewpoint view) {
        if (visit.wantsJson()) {
            visit.status(204);
        } else {
            boolean fromList = view.role() == Role.TEACHER && visit.has("listed");
            visit.redirect(fromList ? Access.addressOf(view.group()) + "/comments" : view.address());
        }
    }

    /** The HTML for each scene that has comments, and for a writer the heading that goes above their cards. */
    private void list(Visit visit, Viewpoint view, WorkCopy copy) {
        List<Conversation> conversations = readable(school, view, copy);
        Map<String, String> scenes = new LinkedHashMap<>();
        conversations.stream()
                .collect(Collectors.groupingBy(
                        each -> each.first().anchor().place(), LinkedHashMap::new, Collectors.toList()))
                .forEach((scene, there) -> scenes.put(
                        scene, visit.fragment("classes/conversations", Map.of("view", view, "conversations", there))));
        String brief = view.role() != Role.WRITER
                ? ""
                : visit.fragment(
                        "classes/pupil/brief",
                        Map.of(
                                "view", view,
                                "tasks", school.tasks().of(view.group().id()),
                                "conversations", conversations));
        visit.json(Map.of("scenes", scenes, "brief", brief));
    }

    private static Commentary.Utterance typed(Visit visit, Viewpoint view) {
        return new Commentary.Utterance(view.viewer(), visit.field("text"), visit.language());
    }

    private Conversation named(Visit visit, Viewpoint view) {
        return school.comments()
                .find(view.work(), visit.path("comment"))
                .filter(found -> view.role() == Role.TEACHER
                        || found.seenBy(view.viewer(), view.work()).isPresent())
                .orElseThrow(Commentary::noSuchComment);
    }
}
