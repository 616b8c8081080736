package parlour.games;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;

/** Makes up lines of the plain format, giving each name one to five different tags by chance. */
public final class Generator {
    private static final int MOST_TAGS = 5;
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[ ,;|\"]+");
    private static final Pattern BETWEEN_TAGS = Pattern.compile("[,;\t]");

    private final List<String> tags;
    private final Random random;

    /** Draws on {@code tags}, of which there must be at least one. */
    public Generator(List<String> tags, Random random) {
        this.tags = new ArrayList<>(tags);
        this.random = random;
    }

    /** The names in a text, one a line, each made into one word. */
    public static List<String> names(String text) {
        return text.lines()
                .map(Generator::oneWord)
                .filter(name -> !name.isEmpty())
                .toList();
    }

    /** The different tags in a text: one a line, or with commas between them, or all on one line with spaces. */
    public static List<String> tags(String text) {
        String list = text.strip();
        boolean oneLine =
                list.lines().count() == 1 && !BETWEEN_TAGS.matcher(list).find();
        Map<String, String> byKey = new LinkedHashMap<>();
        for (String tag : names(
                oneLine ? list.replace(' ', '\n') : BETWEEN_TAGS.matcher(list).replaceAll("\n"))) {
            byKey.putIfAbsent(Tag.keyOf(tag), tag);
        }
        byKey.remove("");
        return List.copyOf(byKey.values());
    }

    /** The line for one game. */
    public String line(String name) {
        int count = 1 + random.nextInt(Math.min(MOST_TAGS, tags.size()));
        for (int i = 0; i < count; i++) {
            Collections.swap(tags, i, i + random.nextInt(tags.size() - i));
        }
        return name + " " + String.join(" ", tags.subList(0, count));
    }

    private static String oneWord(String text) {
        return BETWEEN_WORDS.matcher(Folding.tidy(text)).replaceAll(" ").strip().replace(' ', '_');
    }
}
