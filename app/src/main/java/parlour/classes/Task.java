package parlour.classes;

import java.time.Instant;

/**
 * Something that a teacher has set. Its starter, if it has one, is stored beside it.
 *
 * @param closed whether it has been put away, so that pupils are no longer asked to do it
 */
public record Task(
        String id,
        String classId,
        Work.Kind kind,
        String title,
        String instructions,
        Instant setAt,
        boolean closed,
        boolean hasStarter) {}
