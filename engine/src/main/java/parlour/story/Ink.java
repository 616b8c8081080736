package parlour.story;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import parlour.story.bytecode.Bytecode;
import parlour.story.bytecode.JsonReader;
import parlour.story.compile.Compiler;
import parlour.story.files.StoryFiles;
import parlour.story.link.Linker;
import parlour.story.program.Program;
import parlour.story.syntax.Diagnostics;
import parlour.story.syntax.ScriptReader;
import parlour.text.BadInputException;
import parlour.text.Position;
import parlour.text.SourceLines;

/** The way in to the compiler. */
public final class Ink {
    private record Unlinked(
            Map<String, String> files,
            SourceLines lines,
            Diagnostics findings,
            @Nullable Bytecode story) {}

    private Ink() {}

    /**
     * Compiles ink source, or reads ink JSON. Mistakes in the story are in the result; only a main file past the
     * size limit is a {@link BadInputException}.
     */
    public static Compilation compile(StoryFiles files) {
        String name = files.main();
        String text = ScriptReader.text(files, name);
        return link(files, JsonReader.recognises(name, text) ? fromJson(name, text) : fromSource(files, text));
    }

    /** The names that one file includes, without compiling it. */
    public static List<String> includes(String text) {
        return ScriptReader.includes(text);
    }

    private static Unlinked fromSource(StoryFiles files, String text) {
        ScriptReader.Result read = ScriptReader.read(files, text);
        Diagnostics findings = read.findings();
        // With a file missing, every name in it would be reported too.
        Bytecode story = read.whole() ? Compiler.compile(read.script(), findings) : null;
        return new Unlinked(read.files(), new SourceLines(read.files()), findings, findings.hasErrors() ? null : story);
    }

    private static Unlinked fromJson(String name, String text) {
        Diagnostics findings = new Diagnostics();
        Bytecode story = null;
        try {
            story = JsonReader.read(text);
        } catch (BadInputException e) {
            findings.error(new Position(name, 0), String.valueOf(e.getMessage()));
        }
        return new Unlinked(Map.of(name, text), new SourceLines(Map.of()), findings, story);
    }

    private static Compilation link(StoryFiles files, Unlinked read) {
        String name = files.main();
        Diagnostics findings = read.findings;
        Bytecode story = read.story;
        Program program = null;
        try {
            program = story == null ? null : Linker.link(story, name, read.lines, findings::error);
        } catch (BadInputException e) {
            findings.error(new Position(name, 0), String.valueOf(e.getMessage()));
            story = null;
        }
        List<String> order = List.copyOf(read.files.keySet());
        return new Compilation(
                files.withTexts(read.files),
                findings.errors(order, read.lines),
                findings.warnings(order, read.lines),
                story,
                findings.hasErrors() ? null : program);
    }
}
