package parlour.story.play;

/**
 * What lasts from line to line until a tag changes it. Each is a path as the author wrote it, or empty.
 *
 * @param background the picture behind the story
 * @param loop the sound that repeats
 */
public record Ambience(String background, String loop) {
    static final Ambience NONE = new Ambience("", "");

    Ambience after(Turn turn) {
        Ambience now = this;
        for (Paragraph paragraph : turn.paragraphs()) {
            Cues cues = paragraph.cues();
            if (cues.background().isPresent() || cues.loop().isPresent()) {
                now = new Ambience(
                        cues.background().orElse(now.background), cues.loop().orElse(now.loop));
            }
        }
        return now;
    }
}
