package parlour.story.edit;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import parlour.story.files.StoryFiles;
import parlour.story.syntax.SourceSpan;

/** New text for one stretch of a file. Every edit is some of these, so that the rest of the story keeps each byte. */
public record Splice(String file, int start, int end, String text) {
    static Splice replacing(SourceSpan span, String text) {
        return new Splice(span.file(), span.start(), span.end(), text);
    }

    static Splice inserting(String file, int offset, String text) {
        return new Splice(file, offset, offset, text);
    }

    /** A story with splices made, which do not overlap. New lines end as those of their file do. */
    public static StoryFiles apply(StoryFiles story, List<Splice> splices) {
        StoryFiles changed = story;
        for (String file : splices.stream().map(Splice::file).distinct().toList()) {
            String old = Objects.requireNonNull(story.texts().get(file));
            String lineEnd = old.contains("\r\n") ? "\r\n" : "\n";
            StringBuilder text = new StringBuilder();
            int copied = 0;
            for (Splice splice : splices.stream()
                    .filter(each -> each.file.equals(file))
                    .sorted(Comparator.comparingInt(Splice::start).thenComparingInt(Splice::end))
                    .toList()) {
                text.append(old, copied, splice.start).append(splice.text.replace("\n", lineEnd));
                copied = splice.end;
            }
            changed = changed.withText(
                    file, text.append(old, copied, old.length()).toString());
        }
        return changed;
    }
}
