package parlour.workshop;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import parlour.story.Ink;
import parlour.story.edit.Deck;
import parlour.story.edit.Splice;
import parlour.story.edit.TopEdits;
import parlour.story.files.FileNames;
import parlour.story.files.StoryFiles;
import parlour.story.files.StoryLimits;
import parlour.story.outline.Outline;
import parlour.story.outline.WrittenTag;
import parlour.story.syntax.Script;
import parlour.story.syntax.SourceSpan;
import parlour.text.BadInputException;
import parlour.text.Message;

/** Adds, renames and removes a story's ink files, and mends the INCLUDE lines to match. */
public final class FileEdits {
    private static final Pattern PLAIN_NAME =
            Pattern.compile("([\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_ -]*/)*[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_ .'-]*");

    private FileEdits() {}

    /** The name of the ink file that a writer means by what they typed. */
    public static String nameFor(String typed) {
        String name = FileNames.extension(typed.strip()).equals("ink") ? typed.strip() : typed.strip() + ".ink";
        if (!FileNames.isPortable(name) || !PLAIN_NAME.matcher(name).matches()) {
            throw new BadInputException(Message.of("opening.plain-name"));
        }
        return name;
    }

    /** The story with one more file, which its main file includes just beneath the tags at its top. */
    public static StoryFiles add(StoryFiles story, String name, String text) {
        if (story.texts().containsKey(name)) {
            throw StoryLimits.twice(name);
        }
        StoryFiles added = StoryLimits.require(story.withText(name, text));
        if (added.texts().keySet().stream()
                .anyMatch(from -> !includesOf(added, from, name).isEmpty())) {
            return added;
        }
        String main = story.mainText();
        Outline outline = Ink.outline(StoryFiles.of(story.main(), main));
        int last = Stream.concat(
                        outline.topTags().stream().map(WrittenTag::span),
                        outline.includes().stream()
                                .map(Script.Include::span)
                                .filter(outline.scenes().get(0).span()::holds))
                .mapToInt(span -> endOfLine(main, span.end()))
                .max()
                .orElse(0);
        String before = main.substring(0, last) + (last == 0 || main.charAt(last - 1) == '\n' ? "" : "\n");
        return added.withText(story.main(), before + "INCLUDE " + name + "\n" + main.substring(last));
    }

    /** The story in which a file, and each line that includes it, has another name. */
    public static StoryFiles rename(StoryFiles story, String old, String name) {
        if (!name.equals(old) && story.texts().containsKey(name)) {
            throw StoryLimits.twice(name);
        }
        Map<String, String> texts = new LinkedHashMap<>();
        story.texts().forEach((from, text) -> {
            StringBuilder mended = new StringBuilder(text);
            includesOf(story, from, old).forEach(span -> mended.replace(span.start(), span.end(), name));
            texts.put(from.equals(old) ? name : from, mended.toString());
        });
        return StoryLimits.require(story.withTexts(texts));
    }

    /** The story without a file or the lines that include it. A note beside such a line stays. */
    public static StoryFiles remove(StoryFiles story, String name) {
        Map<String, String> texts = new LinkedHashMap<>();
        story.texts().forEach((from, text) -> {
            StringBuilder mended = new StringBuilder(text);
            for (SourceSpan span : includesOf(story, from, name)) {
                int end = endOfLine(text, span.end());
                String note = text.substring(span.end(), end).stripLeading();
                mended.replace(text.lastIndexOf("INCLUDE", span.start() - 1), end, note);
            }
            texts.put(from, mended.toString());
        });
        texts.remove(name);
        return story.withTexts(texts);
    }

    /** The story with a title and an author at its top. */
    public static StoryFiles entitle(StoryFiles story, String title, String author) {
        Summary old = Summary.of(story);
        StoryFiles titled = Splice.apply(story, new TopEdits(Deck.of(story)).cover("title", title));
        return old.author().equals(author)
                ? titled
                : Splice.apply(titled, new TopEdits(Deck.of(titled)).cover("author", author));
    }

    /** The story without the tags that say who it is by. */
    public static StoryFiles withoutAuthor(StoryFiles story) {
        return Splice.apply(story, new TopEdits(Deck.of(story)).remove("author"));
    }

    /** Where one file names another in an INCLUDE, last first, so that changing one does not move the next. */
    private static List<SourceSpan> includesOf(StoryFiles story, String from, String name) {
        return Ink.outline(StoryFiles.of(from, story.texts().getOrDefault(from, ""))).includes().stream()
                .filter(include -> story.findInclude(from, include.written()).equals(Optional.of(name)))
                .map(Script.Include::span)
                .sorted(Comparator.comparing(SourceSpan::start).reversed())
                .toList();
    }

    private static int endOfLine(String text, int at) {
        return text.indexOf('\n', at) < 0 ? text.length() : text.indexOf('\n', at) + 1;
    }
}
