package parlour.web.workshop;

import java.util.List;
import java.util.stream.Stream;
import parlour.story.Compilation;
import parlour.story.check.Problem;
import parlour.text.Diagnostic;

/**
 * Something for a writer to look at, which the workshop lists and marks in the editor's margin.
 *
 * @param path a way to meet it in play, or empty
 */
public record Mark(String title, String file, int line, String message, boolean warning, String path) {
    private static final int MOST = 100;

    static List<Mark> of(Compilation compilation) {
        return Stream.concat(
                        compilation.errors().stream().map(error -> of("Mistake", error, false, "")),
                        compilation.warnings().stream().map(warning -> of("Warning", warning, true, "")))
                .limit(MOST)
                .toList();
    }

    static List<Mark> of(List<Problem> problems) {
        return problems.stream()
                .limit(MOST)
                .map(problem -> of(
                        problem.kind().title(),
                        problem.diagnostic(),
                        problem.kind().isWarning(),
                        problem.path().map(Object::toString).orElse("")))
                .toList();
    }

    private static Mark of(String title, Diagnostic diagnostic, boolean warning, String path) {
        var position = diagnostic.position();
        return new Mark(title, position.file(), position.line(), diagnostic.message(), warning, path);
    }
}
