package parlour.web.stories;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import parlour.games.Catalog;
import parlour.library.ShelvedStory;
import parlour.text.Unicode;

/** Finds stories by their tags, in the game finder's language, or by the words of their title and author. */
final class ShelfSearch {
    private ShelfSearch() {}

    static List<ShelvedStory> find(List<ShelvedStory> stories, String query) {
        List<ShelvedStory> tagged =
                Catalog.filter(stories, story -> story.cover().tags(), query);
        String[] terms = query.split("\\s+", -1);
        List<ShelvedStory> allowed = Catalog.filter(
                stories,
                story -> story.cover().tags(),
                String.join(" ", Stream.of(terms).filter(ShelfSearch::excludes).toList()));
        List<String> wanted = words(String.join(
                " ", Stream.of(terms).filter(term -> !excludes(term)).toList()));
        return stories.stream()
                .filter(story -> tagged.contains(story) || (allowed.contains(story) && hasAll(story, wanted)))
                .toList();
    }

    private static boolean excludes(String term) {
        return term.length() > 1 && term.startsWith("-");
    }

    private static boolean hasAll(ShelvedStory story, List<String> wanted) {
        List<String> own = words(String.join(
                " ",
                story.title(),
                story.name(),
                story.cover().author(),
                String.join(" ", story.cover().tags())));
        return !wanted.isEmpty()
                && wanted.stream().allMatch(start -> own.stream().anyMatch(word -> word.startsWith(start)));
    }

    private static List<String> words(String text) {
        String plain = Unicode.withoutAccents(text).toLowerCase(Locale.ROOT).replaceAll("['’]", "");
        return Stream.of(plain.split("[^\\p{L}\\p{N}]+"))
                .filter(word -> !word.isEmpty())
                .toList();
    }
}
