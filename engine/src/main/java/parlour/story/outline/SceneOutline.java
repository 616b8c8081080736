package parlour.story.outline;

import java.util.List;
import parlour.story.syntax.SourceSpan;

/**
 * The top of a story, or one knot, stitch or function.
 *
 * @param name {@code knot} or {@code knot.stitch}; empty for the top
 * @param title its name in any words, as {@link InkNames#title} reads it
 * @param span from the start of its first line to the next scene of its file
 * @param nameSpan of the name in its first line
 * @param prose its lines of text, with the first branch of anything in braces and a printed value as {@code {name}}
 * @param diverts where each of its diverts, tunnels and threads leads, END and DONE included
 */
public record SceneOutline(
        String name,
        String title,
        boolean function,
        SourceSpan span,
        SourceSpan nameSpan,
        List<String> prose,
        List<WrittenChoice> choices,
        List<Mention> diverts,
        List<WrittenTag> tags) {}
