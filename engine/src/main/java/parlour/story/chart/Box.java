package parlour.story.chart;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import parlour.text.Language;
import parlour.text.Position;

/**
 * One shape on a chart.
 *
 * @param id its place in the chart's list of boxes
 * @param scene the knot or {@code knot.stitch} that it lies in; empty at the top of a story
 * @param name what the author called the scene or the ending; empty for the middle of a scene
 * @param words its opening words
 * @param question the short question that it asks just before its choices, or empty
 * @param problems the name of each kind of problem found in it
 * @param unreachable whether it is proved that no player sees any of it
 */
public record Box(
        int id,
        Role role,
        String scene,
        String name,
        String words,
        String question,
        Position position,
        List<String> problems,
        boolean unreachable) {
    private static final int WHOLE_THOUGHT = 20;
    private static final Pattern SENTENCE_END = Pattern.compile("(?<!\\b(?:Mr|Mrs|Ms|Dr|St))[.!?][\"'”’]?(?= \\P{Ll})");

    /** The part that a box plays in its story. */
    public enum Role {
        START,
        SCENE,
        WIN,
        LOSE,
        END;

        /** The words that mark it; empty for an ordinary scene. */
        public String banner(Language language) {
            return this == SCENE ? "" : language.say("chart.role." + name().toLowerCase(Locale.ROOT));
        }

        /** Whether the story stops here. */
        public boolean isEnding() {
            return this != START && this != SCENE;
        }
    }

    /** What to call it in a sentence or a list. */
    public String caption(Language language) {
        if (role != Role.SCENE) {
            return name.isEmpty()
                    ? role.banner(language)
                    : language.say("chart.namedEnding", role.banner(language), name);
        }
        if (!name.isEmpty()) {
            return name;
        }
        return words.isEmpty()
                ? language.say("chart.fork")
                : language.say("chart.quoted", Phrases.shortened(words, 30));
    }

    /** Its first sentence, or the first few if they are short. */
    public String opening() {
        Matcher end = SENTENCE_END.matcher(words);
        boolean found = words.length() > WHOLE_THOUGHT && end.find(WHOLE_THOUGHT);
        return Phrases.shortened(found ? words.substring(0, end.end()) : words, 120);
    }

    /** Everything that is wrong with it, in a word or two each. */
    public List<String> flags(Language language) {
        return unreachable && problems.isEmpty() ? List.of(language.say("chart.neverReached")) : problems;
    }

    /** The knot that it lies in. */
    public String knot() {
        int dot = scene.indexOf('.');
        return dot < 0 ? scene : scene.substring(0, dot);
    }

    /** A place where the story only decides which way to go. */
    public boolean isFork() {
        return role == Role.SCENE && name.isEmpty() && words.isEmpty() && problems.isEmpty() && !unreachable;
    }

    Box named(String newName) {
        return new Box(id, role, scene, newName, words, question, position, problems, unreachable);
    }

    /** The same box as a scene with a problem, rather than an ending. */
    Box unfinished(String problem) {
        List<String> all = Stream.concat(problems.stream(), Stream.of(problem)).toList();
        return new Box(id, Role.SCENE, scene, name, words, question, position, all, unreachable);
    }

    Box numbered(int newId) {
        return new Box(newId, role, scene, name, words, question, position, problems, unreachable);
    }
}
