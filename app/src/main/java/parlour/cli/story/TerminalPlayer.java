package parlour.cli.story;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import parlour.cli.Console;
import parlour.cli.Style;
import parlour.story.play.Answer;
import parlour.story.play.Answer.Command;
import parlour.story.play.Game;
import parlour.text.Resources;

/** Asks and answers until the player leaves. */
final class TerminalPlayer {
    private final Console console;
    private final Narrator narrator;
    private final Duration pace;
    private final Consumer<Game> save;
    private @Nullable Game unsaved;

    TerminalPlayer(Console console, Duration pace, Consumer<Game> save) {
        this.console = console;
        this.narrator = new Narrator(console);
        this.pace = pace;
        this.save = save;
    }

    /** Plays on from a turn that has been told already, and gives the game as it was left. */
    Game play(Game from) {
        try {
            return converse(from);
        } finally {
            saveNow();
        }
    }

    private Game converse(Game from) {
        Game game = from;
        narrator.offer(game.current().prompt());
        while (true) {
            Optional<String> typed = console.ask(Narrator.PROMPT);
            if (typed.isEmpty()) {
                return game;
            }
            Answer answer = Answer.to(game.current().prompt(), typed.get());
            if (answer == Command.QUIT) {
                console.say(game.story().cover().farewell().toString());
                return game;
            }
            if (answer instanceof Answer.Refused refused) {
                askAgain(game, Style.BAD, refused.message().toString());
            } else if (answer == Command.HELP) {
                askAgain(game, Style.PLAIN, Resources.text("help/story-play.txt"));
            } else if (answer == Command.UNDO && !game.canUndo()) {
                askAgain(game, Style.PLAIN, Answer.NOTHING_TO_UNDO.toString());
            } else {
                game = game.after(answer);
                unsaved = game;
                if (!answersAreQueued()) {
                    saveNow();
                }
                console.print("");
                narrator.tell(game.current(), answer == Command.UNDO ? Duration.ZERO : pace);
                narrator.offer(game.current().prompt());
            }
        }
    }

    private void saveNow() {
        if (unsaved != null) {
            save.accept(unsaved);
            unsaved = null;
        }
    }

    /** Rewriting the save after each of a script's thousands of answers would take quadratic time. */
    private boolean answersAreQueued() {
        try {
            return !console.isTerminal() && console.in().available() > 0;
        } catch (IOException e) {
            return false;
        }
    }

    private void askAgain(Game game, Style style, String message) {
        console.say(style.on(message));
        narrator.repeat(game.current());
    }
}
