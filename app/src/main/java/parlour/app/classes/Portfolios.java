package parlour.app.classes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import parlour.app.classes.Works.WorkCopy;
import parlour.classes.Assessment;
import parlour.classes.ClassRoll;
import parlour.classes.Conversation;
import parlour.classes.FillInWork;
import parlour.classes.Pupil;
import parlour.classes.SchoolClass;
import parlour.classes.Task;
import parlour.classes.Work;
import parlour.classes.WorkComment;
import parlour.games.SafeCsv;
import parlour.offline.StoryExport;
import parlour.story.files.MediaFile;
import parlour.story.files.StoryFiles;
import parlour.text.BadInputException;
import parlour.text.Printable;
import parlour.text.Sha256;
import parlour.text.Writable;

/** The part of an export that people read: a folder for each pupil's piece of work, and a spreadsheet of them all. */
final class Portfolios {
    private static final List<String> HEADINGS = List.of(
            "Pupil",
            "Title",
            "Task",
            "Last edit",
            "Words",
            "Scenes",
            "Endings",
            "Verdict",
            "Handed in",
            "Comments",
            "Folder");
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm");

    private final School school;
    private final ZipOutputStream zip;
    private final ClassRoll roll;
    private final Map<String, String> tasks;
    private final Set<String> taken = new HashSet<>(Set.of("data", "summary.csv", "readme.txt"));
    private final List<List<String>> summary = new ArrayList<>(List.of(HEADINGS));

    Portfolios(School school, SchoolClass group, ZipOutputStream zip) {
        this.school = school;
        this.zip = zip;
        this.roll = school.classes().roll(group);
        this.tasks = school.tasks().of(group.id()).stream().collect(Collectors.toMap(Task::id, Task::title));
    }

    /** Writes a pupil's folder, and returns where each picture and sound went, by its hash. */
    Map<String, String> add(Pupil pupil, List<Work> works) throws IOException {
        String label = roll.label(pupil.id());
        String folder = free("", label, "");
        Map<String, String> media = new HashMap<>();
        if (works.isEmpty()) {
            summary.add(List.of(label, "", "", "", "", "", "", "Not started", "no", "", ""));
        }
        for (Work work : works) {
            String title = work.title().isBlank() ? "Untitled" : work.title();
            String place = free(folder + (work.binned() ? "/In the bin/" : "/"), title, "") + "/";
            WorkCopy copy = school.works().newest(work);
            List<Conversation> conversations = school.comments().on(copy).stream()
                    .filter(conversation -> !conversation.first().held())
                    .toList();
            add(place, copy, conversations, media);
            Assessment found = school.assessments().of(copy);
            summary.add(List.of(
                    label,
                    title,
                    tasks.getOrDefault(work.task(), ""),
                    timeOf(work.changedAt()),
                    String.valueOf(found.words()),
                    String.valueOf(found.scenes()),
                    String.valueOf(found.endings()),
                    found.verdict(),
                    work.isHandedIn() ? "yes" : "no",
                    String.valueOf(conversations.size()),
                    place));
        }
        return media;
    }

    void addSummary() throws IOException {
        ByteArrayOutputStream csv = new ByteArrayOutputStream();
        // Without this mark, Excel takes "José" for something else.
        csv.writeBytes("\uFEFF".getBytes(UTF_8));
        SafeCsv.write(csv, summary);
        put("summary.csv", csv.toByteArray());
    }

    void put(String path, byte[] bytes) throws IOException {
        put(path, out -> out.write(bytes));
    }

    private void put(String path, Writable content) throws IOException {
        taken.add(path.toLowerCase(Locale.ROOT));
        // Without the extra field that this adds, Info-ZIP's unzip misreads a name such as Sofía.
        zip.putNextEntry(new ZipEntry(path)
                .setLastModifiedTime(FileTime.from(school.clock().instant())));
        content.writeTo(zip);
    }

    private void add(String place, WorkCopy copy, List<Conversation> conversations, Map<String, String> media)
            throws IOException {
        StoryFiles files = school.works().files(copy);
        for (Map.Entry<String, String> text : files.texts().entrySet()) {
            put(place + text.getKey(), text.getValue().getBytes(UTF_8));
        }
        for (MediaFile file : files.media().values()) {
            byte[] bytes = file.bytes();
            put(place + file.name(), bytes);
            media.put(Sha256.hex(bytes), place + file.name());
        }
        if (copy.work().kind() == Work.Kind.STORY) {
            addPlayable(place, files, copy.title());
        } else if (copy.work().kind() == Work.Kind.FILL) {
            put(
                    free(place, "story", ".txt"),
                    FillInWork.in(copy.manuscript()).story().text().getBytes(UTF_8));
        }
        if (!conversations.isEmpty()) {
            String text = conversations.stream().map(this::transcript).collect(Collectors.joining("\n"));
            put(free(place, "comments", ".txt"), text.getBytes(UTF_8));
        }
    }

    private void addPlayable(String place, StoryFiles files, String title) throws IOException {
        try {
            Writable page =
                    StoryExport.of(files, title.isBlank() ? "Untitled" : title).html();
            put(free(place, "play", ".html"), page);
        } catch (BadInputException mistakes) {
            String why = "This story has no play.html, because of these mistakes:\n\n" + mistakes.getMessage() + "\n";
            put(free(place, "mistakes", ".txt"), why.getBytes(UTF_8));
        }
    }

    private String transcript(Conversation conversation) {
        WorkComment first = conversation.first();
        StringBuilder text = new StringBuilder(
                        first.anchor().isWhole()
                                ? "On the whole"
                                : "On “" + first.anchor().title() + "”")
                .append(first.done() ? " (ticked off)\n" : "\n");
        for (WorkComment comment : conversation.comments()) {
            if (!comment.held()) {
                String author = comment.isTeachers() ? "Teacher" : roll.label(comment.author());
                text.append((author + ", " + timeOf(comment.madeAt()) + ": " + comment.text()).indent(2));
            }
        }
        return Printable.of(text.toString());
    }

    /** A path that no other file or folder has, with a name that every system allows. */
    private String free(String folder, String name, String ending) {
        String safe = Printable.shortened(name, 50)
                .replaceAll("[\\p{Cc}\\p{Cf}<>:\"/\\\\|?*]", "_")
                .replaceAll("^[. ]+|[. ]+$", "")
                .replaceFirst("(?i)^(con|prn|aux|nul|com\\d|lpt\\d|)(?=$|\\.)", "$1_");
        String path = folder + safe + ending;
        for (int number = 2; !taken.add(path.toLowerCase(Locale.ROOT)); number++) {
            path = folder + safe + " (" + number + ")" + ending;
        }
        return path;
    }

    private static String timeOf(Instant time) {
        return TIME.format(time.atZone(ZoneId.systemDefault()));
    }
}
