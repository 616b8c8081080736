package parlour.story.edit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import parlour.story.outline.InkNames;

/** The knots that one fix leads to. Any that the story lacks is added to it as an empty card. */
final class NeededKnots {
    private final Deck deck;
    private final Map<String, String> added = new LinkedHashMap<>();

    NeededKnots(Deck deck) {
        this.deck = deck;
    }

    /** The name of the knot that some words mean. */
    String nameFor(String words) {
        String title = words.strip();
        if (isEnd(title)) {
            return "END";
        }
        String plain = InkNames.from(title, name -> false);
        return deck.outline.scenes().stream()
                .filter(scene -> !scene.name().isEmpty()
                        && (scene.name().equals(title)
                                || scene.name().equalsIgnoreCase(plain)
                                || scene.title().equalsIgnoreCase(title)))
                .map(scene -> scene.name())
                .findFirst()
                .orElseGet(() -> add(title));
    }

    private String add(String title) {
        String name = InkNames.from(
                title,
                other ->
                        deck.isTaken(other) || !added.getOrDefault(other, title).equalsIgnoreCase(title));
        added.putIfAbsent(name, title);
        return name;
    }

    static boolean isEnd(String words) {
        return words.toLowerCase(Locale.ROOT).matches("(the[ _])?end[.!]*");
    }

    /** Some splices, with one more that adds the knots that were lacking. */
    List<Splice> with(List<Splice> splices) {
        List<Splice> all = new ArrayList<>(splices);
        if (!added.isEmpty()) {
            all.add(new CardEdits(deck)
                    .appending(added.entrySet().stream()
                            .map(knot -> deck.writer()
                                    .write(SceneCard.blank(knot.getKey(), capitalised(knot.getValue(), knot.getKey()))))
                            .collect(Collectors.joining("\n\n"))));
        }
        return all;
    }

    /** Words that only spell their knot's name need no comment to keep them. */
    static String capitalised(String words, String name) {
        String usual = InkNames.title(name, "", true);
        return usual.equalsIgnoreCase(words.replace('_', ' ')) ? usual : words;
    }
}
