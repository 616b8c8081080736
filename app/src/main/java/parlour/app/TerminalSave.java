package parlour.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import parlour.library.Entry;
import parlour.library.Home;
import parlour.story.play.Game;
import parlour.story.play.Journal;
import parlour.story.play.JournalFormat;
import parlour.story.play.Resumed;
import parlour.story.play.Story;
import parlour.text.BadInputException;
import parlour.text.TextFiles;

/** The file that holds the terminal's saved game of one story. */
public final class TerminalSave {
    private static final int LARGEST_SAVE = 64 << 20;

    private final Path folder;
    private final Path file;
    private final Path underPlainName;
    private final Consumer<String> notices;
    private boolean safeToReplace;
    private boolean warned;

    /** The save for a story, which tells the player of any trouble through {@code notices}. */
    public TerminalSave(Home home, Entry story, Consumer<String> notices) {
        this.folder = home.saves();
        this.file = folder.resolve(nameFor(home, story) + ".json");
        this.underPlainName = nameFor(home, story).equals(SaveNames.of(story.name(), story.bundled()))
                ? folder.resolve(story.name() + ".json")
                : file;
        this.notices = notices;
    }

    /**
     * The saved game, if there is one.
     *
     * @throws BadInputException if it cannot be read, in which case it is left as it is
     */
    public Optional<Resumed> resume(Story story) {
        try {
            return read(file)
                    .map(journal -> Game.resume(story, journal))
                    .or(() -> read(underPlainName)
                            .map(journal -> Game.resume(story, journal))
                            .filter(SaveNames::isInherited));
        } catch (BadInputException e) {
            throw new BadInputException(
                    e.getMessage() + " It has been kept. Play without --resume to start afresh.", e);
        }
    }

    /** Whether a game is saved that has begun and not yet ended. */
    public boolean isUnfinished(Story story) {
        try {
            return resume(story)
                    .map(Resumed::game)
                    .filter(game -> game.moves() > 0 && !game.current().prompt().isOver())
                    .isPresent();
        } catch (BadInputException e) {
            return false;
        }
    }

    /** Saves a game, atomically. A failure is reported once and does not stop play. */
    public void keep(Game game) {
        try {
            Files.createDirectories(folder);
            if (!safeToReplace) {
                setAsideIfUnreadable();
                safeToReplace = true;
            }
            TextFiles.write(file, JournalFormat.write(game.journal()) + "\n");
        } catch (IOException e) {
            warn(TextFiles.cannotWrite(file.toString(), e));
        } catch (BadInputException e) {
            warn(e);
        }
    }

    private static Optional<Journal> read(Path file) {
        return Files.exists(file)
                ? Optional.of(JournalFormat.read(TextFiles.read(file, LARGEST_SAVE), file.toString()))
                : Optional.empty();
    }

    private void setAsideIfUnreadable() throws IOException {
        try {
            read(file);
        } catch (BadInputException e) {
            Path aside = file;
            for (int number = 1; Files.exists(aside); number++) {
                aside = folder.resolve(file.getFileName() + ".kept-" + number);
            }
            Files.move(file, aside);
            notices.accept(e.getMessage() + " It has been kept as " + aside.getFileName() + ".");
        }
    }

    private void warn(BadInputException failure) {
        if (!warned) {
            warned = true;
            notices.accept("Your game is not being saved. " + failure.getMessage());
        }
    }

    /** A library story goes by its name, which survives a move to another computer. Any other also needs its place. */
    private static String nameFor(Home home, Entry story) {
        Path path = story.path().toAbsolutePath().normalize();
        Path library = home.library().toAbsolutePath().normalize();
        if (story.bundled() || (path.startsWith(library) && path.getNameCount() <= library.getNameCount() + 2)) {
            return SaveNames.of(story.name(), story.bundled());
        }
        String place = UUID.nameUUIDFromBytes(path.toString().getBytes(UTF_8)).toString();
        return story.name() + "-" + place.substring(0, place.indexOf('-'));
    }
}
