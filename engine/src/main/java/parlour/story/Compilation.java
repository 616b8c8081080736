package parlour.story;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import parlour.story.files.StoryFiles;
import parlour.story.outline.Outline;
import parlour.story.program.Program;
import parlour.text.BadInputException;
import parlour.text.Diagnostic;

/** What came of compiling a story. */
public final class Compilation {
    private final StoryFiles files;
    private final Outline outline;
    private final List<Diagnostic> errors;
    private final List<Diagnostic> warnings;
    private final boolean linked;
    private final @Nullable Program program;

    Compilation(
            StoryFiles files,
            Outline outline,
            List<Diagnostic> errors,
            List<Diagnostic> warnings,
            boolean linked,
            @Nullable Program program) {
        this.files = files;
        this.outline = outline;
        this.errors = errors;
        this.warnings = warnings;
        this.linked = linked;
        this.program = program;
    }

    /** The files that make the story: the main one, what it includes, and the media. */
    public StoryFiles files() {
        return files;
    }

    /** What the story holds and where, as far as it could be read. */
    public Outline outline() {
        return outline;
    }

    /** Everything that stops the story from playing. */
    public List<Diagnostic> errors() {
        return errors;
    }

    /** What the author should know besides. */
    public List<Diagnostic> warnings() {
        return warnings;
    }

    /** The story, if it has no errors. */
    public Optional<Program> program() {
        return Optional.ofNullable(program);
    }

    /** The story, or a {@link BadInputException} that lists its errors. */
    public Program orThrow() {
        if (program == null) {
            throw failure();
        }
        return program;
    }

    /**
     * The story as standard ink JSON, or a {@link BadInputException} that lists its errors. An EXTERNAL function with no
     * fallback does not stand in the way, since the game that takes the JSON can supply it. The story is
     * compiled again for this, as ink's containers are larger than the program and few callers need them.
     */
    public String json() {
        if (!linked) {
            throw failure();
        }
        return Ink.json(files);
    }

    private BadInputException failure() {
        return new BadInputException(errors.stream().map(Diagnostic::toString).collect(Collectors.joining("\n")));
    }
}
