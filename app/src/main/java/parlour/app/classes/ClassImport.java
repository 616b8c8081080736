package parlour.app.classes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import parlour.app.ZipArchive;
import parlour.classes.ClozeWork;
import parlour.classes.FillInWork;
import parlour.classes.Manuscript;
import parlour.classes.PeerReview;
import parlour.classes.Pupil;
import parlour.classes.Quotas;
import parlour.classes.SceneAnchor;
import parlour.classes.SchoolClass;
import parlour.classes.Task;
import parlour.classes.Work;
import parlour.classes.WorkComment;
import parlour.classes.WorkRevision;
import parlour.store.CommentStore;
import parlour.store.Database;
import parlour.store.RevisionStore;
import parlour.store.RevisionStore.Edit;
import parlour.store.RevisionStore.Version;
import parlour.store.TaskStore;
import parlour.store.WorkStore;
import parlour.story.files.StoryLimits;
import parlour.text.BadInputException;
import parlour.text.Decoding;
import parlour.text.Json;
import parlour.text.MalformedJsonException;
import parlour.text.Printable;
import parlour.text.TooLargeException;

/** Makes a new class from what {@link ClassExport} wrote. Everything gets a new id, and every pupil a new code. */
public final class ClassImport {
    /** The largest zip. */
    public static final int MOST_BYTES = 2_000 << 20;

    private static final int LARGEST_MANIFEST = 24 << 20;

    /** Saves that replace the newest revision can take a pupil a little past the quota. */
    private static final int MOST_TEXT = (int) Quotas.TEXT_BYTES + 2 * Manuscript.MOST_BYTES;

    private final School school;
    private final Database database;
    private final ZipArchive zip;
    private final Map<String, String> pupils = new HashMap<>(Map.of(Commentary.TEACHER, Commentary.TEACHER));
    private final Map<String, String> tasks = new HashMap<>();
    private final Map<String, String> works = new HashMap<>();

    private ClassImport(School school, Database database, ZipArchive zip) {
        this.school = school;
        this.database = database;
        this.zip = zip;
    }

    /** Imports a file that the user calls {@code name}, whole or not at all. */
    public static SchoolClass read(School school, Database database, Path file, String name) {
        try (ZipArchive zip = new ZipArchive(file, name, ClassExport.MANIFEST, "a class exported from Parlour")) {
            try {
                return new ClassImport(school, database, zip).read();
            } catch (MalformedJsonException e) {
                throw zip.damaged("a file in its data folder cannot be read");
            }
        }
    }

    private SchoolClass read() {
        Json manifest = zip.json(ClassExport.MANIFEST, LARGEST_MANIFEST);
        if (manifest.get("version").intValue() > ClassExport.VERSION) {
            throw new BadInputException("This class was exported from a newer Parlour. Update this one to import it.");
        } else if (manifest.get("version").intValue() < 1
                || !manifest.get("pupils").isList()) {
            throw zip.damaged(ClassExport.MANIFEST + " does not describe a class");
        }
        List<Json> described = manifest.get("pupils").items();
        SchoolClass group = school.classes()
                .make(
                        manifest.get("name").text(),
                        described.stream()
                                .map(pupil -> pupil.get("name").text())
                                .toList());
        boolean whole = false;
        try {
            school.classes().holdComments(group, manifest.get("holdsComments").isTrue());
            manifest.get("tasks").items().forEach(task -> addTask(group, task));
            List<Pupil> made = school.classes().pupils(group);
            for (int place = 0; place < made.size(); place++) {
                addPupil(made.get(place), described.get(place));
            }
            addComments(manifest.get("comments").items());
            addReviews(group, manifest.get("reviews").items());
            whole = true;
            return group;
        } finally {
            if (!whole) {
                school.classes().delete(group);
            }
        }
    }

    private void addTask(SchoolClass group, Json json) {
        Json starter = json.get("starter");
        Task task = new Task(
                Ids.brief(),
                group.id(),
                kindOf(json),
                Tasks.title(json.get("title").text()),
                Tasks.instructions(json.get("instructions").text()),
                timeOf(json.get("setAt")),
                json.get("closed").isTrue(),
                starter.isObject());
        // A cloze is set as its template.
        Work.Kind startsAs = task.kind() == Work.Kind.CLOZE ? Work.Kind.FILL : task.kind();
        new TaskStore(database)
                .add(task, task.hasStarter() ? manuscriptOf(starter, startsAs).json() : "");
        tasks.put(json.get("id").text(), task.id());
        addMedia(group.id(), task.id(), json);
    }

    private void addPupil(Pupil pupil, Json json) {
        if (pupils.put(json.get("id").text(), pupil.id()) != null) {
            throw zip.damaged("two pupils have one id");
        }
        addMedia(pupil.classId(), pupil.id(), json);
        int room = MOST_TEXT;
        for (Json work : json.get("works").items()) {
            byte[] history = zip.read(work.get("history").text(), MOST_TEXT);
            room -= history.length;
            if (room < 0) {
                throw TooLargeException.over("The writing of " + pupil.name(), Quotas.TEXT_BYTES);
            }
            addWork(pupil, work, Decoding.decode(history));
        }
    }

