package parlour.app;

import java.security.SecureRandom;
import java.time.Clock;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import parlour.fill.FilledStory;
import parlour.fill.FilledStory.Piece;
import parlour.fill.SharedStory;
import parlour.store.ShareStore;
import parlour.text.BadInputException;
import parlour.text.FamilyFilter;
import parlour.text.NotFoundException;
import parlour.text.TooLargeException;

/** Gives a finished fill-in a lasting link that nobody can guess, and takes it away again. */
public final class Sharing {
    /**
     * How much may be stored.
     *
     * @param storyBytes for one story
     * @param storiesEach for one visitor
     * @param totalBytes for everyone together
     */
    public record Limits(int storyBytes, int storiesEach, long totalBytes) {
        public static final Limits USUAL = new Limits(128 << 10, 100, 200L << 20);
    }

    private static final int ID_BYTES = 15;
    private static final Pattern ID = Pattern.compile("[\\w-]{20}");
    private static final int SHOWN_TO_HOST = 200;

    private final ShareStore store;
    private final Clock clock;
    private final Limits limits;
    private final SecureRandom random = new SecureRandom();

    public Sharing(ShareStore store, Clock clock, Limits limits) {
        this.store = store;
        this.clock = clock;
        this.limits = limits;
    }

    /** Stores a story and returns its id. Sharing the same story twice, as a double click does, gives one link. */
    public String share(FilledStory story, String maker) {
        if (ShareStore.sizeOf(story) > limits.storyBytes()) {
            throw TooLargeException.over("A story this long cannot be shared: it", limits.storyBytes());
        }
        if (!isFamilyFriendly(story)) {
            throw new BadInputException(
                    "This story has a word that cannot be shared here. Please choose another word.");
        }
        Optional<String> earlier = store.idOf(maker, story);
        if (earlier.isPresent()) {
            return earlier.get();
        }
        if (store.countBy(maker) >= limits.storiesEach()) {
            throw new TooLargeException("You have reached the limit of " + limits.storiesEach()
                    + " shared stories. Delete one to make room.");
        }
        if (store.totalSize() >= limits.totalBytes()) {
            throw new TooLargeException("This Parlour has reached its limit of " + (limits.totalBytes() >> 20)
                    + " MB of shared stories. Ask the host to delete some.");
        }
        byte[] secret = new byte[ID_BYTES];
        random.nextBytes(secret);
        String id = Base64.getUrlEncoder().encodeToString(secret);
        store.add(new SharedStory(id, maker, clock.instant(), story));
        return id;
    }

    /** The story behind a link. */
    public SharedStory get(String id) {
        return (ID.matcher(id).matches() ? store.find(id) : Optional.<SharedStory>empty())
                .orElseThrow(() -> new NotFoundException("There is no story at this link. It may have been deleted."));
    }

    /** What a visitor has shared, newest first. */
    public List<SharedStory> sharedBy(String maker) {
        return store.by(maker);
    }

    /** What anyone has shared lately, for the host to look over. */
    public List<SharedStory> latest() {
        return store.newest(SHOWN_TO_HOST);
    }

    /** Deletes a story for good. */
    public void delete(SharedStory shared) {
        store.delete(shared.id());
    }

    /** Everything that the sheet shows is checked: whoever wrote the template chose its title and labels too. */
    private static boolean isFamilyFriendly(FilledStory story) {
        return FamilyFilter.allows(story.title())
                && FamilyFilter.allows(story.text())
                && story.pieces().stream()
                        .allMatch(piece -> !(piece instanceof Piece.Word word)
                                || (FamilyFilter.allows(word.text())
                                        && FamilyFilter.allows(word.blank().caption())));
    }
}
