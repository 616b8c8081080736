package parlour.story;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import parlour.story.bytecode.Bytecode;
import parlour.story.bytecode.JsonReader;
import parlour.story.compile.Compiler;
import parlour.story.link.Linker;
import parlour.story.program.Program;
import parlour.story.syntax.Findings;
import parlour.story.syntax.ScriptReader;
import parlour.story.syntax.Sources;
import parlour.text.BadInputException;
import parlour.text.Position;
import parlour.text.SourceLines;

/** The way in to the compiler. */
public final class Ink {
    private Ink() {}

    /**
     * Compiles ink source, or reads ink JSON. Mistakes in the story are in the result; only a main file that cannot be
     * read is a {@link BadInputException}.
     */
    public static Compilation compile(Sources sources) {
        String name = sources.mainName();
        String text = sources.readMain();
        if (JsonReader.recognises(name, text)) {
            return link(
                    name,
                    Map.of(name, text),
                    new SourceLines(Map.of()),
                    new Findings(),
                    () -> Optional.of(JsonReader.read(text)));
        }
        ScriptReader.Result read = ScriptReader.read(sources, text);
        Findings findings = read.findings();
        // With a file missing, every name in it would be reported too.
        Optional<Bytecode> story =
                read.whole() ? Optional.of(Compiler.compile(read.script(), findings)) : Optional.empty();
        return link(
                name,
                read.files(),
                new SourceLines(read.files()),
                findings,
                () -> story.filter(unused -> !findings.hasErrors()));
    }

    /** The story in a file; a {@link BadInputException} that lists its errors if it has any. */
    public static Program load(Path file) {
        return compile(Sources.file(file)).orThrow();
    }

    /** The names that one file includes, without compiling it. */
    public static List<String> includes(String text) {
        return ScriptReader.includes(text);
    }

    private static Compilation link(
            String name,
            Map<String, String> files,
            SourceLines lines,
            Findings findings,
            Supplier<Optional<Bytecode>> source) {
        Optional<Bytecode> story;
        Optional<Program> program;
        try {
            story = source.get();
            program = story.map(bytecode -> Linker.link(bytecode, name, lines, findings::error));
        } catch (BadInputException e) {
            findings.error(new Position(name, 0), String.valueOf(e.getMessage()));
            story = Optional.empty();
            program = Optional.empty();
        }
        List<String> order = List.copyOf(files.keySet());
        return new Compilation(
                files,
                findings.errors(order, lines),
                findings.warnings(order, lines),
                story.orElse(null),
                findings.hasErrors() ? null : program.orElse(null));
    }
}