    private void addMedia(String classId, String owner, Json json) {
        for (Json path : json.get("media").items()) {
            school.media().add(classId, owner, zip.read(path.text(), StoryLimits.MEDIA_BYTES));
        }
    }

    private void addWork(Pupil pupil, Json json, String lines) {
        String key = Ids.full();
        String task = tasks.getOrDefault(json.get("task").text(), "");
        Work.Kind kind = kindOf(json);
        SortedMap<WorkRevision, Edit> history = new TreeMap<>(Comparator.comparing(WorkRevision::number));
        lines.lines().filter(line -> !line.isBlank()).map(Json::parse).forEach(line -> {
            Manuscript manuscript = manuscriptOf(line.get("content"), kind);
            Version version =
                    Works.version(json.get("title").text(), json.get("opening").text(), manuscript);
            history.put(revisionOf(line, manuscript), new Edit(pupil.id(), key, kind, task, 0, false, version));
        });
        Set<Long> numbers = new HashSet<>(Set.of(0L));
        history.keySet().forEach(revision -> numbers.add(revision.number()));
        long handedIn = json.get("handedIn").longValue();
        long shelved = json.get("shelved").longValue();
        if (history.isEmpty() || history.firstKey().number() < 1 || !numbers.containsAll(List.of(handedIn, shelved))) {
            throw zip.damaged(json.get("history").text() + " lacks some of its revisions");
        }
        String id = Work.id(pupil.id(), key);
        new RevisionStore(database).restore(history);
        new WorkStore(database).mark(id, json.get("binned").isTrue(), handedIn, shelved);
        works.put(json.get("id").text(), id);
    }

    /** A story may have any mistake, but pages rely on being able to read the other kinds. */
    private Manuscript manuscriptOf(Json content, Work.Kind kind) {
        Manuscript manuscript = Manuscript.checked(content);
        try {
            switch (kind) {
                case FILL -> FillInWork.in(manuscript);
                case CLOZE -> ClozeWork.in(manuscript);
                case STORY -> {}
            }
        } catch (BadInputException unreadable) {
            throw zip.damaged("one of its fill-ins or clozes cannot be read");
        }
        return manuscript;
    }

    private static WorkRevision revisionOf(Json line, Manuscript manuscript) {
        return new WorkRevision(
                line.get("number").intValue(),
                timeOf(line.get("begunAt")),
                timeOf(line.get("savedAt")),
                line.get("kept").isTrue(),
                manuscript.json().getBytes(UTF_8).length);
    }

    private void addComments(List<Json> comments) {
        CommentStore store = new CommentStore(database);
        Map<String, String> ids = new HashMap<>();
        // Work that was begun while the class was being exported has comments in the manifest, but is not in it.
        for (Json json : comments.stream().filter(this::isOnKnownWork).toList()) {
            String id = Ids.brief();
            ids.put(json.get("id").text(), id);
            store.add(new WorkComment(
                    id,
                    known(works, json.get("work")),
                    known(pupils, json.get("author")),
                    known(ids, json.get("thread")),
                    SceneAnchor.parse(json.get("anchor").text()),
                    timeOf(json.get("madeAt")),
                    json.get("held").isTrue(),
                    json.get("done").isTrue(),
                    Printable.shortened(json.get("text").text(), Quotas.COMMENT_LENGTH)));
        }
    }

    private void addReviews(SchoolClass group, List<Json> reviews) {
        Map<String, PeerReview> distinct = new HashMap<>();
        for (Json json : reviews.stream().filter(this::isOnKnownWork).toList()) {
            PeerReview review = new PeerReview(
                    known(pupils, json.get("reader")),
                    known(works, json.get("work")),
                    json.get("revision").longValue());
            if (review.reader().equals(Commentary.TEACHER)) {
                throw zip.damaged("a peer review has no reader");
            }
            distinct.put(review.reader() + " " + review.work(), review);
        }
        new WorkStore(database).setReviews(group.id(), List.copyOf(distinct.values()));
    }

    private boolean isOnKnownWork(Json json) {
        return works.containsKey(json.get("work").text());
    }

    private String known(Map<String, String> ids, Json old) {
        String id = ids.get(old.text());
        if (id == null) {
            throw zip.damaged("a comment or review refers to something that is not in the class");
        }
        return id;
    }

    private Work.Kind kindOf(Json json) {
        return Stream.of(Work.Kind.values())
                .filter(kind -> kind.name().equals(json.get("kind").text()))
                .findFirst()
                .orElseThrow(() -> zip.damaged("it has a kind of work that this Parlour does not know"));
    }

    private static Instant timeOf(Json millis) {
        return Instant.ofEpochMilli(Math.max(0, millis.longValue()));
    }
}
