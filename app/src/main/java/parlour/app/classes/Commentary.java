package parlour.app.classes;

import java.time.Clock;
import java.util.List;
import java.util.Optional;
import parlour.app.classes.Works.WorkCopy;
import parlour.classes.Conversation;
import parlour.classes.Pupil;
import parlour.classes.Quotas;
import parlour.classes.Readthrough;
import parlour.classes.SceneAnchor;
import parlour.classes.SceneAnchor.SceneSketch;
import parlour.classes.SchoolClass;
import parlour.classes.Work;
import parlour.classes.WorkComment;
import parlour.store.CommentStore;
import parlour.story.files.StoryFiles;
import parlour.text.BadInputException;
import parlour.text.FamilyFilter;
import parlour.text.Language;
import parlour.text.Message;
import parlour.text.NotFoundException;
import parlour.text.TooLargeException;

/**
 * Conversations about work. An author is a pupil's id, or {@link #TEACHER}. What one pupil writes to another must pass
 * the family filter, and waits for approval if the class holds comments.
 */
public final class Commentary {
    /** The author who is no pupil. */
    public static final String TEACHER = "";

    /** What someone typed, and the language of the page that they typed it on. */
    public record Utterance(String author, String text, Language language) {}

    private final CommentStore store;
    private final Clock clock;

    Commentary(CommentStore store, Clock clock) {
        this.store = store;
        this.clock = clock;
    }

    /** Says that a comment is not there, or not the asker's to see. */
    public static NotFoundException noSuchComment() {
        return new NotFoundException(Message.of("classes.noComment"));
    }

    /** Begins a conversation on a scene of the revision that its author read, or with an empty name on the whole. */
    public void add(SchoolClass group, WorkCopy read, String scene, Utterance words) {
        String id = Ids.brief();
        SceneAnchor anchor = scene.isEmpty() ? SceneAnchor.WHOLE : SceneAnchor.on(scene, landmarks(read));
        write(group, read.work(), new Said(id, id, words, !words.author().equals(TEACHER)), anchor);
    }

    /** Answers in a conversation. One that was ticked off opens again, unless it is the work's writer who answers. */
    public void answer(SchoolClass group, Work work, Conversation conversation, Utterance words) {
        WorkComment first = conversation.first();
        String author = words.author();
        boolean betweenPupils = !author.equals(TEACHER) && !first.isTeachers();
        write(group, work, new Said(Ids.brief(), first.id(), words, betweenPupils), SceneAnchor.WHOLE);
        if (first.done() && !author.equals(work.pupil())) {
            store.setDone(first.id(), false);
        }
    }

    /** The conversations on a work, each at its scene in this revision. What is learnt from the newest is kept. */
    public List<Conversation> on(WorkCopy copy) {
        List<WorkComment> comments = store.on(copy.work().id());
        if (comments.stream().allMatch(comment -> comment.anchor().isWhole())) {
            return Conversation.of(comments);
        }
        List<SceneSketch> scenes = landmarks(copy);
        boolean newest = copy.revision() >= copy.work().revision();
        return Conversation.of(comments.stream()
                .map(comment -> {
                    SceneAnchor anchor = comment.anchor().in(scenes);
                    if (newest && !anchor.equals(comment.anchor())) {
                        store.move(comment.id(), anchor);
                    }
                    return comment.at(anchor);
                })
                .toList());
    }

    /** As much of the conversations on a work as a pupil may read. */
    public List<Conversation> seenBy(String pupil, WorkCopy copy) {
        return on(copy).stream()
                .flatMap(conversation -> conversation.seenBy(pupil, copy.work()).stream())
                .toList();
    }

    /** The conversation that a comment is part of. */
    public Optional<Conversation> find(Work work, String comment) {
        return Conversation.of(store.on(work.id())).stream()
                .filter(conversation -> conversation.comments().stream()
                        .anyMatch(each -> each.id().equals(comment)))
                .findFirst();
    }

    /** The conversations on all of a pupil's work, held ones too. */
    public List<Conversation> to(Pupil pupil) {
        return Conversation.of(store.to(pupil.id()));
    }

    /** Every conversation in a class, oldest first. */
    public List<Conversation> in(SchoolClass group) {
        return Conversation.of(store.in(group.id()));
    }

    /** How many of a class's comments wait for approval. */
    public long countHeld(SchoolClass group) {
        return store.countHeld(group.id());
    }

    /** Lets through those of a class's held comments that have these ids. */
    public void approve(SchoolClass group, List<String> ids) {
        store.in(group.id()).stream()
                .filter(comment -> comment.held() && ids.contains(comment.id()))
                .forEach(comment -> store.approve(comment.id()));
    }

    /** Deletes one of a class's comments, with its answers. */
    public void delete(SchoolClass group, String id) {
        if (store.in(group.id()).stream().anyMatch(comment -> comment.id().equals(id))) {
            store.delete(id);
        }
    }

    /** Ticks a conversation off, or opens it again. */
    public void setDone(Conversation conversation, boolean done) {
        store.setDone(conversation.first().id(), done);
    }

    private record Said(String id, String thread, Utterance words, boolean betweenPupils) {}

    private void write(SchoolClass group, Work work, Said said, SceneAnchor anchor) {
        String text = said.words().text().strip();
        if (text.isEmpty()) {
            throw new BadInputException(Message.of("classes.emptyComment"));
        } else if (text.length() > Quotas.COMMENT_LENGTH) {
            throw new TooLargeException(Message.of("classes.longComment", Quotas.COMMENT_LENGTH));
        } else if (said.betweenPupils()
                && !FamilyFilter.allows(text, said.words().language().tag())) {
            throw new BadInputException(Message.of("classes.rudeComment"));
        }
        long before = store.on(work.id()).stream()
                .filter(comment -> comment.author().equals(said.words().author()))
                .count();
        if (before >= Quotas.COMMENTS) {
            throw new TooLargeException(Message.of("classes.tooManyComments", Quotas.COMMENTS));
        }
        boolean held = said.betweenPupils() && group.holdsComments();
        store.add(new WorkComment(
                said.id(),
                work.id(),
                said.words().author(),
                said.thread(),
                anchor,
                clock.instant(),
                held,
                false,
                text));
    }

    private static List<SceneSketch> landmarks(WorkCopy copy) {
        return copy.work().kind() == Work.Kind.STORY
                ? Readthrough.of(StoryFiles.of(copy.manuscript().texts())).landmarks()
                : List.of();
    }
}
