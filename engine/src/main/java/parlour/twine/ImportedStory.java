package parlour.twine;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import parlour.story.files.StoryFiles;
import parlour.twine.ink.InkStory;
import parlour.twine.model.ImportNote;

/** One Twine story, translated. */
public final class ImportedStory {
    private static final String MAIN = "story.ink";
    private static final String LEFT_OUT = "left-out.ink";

    private final String title;
    private final int passages;
    private final InkStory ink;

    ImportedStory(String title, int passages, InkStory ink) {
        this.title = title;
        this.passages = passages;
        this.ink = ink;
    }

    /** Its title, or else the name of its file. */
    public String title() {
        return title;
    }

    /** How many passages it had. */
    public int passages() {
        return passages;
    }

    /** What will differ from the original. */
    public List<ImportNote> notes() {
        return ink.notes();
    }

    /** The story for a person to keep and change. */
    public StoryFiles files() {
        List<String> body = new ArrayList<>();
        ink.knots().values().forEach(body::addAll);
        body.addAll(ink.helpers());
        return assemble(
                MAIN,
                body,
                Map.of(
                        LEFT_OUT,
                        ink.leftOut().values().stream().flatMap(List::stream).toList()));
    }

    /**
     * The same story with each passage in a file of that name, so that whatever speaks of a place in it names the
     * passage. These names are no good on disk.
     */
    public StoryFiles byPassage() {
        Map<String, List<String>> parts = new LinkedHashMap<>();
        for (Map<String, List<String>> some : List.of(ink.leftOut(), ink.knots())) {
            some.forEach(
                    (passage, lines) -> parts.computeIfAbsent(quoted("passage", passage), name -> new ArrayList<>())
                            .addAll(lines));
        }
        List<String> body = new ArrayList<>(Objects.requireNonNullElse(parts.remove(quoted("passage", "")), List.of()));
        body.addAll(ink.helpers());
        return assemble(quoted("story", title), body, parts);
    }

    /** An INCLUDE would take a slash for a folder, and two for a comment. */
    private static String quoted(String what, String name) {
        return what + " \"" + name.replaceAll("[/\\\\]", "∕").replaceAll("\\p{Cntrl}", " ") + '"';
    }

    private StoryFiles assemble(String main, List<String> body, Map<String, List<String>> included) {
        List<String> lines = new ArrayList<>(ink.top());
        Map<String, String> texts = new LinkedHashMap<>(Map.of(main, ""));
        included.forEach((name, content) -> {
            if (!content.isEmpty()) {
                lines.add(lines.size() - 1, "INCLUDE " + name);
                texts.put(name, text(content));
            }
        });
        lines.addAll(body);
        texts.put(main, text(lines));
        return StoryFiles.of(texts).withMedia(ink.media());
    }

    private static String text(List<String> lines) {
        return String.join("\n", lines).strip() + "\n";
    }
}
