package parlour.browser.parity;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.browser.parity.Samples.BUNDLED;
import static parlour.browser.parity.Samples.each;
import static parlour.browser.parity.Samples.files;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import parlour.browser.Face;
import parlour.offline.Assets;
import parlour.story.Ink;
import parlour.story.edit.StarterStory;
import parlour.story.files.StoryFiles;
import parlour.testing.InkFiles;
import parlour.testing.Needs;
import parlour.text.BadInputException;
import parlour.text.Json;
import parlour.text.Language;

/** The very file that pages load answers the calls of the face as the JVM does. */
class ShippedEngineTest {
    private static final Face FACE = Face.whole(System::nanoTime);

    private static Path engine;
    private static NodeEngine node;

    @BeforeAll
    static void startNode(@TempDir Path folder) throws IOException {
        engine = Files.write(
                folder.resolve("engine.js"), Assets.find("engine/engine.js").orElseThrow());
        Files.write(folder.resolve("play.js"), Assets.find("engine/play.js").orElseThrow());
        node = new NodeEngine(engine);
    }

    @AfterAll
    static void stopNode() {
        if (node != null) {
            node.close();
        }
    }

    @TestFactory
    Stream<DynamicTest> aStoryIsPlayedAndShownAsCardsAlike() throws IOException {
        return each(files(".ink", BUNDLED.resolve("stories")), file -> {
            Object story = story(InkFiles.text(file));

            same("workshop.summarise", story);
            same("cards.read", story);
            assertThat(same("player.open", Json.object("story", story, "seed", 1))
                            .has("reply"))
                    .isTrue();
        });
    }

    @Test
    void theEngineOfAnExportPlaysAsTheWholeOneDoesAndHasNoCompiler() throws IOException {
        try (NodeEngine playing = new NodeEngine(engine.resolveSibling("play.js"))) {
            for (Path file : files(".ink", BUNDLED.resolve("stories"))) {
                Object story = story(Ink.compile(StoryFiles.of("story.ink", InkFiles.text(file)))
                        .json());
                Object open = Json.object("story", story, "seed", 1);
                Object answer = Json.object("answer", "1");

                playing.assertGives(same("player.open", open).toString(), "player.open", open);
                playing.assertGives(same("player.answer", answer).toString(), "player.answer", answer);
            }
        }
        assertThat(partsThatSpeak(engine)).containsExactlyInAnyOrder("syntax", "check");
        assertThat(partsThatSpeak(engine.resolveSibling("play.js"))).isEmpty();
    }

    /**
     * Which of the parser and the checker have a message's key in a script's code. Only a whole literal counts: the
     * message files are in the script too, as a string that TeaVM breaks anywhere, even just before a key.
     */
    private static Set<String> partsThatSpeak(Path script) throws IOException {
        return Pattern.compile("\"(syntax|check)\\.[\\w.-]+\"")
                .matcher(Files.readString(script))
                .results()
                .map(key -> key.group(1))
                .collect(Collectors.toSet());
    }

    @Test
    void aStoryIsReviewedAndPackedAlike() throws IOException {
        String ink = StarterStory.ink(Language.ENGLISH);

        assertThat(same("workshop.review", story(ink))
                        .get("reply")
                        .get("verdict")
                        .text())
                .startsWith("Complete");
        assertThat(same("workshop.pack", List.of(story(ink))).get("reply").bytes())
                .startsWith('P', 'K');
    }

    @Test
    void aStoryIsExportedAlike() {
        Object request = Json.object(
                "story", StoryFiles.of("é.ink", "Hello, Zoë.\n-> END").json(), "name", "é");
        Json here = FACE.call("player.export", Json.parse(Json.write(request)));
        Json there = node.ask("player.export", request).get("reply");

        assertThat(new String(there.get("bytes").bytes(), StandardCharsets.UTF_8))
                .startsWith("<!DOCTYPE html>")
                .isEqualTo(new String(here.get("bytes").bytes(), StandardCharsets.UTF_8));
    }

    @Test
    void aPictureInsideATwineStoryIsTakenOutAlike() {
        String twee = ":: Start\nCafé <img src=\"data:image/gif;base64,R0lG" + "ODlh".repeat(20_000) + "\nAA==\">";
        Map<String, Object> request = story("");
        request.put("chosen", List.of(Json.object("name", "a.twee", "bytes", twee.getBytes(StandardCharsets.UTF_8))));

        assertThat(same("workshop.unpack", request).toString()).contains("media/embedded-1.gif", "ODlhAA==");
    }

    @TestFactory
    Stream<DynamicTest> twineStoriesAreBroughtInAlike() throws IOException {
        List<Path> stories = new ArrayList<>(files(".html", Needs.corpus().resolve("twine")));
        stories.addAll(files(".twee", Needs.corpus().resolve("twine")));
        return each(stories, file -> {
            Map<String, Object> request = story("");
            request.put(
                    "chosen",
                    List.of(Json.object("name", file.getFileName().toString(), "bytes", Files.readAllBytes(file))));

            same("workshop.unpack", request);
        });
    }

    @Test
    void aMistakeIsRefusedInWords() {
        assertThat(same("player.open", Json.object("story", story("-> nowhere")))
                        .get("refusal")
                        .text())
                .contains("story.ink:1", "nowhere");
    }

    @Test
    void aStackThatRunsOutIsExplainedAndTheEngineCarriesOn() throws IOException {
        try (NodeEngine cramped = new NodeEngine(engine, "--stack-size=150")) {
            Object deep = story("{true:\n".repeat(200) + "1" + "\n}".repeat(200));

            assertThat(cramped.ask("workshop.review", deep).get("refusal").text())
                    .contains("nested too deeply");
            assertThat(cramped.ask("workshop.review", story("Hello.\n-> END"))
                            .get("reply")
                            .get("verdict")
                            .text())
                    .startsWith("Complete");
        }
    }

    private static Map<String, Object> story(String ink) {
        return Json.object("files", List.of(Json.object("name", "story.ink", "text", ink)));
    }

    private static Json same(String call, Object request) {
        Object here;
        try {
            here = Json.object("reply", FACE.call(call, Json.parse(Json.write(request))));
        } catch (BadInputException e) {
            here = Json.object("refusal", e.explanation());
        }
        return node.assertGives(Json.write(here), call, request);
    }
}
