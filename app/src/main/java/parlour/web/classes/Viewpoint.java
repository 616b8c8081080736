package parlour.web.classes;

import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import parlour.app.classes.Works.WorkCopy;
import parlour.classes.ClassRoll;
import parlour.classes.SchoolClass;
import parlour.classes.Work;
import parlour.classes.WorkComment;
import parlour.text.Json;
import parlour.text.Language;

/**
 * One person's view of one piece of work.
 *
 * @param viewer a pupil's id, or empty for the teacher
 * @param address of their page for it, beneath which its media and comments lie
 */
public record Viewpoint(
        Role role, String viewer, SchoolClass group, ClassRoll roll, Work work, String address, Instant now) {
    /** What someone is to a piece of work. */
    public enum Role {
        TEACHER,
        WRITER,
        REVIEWER,
        /** A classmate who has taken it from the shelf, and neither reads nor writes comments. */
        READER
    }

    /** Who wrote a comment, as this viewer would say it. */
    public String authorOf(WorkComment comment, Language language) {
        if (comment.author().equals(viewer)) {
            return language.say("classes.you");
        }
        return comment.isTeachers() ? language.say("classes.yourTeacher") : roll.label(comment.author());
    }

    /** Who wrote the work. */
    public String writer() {
        return roll.label(work.pupil());
    }

    /** The address of a picture or sound. */
    public String addressOf(String hash) {
        return address + "/media/" + hash;
    }

    /** A revision as the browser's player takes it. */
    public String playable(WorkCopy copy) {
        Map<String, String> media = new LinkedHashMap<>();
        copy.manuscript().media().forEach(file -> media.put(file.name(), addressOf(file.hash())));
        return Json.write(Json.object(
                "files",
                copy.manuscript().texts().entrySet().stream()
                        .map(file -> Json.object("name", file.getKey(), "text", file.getValue()))
                        .toList(),
                "media",
                media));
    }
}
