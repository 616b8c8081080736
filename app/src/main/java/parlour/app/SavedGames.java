package parlour.app;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import parlour.library.ShelvedStory;
import parlour.library.ShelvedStory.Playable;
import parlour.store.Saves;
import parlour.store.Saves.Save;
import parlour.story.play.Answer;
import parlour.story.play.EndingsFound;
import parlour.story.play.Game;
import parlour.story.play.Journal;
import parlour.story.play.JournalFormat;
import parlour.story.play.Resumed;
import parlour.story.play.Story;
import parlour.story.play.Turn;
import parlour.text.BadInputException;
import parlour.text.Message;

/** Stories played in a browser. The database holds every game, so any server can take any move. */
public final class SavedGames {
    private static final int CACHE_BYTES = 32 << 20;
    private static final int STATE_BYTES = 10_000;

    /**
     * A player's game as it stands.
     *
     * @param turn names the question now waiting; an answer must bring it back
     * @param notice why the game is not where the player left it, if it is not
     */
    public record Sitting(Game game, String turn, EndingsFound endings, Optional<Message> notice) {}

    /**
     * What came of an answer.
     *
     * @param answer how it was understood, or empty if it was meant for a question that has passed
     * @param moved whether it changed the game
     */
    public record Outcome(Sitting sitting, Optional<Answer> answer, boolean moved) {}

    private record Key(Story story, String journal) {}

    private record Opened(Save save, Sitting sitting, boolean unreadable) {}

    private final Saves saves;
    private final Clock clock;
    private final SaveSpace space;

    /** Spares a replay of the whole journal on every move. */
    private final Cache<Key, Resumed> replayed = Caffeine.newBuilder()
            .expireAfterAccess(Duration.ofHours(1))
            .maximumWeight(CACHE_BYTES)
            .weigher(SavedGames::weight)
            .build();

    public SavedGames(Saves saves, Clock clock) {
        this(saves, clock, SaveSpace.ALL_SAVES);
    }

    SavedGames(Saves saves, Clock clock, long capacity) {
        this.saves = saves;
        this.clock = clock;
        this.space = new SaveSpace(saves, clock, capacity);
    }

    /** A player's game of a story, at its beginning if they have none. Looking stores nothing. */
    public Sitting open(String player, Playable shelved) {
        tidy();
        return load(player, shelved).sitting();
    }

    /** Takes a line that a player typed or tapped in answer to the question called {@code turn}. */
    public Outcome answer(String player, Playable shelved, String turn, String typed) {
        Opened opened = load(player, shelved);
        Sitting before = opened.sitting();
        if (!before.turn().equals(turn)) {
            return new Outcome(before, Optional.empty(), false);
        }
        Answer answer = Answer.to(before.game().current().prompt(), typed);
        if (!before.game().isChangedBy(answer)) {
            return new Outcome(before, Optional.of(answer), false);
        }
        Game game = before.game().after(answer);
        EndingsFound endings = before.endings().with(game.current());
        Save old = opened.save();
        Save save = new Save(
                old.revision() + 1,
                journalOf(game),
                endings.stored(),
                opened.unreadable() ? old.journal() : old.unreadable());
        space.claim(old, save);
        if (!saves.advance(player, saveName(shelved), save, clock.instant())) {
            return new Outcome(open(player, shelved), Optional.empty(), false);
        }
        replayed.invalidate(new Key(shelved.story(), old.journal()));
        replayed.put(new Key(shelved.story(), save.journal()), new Resumed(game, 0));
        return new Outcome(sitting(game, save, Optional.empty()), Optional.of(answer), true);
    }

    /** Deletes the games that have lain idle too long, unless that was done in the last minute. */
    public void tidy() {
        space.tidy();
    }

    /** The endings that a player has found in each of these stories that they have begun, by its name. */
    public Map<String, EndingsFound> endingsFound(String player, List<ShelvedStory> stories) {
        tidy();
        Map<String, String> stored = saves.endingsFound(player);
        Map<String, EndingsFound> found = new HashMap<>();
        for (ShelvedStory shelved : stories) {
            String endings = stored.get(saveName(shelved));
            if (endings != null && shelved instanceof Playable playable) {
                found.put(shelved.name(), EndingsFound.read(playable.story(), endings));
            }
        }
        return found;
    }

    /** Deletes everybody's games of a story that has left the library. */
    public void forget(ShelvedStory shelved) {
        saves.deleteStory(saveName(shelved));
    }

    private Opened load(String player, Playable shelved) {
        Story story = shelved.story();
        Save save = saves.find(player, saveName(shelved))
                .or(() -> inherited(player, shelved))
                .orElse(Save.NONE);
        Optional<Message> trouble = Optional.empty();
        if (!save.equals(Save.NONE)) {
            try {
                Resumed resumed = resume(story, save);
                return new Opened(save, sitting(resumed.game(), save, resumed.notice()), false);
            } catch (BadInputException e) {
                trouble = Optional.of(Message.of("player.unreadable", e.explanation()));
            }
        }
        // With nothing stored yet, the player's id is what makes the opening the same on every reload.
        Game game = Game.start(story, Objects.hash(player, shelved.name()));
        return new Opened(save, sitting(game, save, trouble), trouble.isPresent());
    }

    /** A copy of the game kept under a hidden story's name, if it is a game of this story. See {@link SaveNames}. */
    private Optional<Save> inherited(String player, Playable shelved) {
        try {
            return Optional.of(shelved.name())
                    .filter(name -> !name.equals(saveName(shelved)))
                    .flatMap(name -> saves.find(player, name))
                    .filter(save -> SaveNames.isInherited(resume(shelved.story(), save)))
                    .map(save -> new Save(0, save.journal(), save.endings(), ""));
        } catch (BadInputException unreadable) {
            return Optional.empty();
        }
    }

    private Resumed resume(Story story, Save save) {
        return replayed.get(
                new Key(story, save.journal()),
                key -> Game.resume(story, JournalFormat.read(key.journal(), Message.of("player.save-name"))));
    }

    private static String saveName(ShelvedStory shelved) {
        return SaveNames.of(shelved.name(), shelved.bundled());
    }

    /** Starting again is the way out of a game that has filled its save, so then the old one is let go. */
    private static String journalOf(Game game) {
        Journal journal = game.journal();
        String whole = JournalFormat.write(journal);
        return journal.abandoned() == null || SaveSpace.fits(whole) ? whole : JournalFormat.write(journal.alone());
    }

    /** The turn's name covers the story too: after an edit, option 2 may be a different choice. */
    private static Sitting sitting(Game game, Save save, Optional<Message> notice) {
        int version = Objects.hash(game.story().program().hash(), save.journal());
        EndingsFound endings = EndingsFound.read(game.story(), save.endings()).with(game.current());
        return new Sitting(game, save.revision() + "-" + Integer.toHexString(version), endings, notice);
    }

    private static int weight(Key key, Resumed resumed) {
        int shown = resumed.game().scrollback().stream().mapToInt(Turn::weight).sum();
        return STATE_BYTES + 2 * key.journal().length() + shown;
    }
}
