package parlour.web.classes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlour.testing.Client;
import parlour.testing.Client.Reply;
import parlour.testing.Site;
import parlour.text.Json;
import parlour.text.Sha256;

/** A class on a test's server, with a browser for its teacher, who is not the host. */
public final class Lesson {
    static final String CAVE = """
            # title: The Cave
            -> mouth
            === mouth ===
            You stand at the mouth of a dark cave.
            + [Go in] -> tunnel
            + [Go home] -> home
            === tunnel ===
            Something glitters in the gloom ahead.
            # ending: win Treasure
            -> END
            === home ===
            Tea is ready.
            # ending: lose Boring
            -> END
            """;
    static final byte[] DOT = Base64.getDecoder()
            .decode("iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==");

    final Site site;
    public final String address;
    final String link;
    public final List<String> codes = new ArrayList<>();
    public final Client teacher;

    public Lesson(Site site, String name, String... pupils) {
        this.site = site;
        Client script = site.guest().with("Authorization", "Bearer " + Site.HOST_KEY);
        Json made = json(
                postJson(script, "/classes", Json.write(Json.object("name", name, "pupils", List.of(pupils))), ""));
        address = "/classes/" + made.get("id").text();
        link = address + "?" + URI.create(made.get("link").text()).getQuery();
        made.get("pupils").items().forEach(pupil -> codes.add(pupil.get("code").text()));
        teacher = site.guest();
        teacher.get(link);
    }

    /** A new browser in which a pupil has given their code. */
    Child pupil(int place) {
        return new Child(site, codes.get(place));
    }

    /** Sets a task, and returns its id. */
    public String setTask(String title, String starter) {
        Reply page =
                teacher.post(address + "/tasks", "title", title, "instructions", "Two endings.", "starter", starter);
        return found("task=(\\w+)", page.response().uri().toString());
    }

    static String found(String regex, String text) {
        Matcher match = Pattern.compile(regex).matcher(text);
        assertThat(match.find()).as("%s in %s", regex, text).isTrue();
        return match.group(1);
    }

    static Json json(Reply reply) {
        assertThat(reply.status()).as(reply.body()).isBetween(200, 201);
        return Json.parse(reply.body());
    }

    static Reply postJson(Client client, String path, String json, String token) {
        return new Reply(client.open(
                client.request(path)
                        .header("Content-Type", "application/json")
                        .header("Accept", "application/json")
                        .header("X-CSRF-Token", token)
                        .POST(HttpRequest.BodyPublishers.ofString(json, UTF_8)),
                HttpResponse.BodyHandlers.ofByteArray()));
    }

    /** A pupil's browser, which saves as the workshop does. */
    static final class Child {
        final Client browser;
        final String id;
        private final String token;

        Child(Site site, String code) {
            browser = site.guest();
            String page = browser.post("/me", "code", code).body();
            id = found("name=\"pupil\" content=\"(\\w+)", page);
            token = found("name=\"csrf\" content=\"([^\"]+)", page);
        }

        static String newKey() {
            return UUID.randomUUID().toString().replace("-", "");
        }

        /** Saves a new story, and returns its key. */
        String write(String ink, byte[]... pictures) {
            String key = newKey();
            for (byte[] picture : pictures) {
                assertThat(upload(picture).status()).isEqualTo(204);
            }
            assertThat(json(save(key, 0, false, ink, pictures)).get("revision").intValue())
                    .isEqualTo(1);
            return key;
        }

        Reply upload(byte[] picture) {
            return browser.upload("/me/media/" + Sha256.hex(picture), "file", "medium", picture);
        }

        Reply save(String key, long base, boolean keepBase, String ink, byte[]... pictures) {
            List<Object> media = new ArrayList<>();
            for (byte[] picture : pictures) {
                media.add(Json.object(
                        "name",
                        "picture" + media.size() + ".png",
                        "hash",
                        Sha256.hex(picture),
                        "size",
                        picture.length));
            }
            Object content = Json.object(
                    "version", 2, "files", List.of(Json.object("name", "story.ink", "text", ink)), "media", media);
            String title = ink.lines().findFirst().orElse("").replace("# title: ", "");
            return post(
                    "/me/drafts/" + key,
                    Json.write(Json.object(
                            "base", base, "keepBase", keepBase, "title", title, "opening", "", "content", content)));
        }

        Reply post(String path, String json) {
            return postJson(browser, path, json, token);
        }

        /** The main file of a story as the server has it. */
        String ink(String key) {
            return json(browser.get("/me/drafts/" + key))
                    .get("content")
                    .get("files")
                    .get(0)
                    .get("text")
                    .text();
        }

        /** What the teacher's addresses call a story. */
        String work(String key) {
            return id + "-" + key;
        }
    }
}
