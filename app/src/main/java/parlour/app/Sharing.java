package parlour.app;

import java.security.SecureRandom;
import java.time.Clock;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import parlour.fill.FilledStory;
import parlour.fill.FilledStory.Piece;
import parlour.fill.SharedStory;
import parlour.fill.Template;
import parlour.store.ShareStore;
import parlour.text.BadInputException;
import parlour.text.FamilyFilter;
import parlour.text.Message;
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

    private static final int NEARBY = 24;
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
            throw new TooLargeException(Message.of("share.too-long", limits.storyBytes() >> 10));
        }
        if (!unfitAnswers(story).isEmpty()) {
            throw new BadInputException(Message.of("share.unfit-word"));
        }
        Optional<String> earlier = store.idOf(maker, story);
        if (earlier.isPresent()) {
            return earlier.get();
        }
        if (store.countBy(maker) >= limits.storiesEach()) {
            throw new TooLargeException(Message.of("share.your-limit", limits.storiesEach()));
        }
        if (store.totalSize() >= limits.totalBytes()) {
            throw new TooLargeException(Message.of("share.full", limits.totalBytes() >> 20));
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
                .orElseThrow(() -> new NotFoundException(Message.of("share.gone")));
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

    /** The questions whose answers fail the family filter, alone or with the words beside them. */
    public static List<Integer> unfitAnswers(FilledStory story) {
        String text = story.text();
        Predicate<String> fit = words -> FamilyFilter.allows(words, story.language());
        SortedSet<Integer> unfit = new TreeSet<>();
        int start = 0;
        for (Piece piece : story.pieces()) {
            int end = start + piece.text().length();
            if (piece instanceof Piece.Word word) {
                String before = text.substring(Math.max(0, start - NEARBY), start)
                        .replaceFirst(start > NEARBY ? "^\\S*+(?=\\s)" : "", "");
                String after = text.substring(end, Math.min(text.length(), end + NEARBY))
                        .replaceFirst(end + NEARBY < text.length() ? "(?<=\\s)\\S*+\\z" : "", "");
                // What fails without the answer is the author's doing, or another answer's.
                String phrase = (fit.test(before) ? before : "") + word.text() + (fit.test(after) ? after : "");
                if (!fit.test(word.text()) || !fit.test(phrase)) {
                    unfit.add(word.question());
                }
            }
            start = end;
        }
        return List.copyOf(unfit);
    }

    /** Whether all that a template's author wrote passes the filter. It matters only where a guest is the author. */
    public static boolean isFit(Template template) {
        FilledStory unfilled =
                template.fillLiterally(Collections.nCopies(template.questions().size(), "something"));
        return FamilyFilter.allows(template.title(), template.language())
                && FamilyFilter.allows(unfilled.text(), template.language())
                && template.blanks().stream()
                        .allMatch(blank -> FamilyFilter.allows(blank.prompt(), template.language()));
    }
}
