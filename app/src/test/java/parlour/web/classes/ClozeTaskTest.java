package parlour.web.classes;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.classes.ClozeWork;
import parlour.classes.Manuscript;
import parlour.testing.Client;
import parlour.testing.Client.Reply;
import parlour.testing.Site;

class ClozeTaskTest {
    private static final String OTTER = "title: River\ncloze: first letters\n\nAn {=otter} swam under the {=bridge}.";

    @Test
    void theServerMarksAndTheTeacherSeesFirstTries(@TempDir Path home) {
        try (Site site = new Site(home)) {
            Lesson lesson = new Lesson(site, "Year 5", "Maya", "Leo", "Zoë");
            assertThat(lesson.teacher.get("/fill/make").body()).contains("formaction=\"" + lesson.address + "/tasks\"");
            String task = Lesson.found(
                    "task=(\\w+)",
                    lesson.teacher
                            .post(lesson.address + "/tasks", "source", OTTER)
                            .response()
                            .uri()
                            .toString());
            String form = "/me/tasks/" + task + "/cloze";
            Client maya = lesson.pupil(0).browser;

            assertThat(maya.get("/me").body()).contains(form).doesNotContain("otter");
            assertThat(maya.get(form).body()).containsOnlyOnce(">River</h");
            Reply marked = maya.post(form, "gap1", "owl", "gap2", "BRIDGE ");
            assertThat(marked.body()).contains("You got 1 out of 2.").doesNotContain("otter");
            assertThat(maya.post(form, "gap1", "Otter", "gap2", "bridge").text())
                    .contains("Every word is right");
            lesson.pupil(1).browser.post(form, "gap1", "Owl");

            assertThat(lesson.teacher
                            .get(lesson.address + "/tasks/" + task + "/gaps")
                            .text()
                            .replaceAll("\\s+", ""))
                    .containsIgnoringCase("1Anotterswamunderthebridge.2of2owl")
                    .contains("Maya122", "Leo001", "ZoëNotcheckedyet");
            String work = Lesson.found(
                    "href=\"(/classes/\\w+/works/[\\w-]+)",
                    lesson.teacher.get(lesson.address + "?task=" + task).body());
            assertThat(lesson.teacher.get(work).text()).contains("First try").containsIgnoringCase("owl");
            assertThat(lesson.teacher.post(work + "/shelve").status()).isEqualTo(400);
            assertThat(lesson.teacher.get(lesson.address + "/export").status()).isEqualTo(200);

            String key = work.substring(work.lastIndexOf('-') + 1);
            assertThat(Stream.of(maya, lesson.pupil(1).browser)
                            .map(pupil -> pupil.post("/me/works/" + key + "/take-back")
                                    .status()))
                    .containsExactlyInAnyOrder(400, 404);
            lesson.teacher.post(lesson.address + "/tasks/" + task + "/closed", "closed", "yes");
            assertThat(maya.post(form, "gap1", "late").status()).isEqualTo(404);
        }
    }

    @Test
    void aStoredAttemptOpens() throws IOException {
        ClozeWork work = ClozeWork.in(
                Manuscript.parse(Files.readString(Path.of("src/test/resources/released/1.1/cloze-work.json"))));

        assertThat(work.attempt().first()).containsExactly("owl", "bridge");
        assertThat(work.verdict()).isEqualTo("1 out of 2 at first, and 2 after 2 tries.");
    }
}
