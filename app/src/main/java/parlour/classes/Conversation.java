package parlour.classes;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A comment and its answers, oldest first. */
public record Conversation(WorkComment first, List<WorkComment> answers) {
    /** Sorts comments, given oldest first, into their conversations. */
    public static List<Conversation> of(List<WorkComment> comments) {
        Map<String, List<WorkComment>> answers = comments.stream()
                .filter(comment -> !comment.isFirst())
                .collect(Collectors.groupingBy(WorkComment::thread));
        return comments.stream()
                .filter(WorkComment::isFirst)
                .map(first -> new Conversation(first, answers.getOrDefault(first.id(), List.of())))
                .toList();
    }

    /**
     * As much of it as a pupil may read. The work's writer reads all that is not held; anyone else only a conversation
     * that they began.
     */
    public Optional<Conversation> seenBy(String pupil, Work work) {
        boolean isParty = first.author().equals(pupil) || (work.pupil().equals(pupil) && !first.held());
        return isParty
                ? Optional.of(new Conversation(
                        first,
                        answers.stream()
                                .filter(answer ->
                                        !answer.held() || answer.author().equals(pupil))
                                .toList()))
                : Optional.empty();
    }

    /** All of it, oldest first. */
    public List<WorkComment> comments() {
        return Stream.concat(Stream.of(first), answers.stream()).toList();
    }

    /** The latest thing said. */
    public WorkComment last() {
        return answers.isEmpty() ? first : answers.get(answers.size() - 1);
    }

    /** Whether the teacher began it, and the pupil has answered without ticking it off. */
    public boolean awaitsTeacher() {
        return first.isTeachers() && !first.done() && !last().isTeachers();
    }

    /** Whether any of it waits for the teacher's approval. */
    public boolean isHeld() {
        return first.held() || answers.stream().anyMatch(WorkComment::held);
    }
}
