package parlour.story.program;

import java.util.List;
import java.util.function.IntFunction;
import parlour.story.outline.Outline;
import parlour.text.Position;
import parlour.text.SourceLines;

/**
 * Where a program's instructions came from.
 *
 * @param name of the main file
 * @param files the text of each source file by name; none for JSON
 * @param positions of each address
 * @param scenes in order of their entries; each runs up to the next
 */
public record SourceMap(
        String name, SourceLines files, IntFunction<Position> positions, List<Scene> scenes, Outline outline) {}
