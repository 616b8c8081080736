package parlour.story;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import parlour.story.bytecode.Bytecode;
import parlour.story.bytecode.JsonReader;
import parlour.story.bytecode.JsonWriter;
import parlour.story.compile.Compiler;
import parlour.story.files.StoryFiles;
import parlour.story.link.Linker;
import parlour.story.outline.Outline;
import parlour.story.outline.SourceOutliner;
import parlour.story.program.Program;
import parlour.story.syntax.Diagnostics;
import parlour.story.syntax.Script;
import parlour.story.syntax.ScriptReader;
import parlour.text.BadInputException;
import parlour.text.Position;
import parlour.text.SourceLines;

/** The way in to the compiler. */
public final class Ink {
    /** What has been read of a story. It does not hold the syntax tree, which is therefore gone before linking. */
    private record Unlinked(
            Map<String, String> files,
            SourceLines lines,
            @Nullable Outline outline,
            Diagnostics diagnostics,
            @Nullable Bytecode story) {}

    /** Source that has been parsed and outlined. It does not hold the table of spans, which is gone before compiling. */
    private record Parsed(
            Map<String, String> files,
            Outline outline,
            Diagnostics diagnostics,
            @Nullable Script script) {}

    private Ink() {}

    /**
     * Compiles ink source, or reads ink JSON. Mistakes in the story are in the result; only a main file past the
     * size limit is a {@link BadInputException}.
     */
    public static Compilation compile(StoryFiles files) {
        return link(files, isCompiled(files) ? fromJson(files) : fromSource(files));
    }

    /**
     * The program of JSON that {@link Compilation#json} wrote. This does not reach the parser, so a page that only plays
     * need not carry it.
     *
     * @throws BadInputException at its first fault
     */
    public static Program load(StoryFiles json) {
        Bytecode story = JsonReader.read(json.mainText());
        return Linker.link(story, json.main(), new SourceLines(Map.of()), null, (position, problem) -> {
            throw new BadInputException(problem);
        });
    }

    /** The outline of a story, which may have mistakes. For ink source this is quicker than compiling. */
    public static Outline outline(StoryFiles files) {
        return isCompiled(files) ? compile(files).outline() : SourceOutliner.of(ScriptReader.read(files));
    }

    /** Whether a story is ink JSON, and so has no source to edit. */
    public static boolean isCompiled(StoryFiles files) {
        return JsonReader.recognises(files.main(), unmarked(files));
    }

    private static String unmarked(StoryFiles files) {
        String text = ScriptReader.text(files, files.main());
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    /** The names that one file includes, without compiling it. */
    public static List<String> includes(String text) {
        return ScriptReader.includes(text);
    }

    /** The JSON of a story that is known to have some. */
    static String json(StoryFiles files) {
        if (isCompiled(files)) {
            return JsonWriter.write(JsonReader.read(unmarked(files)));
        }
        return JsonWriter.write(Compiler.compile(ScriptReader.read(files).script(), new Diagnostics()));
    }

    private static Parsed parse(StoryFiles files) {
        ScriptReader.Result read = ScriptReader.read(files);
        // With a file missing, every name in it would be reported too.
        return new Parsed(
                read.files(), SourceOutliner.of(read), read.diagnostics(), read.whole() ? read.script() : null);
    }

    private static Unlinked fromSource(StoryFiles files) {
        Parsed parsed = parse(files);
        Bytecode story = parsed.script == null ? null : Compiler.compile(parsed.script, parsed.diagnostics);
        return new Unlinked(
                parsed.files,
                new SourceLines(parsed.files),
                parsed.outline,
                parsed.diagnostics,
                parsed.diagnostics.hasErrors() ? null : story);
    }

    private static Unlinked fromJson(StoryFiles files) {
        String name = files.main();
        String text = unmarked(files);
        Diagnostics diagnostics = new Diagnostics();
        Bytecode story = null;
        try {
            story = JsonReader.read(text);
        } catch (BadInputException e) {
            diagnostics.error(new Position(name, 0), e.explanation());
        }
        return new Unlinked(Map.of(name, text), new SourceLines(Map.of()), null, diagnostics, story);
    }

    private static Compilation link(StoryFiles files, Unlinked read) {
        String name = files.main();
        Diagnostics diagnostics = read.diagnostics;
        Bytecode story = read.story;
        Program program = null;
        try {
            program = story == null ? null : Linker.link(story, name, read.lines, read.outline, diagnostics::error);
        } catch (BadInputException e) {
            diagnostics.error(new Position(name, 0), e.explanation());
        }
        List<String> order = List.copyOf(read.files.keySet());
        return new Compilation(
                files.withTexts(read.files),
                program != null ? program.outline() : read.outline != null ? read.outline : Outline.blank(name),
                diagnostics.errors(order, read.lines),
                diagnostics.warnings(order, read.lines),
                program != null,
                diagnostics.hasErrors() ? null : program);
    }
}
