package parlour.app.classes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.ZipOutputStream;
import parlour.app.classes.Works.WorkCopy;
import parlour.classes.Manuscript;
import parlour.classes.Pupil;
import parlour.classes.SchoolClass;
import parlour.classes.Task;
import parlour.classes.Work;
import parlour.classes.WorkComment;
import parlour.classes.WorkRevision;
import parlour.text.Json;
import parlour.text.Resources;

/**
 * Writes a class as a zip: a folder for each pupil and a summary for people, and under {@code data} all that {@link
 * ClassImport} needs besides. It holds no codes and no teacher's key.
 */
public final class ClassExport {
    static final int VERSION = 1;
    static final String MANIFEST = "data/parlour-class.json";

    private final School school;
    private final SchoolClass group;
    private final Portfolios portfolios;
    private int histories;

    private ClassExport(School school, SchoolClass group, ZipOutputStream zip) {
        this.school = school;
        this.group = group;
        this.portfolios = new Portfolios(school, group, zip);
    }

    /** Writes a whole class. */
    public static void write(School school, SchoolClass group, OutputStream out) throws IOException {
        ZipOutputStream zip = new ZipOutputStream(out);
        new ClassExport(school, group, zip).write();
        zip.finish();
    }

    /** Writes one pupil's folder, to send home. */
    public static void write(School school, SchoolClass group, Pupil pupil, OutputStream out) throws IOException {
        ZipOutputStream zip = new ZipOutputStream(out);
        Portfolios portfolios = new Portfolios(school, group, zip);
        portfolios.add(pupil, school.works().by(pupil));
        portfolios.addSummary();
        zip.finish();
    }

    private void write() throws IOException {
        portfolios.put("README.txt", Resources.text("classes/export-readme.txt").getBytes(UTF_8));
        List<Object> pupils = new ArrayList<>();
        for (Pupil pupil : school.classes().pupils(group)) {
            List<Work> works = school.works().by(pupil);
            Map<String, String> written = portfolios.add(pupil, works);
            List<Object> described = new ArrayList<>();
            for (Work work : works) {
                described.add(describe(work));
            }
            pupils.add(Json.object(
                    "id", pupil.id(), "name", pupil.name(), "media", media(pupil.id(), written), "works", described));
        }
        List<Object> tasks = new ArrayList<>();
        for (Task task : school.tasks().of(group.id())) {
            tasks.add(describe(task));
        }
        portfolios.addSummary();
        Object manifest = Json.object(
                "version", VERSION,
                "name", group.name(),
                "holdsComments", group.holdsComments(),
                "tasks", tasks,
                "pupils", pupils,
                "comments",
                        school.comments().in(group).stream()
                                .flatMap(conversation -> conversation.comments().stream())
                                .map(ClassExport::describe)
                                .toList(),
                "reviews",
                        school.readership().reviews(group.id()).stream()
                                .map(each -> Json.object(
                                        "reader", each.reader(), "work", each.work(), "revision", each.revision()))
                                .toList());
        portfolios.put(MANIFEST, Json.write(manifest).getBytes(UTF_8));
    }

    /** The path of each of an owner's pictures and sounds. Those that only an old revision uses are written now. */
    private List<String> media(String owner, Map<String, String> written) throws IOException {
        Map<String, String> paths = new LinkedHashMap<>(written);
        for (String hash : school.media().hashes(owner)) {
            if (!paths.containsKey(hash)) {
                paths.put(hash, "data/media/" + owner + "-" + hash);
                portfolios.put(paths.get(hash), school.media().get(owner, hash).bytes());
            }
        }
        return List.copyOf(paths.values());
    }

    private Object describe(Task task) throws IOException {
        return Json.object(
                "id", task.id(),
                "kind", task.kind().name(),
                "title", task.title(),
                "instructions", task.instructions(),
                "setAt", task.setAt().toEpochMilli(),
                "closed", task.closed(),
                "starter", school.tasks().starter(task).map(Manuscript::json).map(Json.Verbatim::new),
                "media", media(task.id(), Map.of()));
    }

    private Object describe(Work work) throws IOException {
        List<String> lines = new ArrayList<>();
        List<WorkRevision> history = school.works().history(work);
        for (WorkRevision revision : history) {
            // A pupil who is writing replaces the newest revision from one moment to the next.
            Optional<WorkCopy> copy = school.works()
                    .find(work, revision.number())
                    .or(() -> lines.isEmpty() ? Optional.of(school.works().newest(work)) : Optional.empty());
            copy.ifPresent(found -> lines.add(
                    0,
                    Json.write(Json.object(
                            "number", revision.number(),
                            "begunAt", revision.begunAt().toEpochMilli(),
                            "savedAt", revision.savedAt().toEpochMilli(),
                            "kept", revision.kept(),
                            "content", new Json.Verbatim(found.manuscript().json())))));
        }
        String path = "data/history/" + ++histories + ".jsonl";
        portfolios.put(path, (String.join("\n", lines) + "\n").getBytes(UTF_8));
        return Json.object(
                "id", work.id(),
                "kind", work.kind().name(),
                "task", work.task(),
                "title", work.title(),
                "opening", work.opening(),
                "binned", work.binned(),
                "handedIn", work.handedIn(),
                "shelved", work.shelved(),
                "history", path);
    }

    private static Object describe(WorkComment comment) {
        return Json.object(
                "id", comment.id(),
                "work", comment.work(),
                "author", comment.author(),
                "thread", comment.thread(),
                "anchor", comment.anchor().json(),
                "madeAt", comment.madeAt().toEpochMilli(),
                "held", comment.held(),
                "done", comment.done(),
                "text", comment.text());
    }
}
