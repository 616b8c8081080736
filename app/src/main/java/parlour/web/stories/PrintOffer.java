package parlour.web.stories;

import java.util.Optional;
import java.util.Set;
import parlour.library.ShelvedStory;
import parlour.story.book.Gamebook;
import parlour.text.Message;

/** Decides whether a story's page offers a gamebook, without the seconds that it can take to make one. */
final class PrintOffer {
    /**
     * The bundled stories that need too many sections, which only making the book can show. A library's own story keeps
     * the offer, since the refusal tells its author what to change.
     */
    private static final Set<String> TOO_LARGE = Set.of("gull-rock");

    private PrintOffer() {}

    /** What to tell the reader in place of the offer, if the story is known not to print. */
    static Optional<Message> obstacle(ShelvedStory.Playable story) {
        if (Gamebook.needsTyping(story.story())) {
            return Optional.of(Message.of("stories.no-book-typed"));
        }
        return story.bundled() && TOO_LARGE.contains(story.name())
                ? Optional.of(Message.of("stories.no-book-large"))
                : Optional.empty();
    }
}
