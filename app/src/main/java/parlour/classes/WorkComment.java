package parlour.classes;

import java.time.Instant;

/**
 * Something said about a piece of work, or an answer to that.
 *
 * @param author a pupil's id, or empty for the teacher
 * @param thread the id of the comment that began the conversation, which may be this one
 * @param anchor the scene that it is about
 * @param held whether it waits for the teacher's approval
 * @param done whether the work's writer has ticked it off
 */
public record WorkComment(
        String id,
        String work,
        String author,
        String thread,
        SceneAnchor anchor,
        Instant madeAt,
        boolean held,
        boolean done,
        String text) {
    /** Whether it begins a conversation. */
    public boolean isFirst() {
        return id.equals(thread);
    }

    /** The same comment, on its scene as that now is. */
    public WorkComment at(SceneAnchor moved) {
        return new WorkComment(id, work, author, thread, moved, madeAt, held, done, text);
    }

    /** Whether the teacher wrote it. */
    public boolean isTeachers() {
        return author.isEmpty();
    }
}
