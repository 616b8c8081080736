package parlour.story.play;

import java.util.stream.Collectors;
import parlour.story.Ink;
import parlour.story.files.StoryFiles;

/** Short ways for a test to get a game to where it wants it. */
final class Plays {
    private Plays() {}

    static Story story(String ink) {
        return Story.of(Ink.compile(StoryFiles.of("test.ink", ink)).orThrow());
    }

    /** Gives answers as a player would type them, each of which must be a move. */
    static Game play(Game from, String... answers) {
        Game game = from;
        for (String typed : answers) {
            Answer answer = Answer.to(game.current().prompt(), typed);
            if (!game.isChangedBy(answer)) {
                throw new AssertionError(typed + " is no answer to " + game.current());
            }
            game = game.after(answer);
        }
        return game;
    }

    static Resumed reload(Game game, Story story) {
        return Game.resume(story, JournalFormat.read(JournalFormat.write(game.journal()), "the save"));
    }

    static String text(Game game) {
        return game.current().paragraphs().stream()
                .map(paragraph -> paragraph.prose().plain())
                .collect(Collectors.joining(" "));
    }
}
