package parlour.app;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import parlour.fill.FilledStory;
import parlour.fill.Part;
import parlour.fill.Template;
import parlour.fill.cloze.Cloze;
import parlour.fill.read.TemplateReader;
import parlour.fill.read.TemplateWriter;
import parlour.room.ClozeRound;
import parlour.room.FillRound;
import parlour.room.RoomCopy;
import parlour.room.StoryRound;
import parlour.store.RoomStore;
import parlour.store.StoredRoom;
import parlour.story.Ink;
import parlour.story.files.StoryFiles;
import parlour.story.outline.Outline;
import parlour.story.outline.WrittenTag;
import parlour.story.play.Game;
import parlour.story.play.JournalFormat;
import parlour.story.play.Story;
import parlour.text.Message;
import parlour.text.NotFoundException;
import parlour.text.Printable;

/** Makes a room's copies of stories and templates, and games from those copies. What it keeps is only a cache. */
public final class RoomCopies {
    private static final int TITLE_LIMIT = 80;
    private static final int OPENING_WORDS = 6;
    private static final Pattern GAPS = Pattern.compile("\\s+");

    private record Place(String copy, String journal) {}

    private final RoomStore store;
    private final Cache<String, Template> templates = cache();
    private final Cache<String, Cloze> clozes = cache();
    private final Cache<String, StoryFiles> files = cache();
    private final Cache<String, Story> stories = cache();
    private final Cache<Place, Game> games = cache();

    RoomCopies(RoomStore store) {
        this.store = store;
    }

    /** A copy of a template. One with no title goes by its opening. */
    public static RoomCopy of(Template template) {
        String text = template.parts().stream()
                .map(part -> part instanceof Part.Text words ? words.text() : "___")
                .collect(Collectors.joining());
        return new RoomCopy.OfFillIn(newId(), title(template.title(), text), TemplateWriter.write(template));
    }

    /** A copy of a story under a title. */
    public static RoomCopy of(String title, StoryFiles story) {
        return new RoomCopy.OfStory(newId(), title(title, "A story"), story);
    }

    /** A copy of a story from the workshop. It need not compile: work in progress can be handed in. */
    public static RoomCopy of(StoryFiles draft) {
        Outline outline = Ink.outline(draft);
        return of(title(outline.topTag("title").map(WrittenTag::value).orElse(""), outline.firstWords()), draft);
    }

    static Template template(RoomCopy.OfFillIn copy) {
        return TemplateReader.readOne(copy.source());
    }

    static Story story(RoomCopy.OfStory copy) {
        return Story.of(Ink.compile(copy.files()).orThrow());
    }

    RoomCopy load(String id) {
        return store.copy(id).orElseThrow(() -> new NotFoundException(Message.of("room.copy-gone")));
    }

    Template template(FillRound round) {
        return templates.get(round.copy(), id -> template((RoomCopy.OfFillIn) load(id)));
    }

    Cloze cloze(ClozeRound round) {
        return clozes.get(round.copy(), id -> Cloze.of(template((RoomCopy.OfFillIn) load(id))));
    }

    StoryFiles files(String copy) {
        return files.get(copy, id -> {
            if (load(id) instanceof RoomCopy.OfStory story) {
                return story.files();
            }
            throw new NotFoundException(Message.of("room.copy-gone"));
        });
    }

    Game game(StoryRound round) {
        return games.get(new Place(round.copy(), round.journal()), place -> {
            Story story = stories.get(
                    place.copy(), id -> Story.of(Ink.compile(files(id)).orThrow()));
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
            return new RoomScene(
                    stored.code(),
                    stored.room(),
                    template.questions(),
                    sheets,
                    Optional.empty(),
                    Optional.empty(),
                    Optional.empty());
        }
        Optional<StoryRound> story =
                stored.room().round() instanceof StoryRound round ? Optional.of(round) : Optional.empty();
        return new RoomScene(
                stored.code(),
                stored.room(),
                List.of(),
                List.of(),
                story.map(this::game),
                story.map(round -> files(round.copy())),
                stored.room().round() instanceof ClozeRound round ? Optional.of(cloze(round)) : Optional.empty());
    }

    private static String title(String given, String text) {
        String opening = GAPS.splitAsStream(text.strip()).limit(OPENING_WORDS).collect(Collectors.joining(" "));
        return Printable.shortened(given.isBlank() ? opening : given, TITLE_LIMIT);
    }

    private static String newId() {
        return UUID.randomUUID().toString();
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
