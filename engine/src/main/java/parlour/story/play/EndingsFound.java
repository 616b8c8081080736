package parlour.story.play;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import parlour.text.Message;

/**
 * The endings of a story that one player has reached, over all their games. One that the story no longer has is not
 * counted, but is kept in case it comes back.
 */
public final class EndingsFound {
    private static final int MOST = 100;
    private static final Pattern STORED = Pattern.compile("(?s)(WIN|LOSE|NEITHER)(@(-?\\d{1,10})?)? (.*)");

    /** An ending as it was reached. One with no tag is named by its last words, and has the hash of their line. */
    record Found(Ending ending, OptionalInt line, boolean isFromOldSave) {
        private String stored() {
            String mark = isFromOldSave ? "" : line.isPresent() ? "@" + line.getAsInt() : "@";
            return ending.kind() + mark + " " + ending.name();
        }
    }

    private final Story story;
    private final List<Found> all;
    private final Map<String, Ending> counted = new LinkedHashMap<>();

    private EndingsFound(Story story, List<Found> all) {
        this.story = story;
        this.all = all;
        for (Found found : all) {
            if (!counted.containsValue(found.ending())) {
                story.knownEndings().identify(found).ifPresent(known -> counted.putIfAbsent(known, found.ending()));
            }
        }
    }

    /** Reads what {@link #stored} wrote, in any release. Empty text is no endings. */
    public static EndingsFound read(Story story, String stored) {
        List<Found> all = new ArrayList<>();
        for (String line : stored.split("\n", -1)) {
            Matcher parts = STORED.matcher(line);
            if (parts.matches()) {
                all.add(new Found(
                        new Ending(Ending.Kind.valueOf(parts.group(1)), parts.group(4)),
                        parts.group(3) == null
                                ? OptionalInt.empty()
                                : OptionalInt.of((int) Long.parseLong(parts.group(3))),
                        parts.group(2) == null));
            }
        }
        return new EndingsFound(story, all);
    }

    /** The endings as text, one to a line. docs/reference/formats.md describes it. */
    public String stored() {
        return all.stream().map(Found::stored).collect(Collectors.joining("\n"));
    }

    /** These and the ending of a turn, if it has one. */
    public EndingsFound with(Turn turn) {
        if (!(turn.prompt() instanceof Prompt.Ended ended)) {
            return this;
        }
        Found found = ended.ending().equals(Ending.UNNAMED)
                ? untagged(turn)
                : new Found(ended.ending(), OptionalInt.empty(), false);
        List<Found> more = new ArrayList<>(all);
        if (more.size() >= MOST) {
            more.removeIf(old -> !counted.containsValue(old.ending()));
        }
        more.add(found);
        EndingsFound longer = new EndingsFound(story, more);
        return longer.counted.size() > counted.size() && more.size() <= MOST ? longer : this;
    }

    /** Each ending that counts, as it was first reached. */
    public List<Ending> found() {
        return List.copyOf(counted.values());
    }

    /** How many of the endings that the story has tagged are still to be found. */
    public int left() {
        KnownEndings known = story.knownEndings();
        long named = known.named().stream()
                .filter(name -> !counted.containsKey(name))
                .count();
        long byLastLine = counted.keySet().stream()
                .filter(name -> name.startsWith(KnownEndings.BY_LINE))
                .count();
        return (int) (named + Math.max(0, known.nameless() - byLastLine));
    }

    /** The count in words: "Endings found: 2 of 6", or just the 2 for a story that does not tag its endings. */
    public Message tally() {
        return story.knownEndings().named().isEmpty() && story.knownEndings().nameless() == 0
                ? Message.of("play.endings-found", counted.size())
                : Message.of("play.endings-found-of", counted.size(), counted.size() + left());
    }

    private Found untagged(Turn turn) {
        Found found = new Found(Ending.UNNAMED, OptionalInt.of(0), false);
        for (Paragraph paragraph : turn.paragraphs()) {
            if (paragraph.hasText()) {
                found = new Found(
                        new Ending(Ending.Kind.NEITHER, paragraph.prose().plain()),
                        OptionalInt.of(story.knownEndings().lineAt(paragraph.address())),
                        false);
            }
        }
        return found;
    }
}
