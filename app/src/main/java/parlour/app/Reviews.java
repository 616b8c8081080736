package parlour.app;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.Optional;
import parlour.story.Compilation;
import parlour.story.Ink;
import parlour.story.check.Report;
import parlour.story.files.StoryFiles;
import parlour.story.program.Program;

/** Compiles and checks stories for the browser, and remembers enough that a class with one story pays for it once. */
public final class Reviews {
    private static final int MOST_CHARACTERS_KEPT = 3 << 20;
    private static final int LEAST_WEIGHT = 4 << 10;

    // Keyed by JSON, since two drafts with the same files are different stories if their main files differ.
    private final Cache<String, Compilation> compiled = Caffeine.newBuilder()
            .maximumWeight(MOST_CHARACTERS_KEPT)
            .weigher((String draft, Compilation compilation) -> LEAST_WEIGHT + draft.length())
            .expireAfterAccess(Duration.ofMinutes(5))
            .build();
    private final Cache<Program, Report> complete =
            Caffeine.newBuilder().weakKeys().build();

    /** A draft's program or its mistakes. */
    public Compilation compile(StoryFiles draft) {
        return compiled.get(draft.json(), json -> Ink.compile(draft));
    }

    /** What a search finds in about the time given, or a complete report from earlier. */
    public Report check(Program program, Duration time) {
        Report report = Optional.ofNullable(complete.getIfPresent(program))
                .orElseGet(() -> Checkers.shared(time).check(program));
        if (report.complete()) {
            complete.put(program, report);
        }
        return report;
    }
}
