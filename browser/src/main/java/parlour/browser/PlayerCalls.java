package parlour.browser;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import parlour.story.files.MediaFile;
import parlour.story.files.StoryFiles;
import parlour.story.play.Cover;
import parlour.story.play.EndingsFound;
import parlour.story.play.Game;
import parlour.story.play.PlayPath;
import parlour.story.play.Prompt;
import parlour.story.play.Resumed;
import parlour.story.play.SavedGame;
import parlour.story.play.Story;
import parlour.story.program.Program;
import parlour.story.view.CardHtml;
import parlour.story.view.MediaAddresses;
import parlour.story.view.PlayerHtml;
import parlour.story.view.PlayerHtml.Look;
import parlour.story.view.Screen;
import parlour.story.view.ScreenHtml;
import parlour.text.BadInputException;
import parlour.text.Json;
import parlour.text.Message;
import parlour.text.Printable;

/** Plays stories for {@code stories/local-player.js}, which says what each request and reply holds. */
final class PlayerCalls {
    private static final int MOST_OPEN = 4;
    private static final int LONGEST_VALUE = 200;
    private static final long REHEARSAL_NANOS = 3_000_000_000L;

    private record Table(Screen screen, MediaAddresses media, List<String> undecided) {}

    private final Face face;
    private final Function<StoryFiles, Program> reader;
    private final Map<Integer, Table> tables = new LinkedHashMap<>();

    private PlayerCalls(Face face, Function<StoryFiles, Program> reader) {
        this.face = face;
        this.reader = reader;
    }

    /** Adds the calls, given the way to make a program of the files that a page sends. */
    static void addTo(Face face, Function<StoryFiles, Program> reader) {
        PlayerCalls calls = new PlayerCalls(face, reader);
        face.on("player.open", calls::open);
        face.on("player.answer", calls::answer);
        face.on("player.card", calls::card);
    }

    private Object open(Json request) {
        Map<String, String> texts = new LinkedHashMap<>();
        for (Json file : request.get("story").get("files").items()) {
            texts.put(file.get("name").text(), file.get("text").text());
        }
        Story story = Story.of(reader.apply(StoryFiles.of(texts)));
        boolean isRehearsal = request.get("rehearsal").isTrue();
        long began = face.clock().nanoTime();
        BooleanSupplier timeIsLeft = () -> !isRehearsal || face.clock().nanoTime() - began < REHEARSAL_NANOS;
        Game fresh = Game.start(story, request.get("seed").longValue());
        EndingsFound none = EndingsFound.read(story, "");
        String saved = request.get("saved").text("");
        boolean isUnreadable = false;
        Screen screen = Screen.of(fresh, none, Optional.empty());
        if (request.get("path").isText()) {
            Game game = PlayPath.parse(request.get("path").text())
                    .play(story, fresh.journal().seed(), soFar -> timeIsLeft.getAsBoolean());
            screen = Screen.of(game, none, tooSlow(timeIsLeft));
        } else if (!saved.isEmpty()) {
            try {
                SavedGame save = SavedGame.read(saved);
                Resumed resumed = Game.resume(story, save.journal(), timeIsLeft);
                Optional<Message> notice =
                        resumed.notice().map(lost -> tooSlow(timeIsLeft).orElse(lost));
                screen = Screen.of(resumed.game(), EndingsFound.read(story, save.endings()), notice);
            } catch (BadInputException e) {
                isUnreadable = true;
                screen = Screen.of(fresh, none, Optional.of(Message.of("player.unreadable", e.explanation())));
            }
        }
        List<String> undecided = request.get("story").get("undecided").items().stream()
                .map(Json::text)
                .toList();
        Table table = new Table(screen, media(request.get("story")), undecided);
        Map<String, @Nullable Object> reply = keep(request, table);
        reply.put("player", PlayerHtml.of(parts(table), isRehearsal ? Look.BOOK : Look.of(story.cover()), null));
        reply.put("unreadable", isUnreadable);
        return reply;
    }

    /** Gives nothing for a game that is not open, as after a worker has been replaced. */
    private @Nullable Object answer(Json request) {
        Table table = tables.get(request.get("id").intValue());
        if (table == null) {
            return null;
        }
        Screen screen = table.screen();
        Screen next = request.get("answer").isText()
                ? screen.answering(request.get("answer").text())
                : Screen.of(screen.game(), screen.endings(), Optional.empty());
        return keep(request, new Table(next, table.media(), table.undecided()));
    }

    private Object card(Json request) {
        Json story = request.get("story");
        Cover cover =
                Cover.of(story.get("cover").items().stream().map(Json::text).toList());
        return new CardHtml(
                        cover,
                        story.get("title").text(),
                        story.get("author").text(),
                        story.get("minutes").intValue(),
                        media(story))
                .of(request.get("address").text(), face.language());
    }

    private Map<String, @Nullable Object> keep(Json request, Table table) {
        int id = request.get("id").intValue();
        tables.remove(id);
        tables.put(id, table);
        if (tables.size() > MOST_OPEN) {
            tables.remove(tables.keySet().iterator().next());
        }
        Game game = table.screen().game();
        Map<String, @Nullable Object> state = Json.object("scene", game.scene(), "moves", game.moves());
        state.put(
                "saved", new SavedGame(game.journal(), table.screen().endings().stored()).json());
        Map<String, String> variables = new LinkedHashMap<>();
        if (request.get("rehearsal").isTrue()) {
            game.variables().forEach((name, value) -> variables.put(name, Printable.shortened(value, LONGEST_VALUE)));
        }
        state.put("variables", variables);
        state.put("failure", game.current().prompt() instanceof Prompt.Failed failed ? failure(failed) : null);
        return Json.object("update", parts(table).update(), "state", state);
    }

    private ScreenHtml parts(Table table) {
        return new ScreenHtml(table.screen(), table.media(), face.language(), table.undecided());
    }

    private static Object failure(Prompt.Failed failed) {
        var place = failed.problem().position();
        return Json.object(
                "file",
                place.file(),
                "line",
                place.line(),
                "message",
                failed.problem().explanation());
    }

    private static Optional<Message> tooSlow(BooleanSupplier timeIsLeft) {
        return timeIsLeft.getAsBoolean() ? Optional.empty() : Optional.of(Message.of("player.too-slow"));
    }

    /** The page keeps the bytes. Only their names come here, to be matched with the story's tags. */
    private static MediaAddresses media(Json story) {
        Json addresses = story.get("media");
        StoryFiles named = StoryFiles.of("story", "")
                .withMedia(addresses.fields().keySet().stream()
                        .filter(MediaFile::isMedia)
                        .map(name -> MediaFile.of(name, new byte[0]))
                        .toList());
        MediaAddresses own =
                MediaAddresses.of(named, file -> addresses.get(file.name()).text());
        return story.get("webPictures").isTrue() ? own.withWebPictures() : own;
    }
}
