package parlour.app;

import java.security.SecureRandom;
import java.time.Clock;
import parlour.app.classes.SignIns;
import parlour.library.Home;
import parlour.library.Library;
import parlour.library.StoryShelf;
import parlour.library.TemplateShelf;
import parlour.store.ClassStore;
import parlour.store.Database;

/** One running Parlour: its folders, its database, and whatever several of its pages share. */
public final class Installation {
    private final Home home;
    private final Library library;
    private final Database database;
    private final Clock clock;
    private final TemplateShelf templates;
    private final StoryShelf stories;
    private final Rooms rooms;

    /** The caller keeps the duty of closing the database. */
    public Installation(Home home, Library library, Database database, Clock clock) {
        this.home = home;
        this.library = library;
        this.database = database;
        this.clock = clock;
        this.templates = new TemplateShelf(library);
        this.stories = new StoryShelf(library);
        this.rooms = new Rooms(database, clock, new SecureRandom());
    }

    /** Where the user's files are kept. */
    public Home home() {
        return home;
    }

    /** The bundled and the user's content. */
    public Library library() {
        return library;
    }

    /** The fill-in templates in the library. */
    public TemplateShelf templates() {
        return templates;
    }

    /** The library's stories, compiled. */
    public StoryShelf stories() {
        return stories;
    }

    /** The rooms that are open. */
    public Rooms rooms() {
        return rooms;
    }

    /** Whether a lesson is going on: a room is open, or a pupil is signed in. */
    public boolean expectsOtherDevices() {
        return rooms.anyOpen()
                || new ClassStore(database).anySeenSince(clock.instant().minus(SignIns.IDLE_LIFE));
    }

    /** What browsers have stored. */
    public Database database() {
        return database;
    }

    /** The time, which tests set. */
    public Clock clock() {
        return clock;
    }
}
