package parlour.app.classes;

import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import parlour.classes.Manuscript;
import parlour.classes.Pupil;
import parlour.store.MediaStore;
import parlour.store.MediaStore.StoredMedium;
import parlour.story.files.MediaTypes;
import parlour.story.files.StoryFiles;
import parlour.story.files.StoryLimits;
import parlour.text.BadInputException;
import parlour.text.Message;
import parlour.text.NotFoundException;
import parlour.text.Sha256;
import parlour.text.TooLargeException;

/** Keeps a class's pictures and sounds. Each has an owner, who is a pupil or a task, and is known by its content. */
public final class ClassMedia {
    /** A picture is sent before the save that names it, which may then wait on a device that has gone offline. */
    private static final Duration GRACE = Duration.ofDays(1);

    private final MediaStore store;
    private final Clock clock;

    ClassMedia(MediaStore store, Clock clock) {
        this.store = store;
        this.clock = clock;
    }

    /** Stores what a pupil's browser sent, if it has that hash and really is a picture or a sound. */
    public void add(Pupil pupil, String hash, byte[] bytes) {
        if (!Sha256.hex(bytes).equals(hash)) {
            throw new BadInputException(Message.of("classes.mediumDamaged"));
        }
        try {
            add(pupil.classId(), pupil.id(), bytes);
        } catch (TooLargeException full) {
            store.dropUnused(pupil.id(), clock.instant().minus(GRACE));
            add(pupil.classId(), pupil.id(), bytes);
        }
    }

    /** One of an owner's pictures or sounds. */
    public StoredMedium get(String owner, String hash) {
        return store.find(owner, hash).orElseThrow(() -> new NotFoundException(Message.of("classes.noMedium")));
    }

    /** The size of a class's pictures and sounds. */
    public long bytesIn(String classId) {
        return store.bytesIn(classId);
    }

    /** The files of one of an owner's manuscripts. */
    StoryFiles files(String owner, Manuscript manuscript) {
        Set<String> stored = manuscript.media().isEmpty() ? Set.of() : hashes(owner);
        return manuscript.files(stored, hash -> get(owner, hash).bytes());
    }

    /** Stores a story's pictures and sounds, and returns the manuscript that names them. */
    Manuscript take(String classId, String owner, StoryFiles story) {
        Manuscript manuscript = Manuscript.of(story);
        story.media().values().forEach(file -> add(classId, owner, file.bytes()));
        return manuscript;
    }

    void add(String classId, String owner, byte[] bytes) {
        Optional<String> type = MediaTypes.sniff(bytes);
        if (type.isEmpty()) {
            throw new BadInputException(Message.of("classes.notMedium"));
        } else if (bytes.length > StoryLimits.MEDIA_BYTES) {
            throw StoryLimits.tooMuchMedia();
        }
        store.add(classId, owner, Sha256.hex(bytes), new StoredMedium(type.get(), bytes), clock.instant());
    }

    Set<String> hashes(String owner) {
        return Set.copyOf(store.hashes(owner));
    }

    /** Deletes what none of a pupil's revisions names any more, among the hashes of work that has just been deleted. */
    void release(String pupil, Set<String> hashes) {
        store.dropUnused(pupil, hashes);
    }
}
