package parlour.app;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import parlour.fill.FilledStory;
import parlour.fill.Part;
import parlour.fill.Template;
import parlour.fill.read.TemplateReader;
import parlour.fill.read.TemplateWriter;
import parlour.room.FillRound;
import parlour.room.Script;
import parlour.room.StoryRound;
import parlour.store.RoomStore;
import parlour.store.StoredRoom;
import parlour.story.Ink;
import parlour.story.files.StoryFiles;
import parlour.story.play.Game;
import parlour.story.play.JournalFormat;
import parlour.story.play.Story;
import parlour.text.NotFoundException;
import parlour.text.Printable;

/** Turns stories and templates into a room's scripts, and scripts back into games. What it keeps is only a cache. */
public final class RoomScripts {
    private static final int TITLE_LIMIT = 80;
    private static final int OPENING_WORDS = 6;
    private static final Pattern GAPS = Pattern.compile("\\s+");

    private record Place(String script, String journal) {}

    private final RoomStore store;
    private final Cache<String, Template> templates = cache();
    private final Cache<String, Story> stories = cache();
    private final Cache<Place, Game> games = cache();

    RoomScripts(RoomStore store) {
        this.store = store;
    }

    /** A copy of a template. One with no title goes by its opening, so that it does not replace another hand-in. */
    public static Script of(Template template) {
        String title = template.title().isBlank() ? opening(template) : template.title();
        return script(Script.Kind.FILL, title, Map.of("fill-in.txt", TemplateWriter.write(template)));
    }

    /** A copy of a story's files, the main one first. */
    public static Script of(String title, Map<String, String> files) {
        return script(Script.Kind.STORY, title.isBlank() ? "A story" : title, files);
    }

    /** A copy of a story from the workshop. It need not compile: work in progress can be handed in. */
    public static Script of(StoryFiles draft) {
        String title = Ink.compile(draft)
                .program()
                .map(program -> Story.of(program).cover().title())
                .orElse("");
        return of(title, draft.texts());
    }

    static Template template(Script script) {
        return TemplateReader.readOne(script.text());
    }

    static Story story(Script script) {
        return Story.of(Ink.compile(StoryFiles.of(script.files())).orThrow());
    }

    Script load(String id) {
        return store.script(id).orElseThrow(() -> new NotFoundException("That is not in the room any more."));
    }

    Template template(FillRound round) {
        return templates.get(round.script(), id -> template(load(id)));
    }

    Game game(StoryRound round) {
        return games.get(new Place(round.script(), round.journal()), place -> {
            Story story = stories.get(place.script(), id -> story(load(id)));
            return Game.resume(story, JournalFormat.read(place.journal(), "The room's game"))
                    .game();
        });
    }

    RoomScene scene(StoredRoom stored) {
        if (stored.room().round() instanceof FillRound round) {
            Template template = template(round);
            List<FilledStory> sheets = IntStream.range(0, round.reveal().approved() ? round.sheets() : 0)
                    .mapToObj(sheet -> template.fill(round.words(sheet)))
                    .toList();
            return new RoomScene(stored.code(), stored.room(), template.questions(), sheets, Optional.empty());
        }
        Optional<Game> game =
                stored.room().round() instanceof StoryRound round ? Optional.of(game(round)) : Optional.empty();
        return new RoomScene(stored.code(), stored.room(), List.of(), List.of(), game);
    }

    private static String opening(Template template) {
        String text = template.parts().stream()
                .map(part -> part instanceof Part.Text words ? words.text() : "___")
                .collect(Collectors.joining());
        return GAPS.splitAsStream(text.strip()).limit(OPENING_WORDS).collect(Collectors.joining(" "));
    }

    private static Script script(Script.Kind kind, String title, Map<String, String> files) {
        return new Script(UUID.randomUUID().toString(), kind, Printable.shortened(title, TITLE_LIMIT), files);
    }

    /** Soft values let a small heap shed large stories, which can always be made again. */
    private static <K, V> Cache<K, V> cache() {
        return Caffeine.newBuilder()
                .maximumSize(Rooms.ROOM_LIMIT)
                .expireAfterAccess(Duration.ofMinutes(30))
                .softValues()
                .build();
    }
}
