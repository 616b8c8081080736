package parlour.story.syntax;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import parlour.text.Diagnostic;
import parlour.text.Message;
import parlour.text.Position;
import parlour.text.SourceLines;
import parlour.text.Spelling;

/** The errors and warnings of one compilation. */
public final class Diagnostics {
    /** How deeply braces, brackets, choices and includes may nest. */
    public static final int DEEPEST = 200;

    /** The error for going deeper. */
    public static final Message TOO_DEEP = Message.of("syntax.tooDeep", DEEPEST);

    private static final int MOST = 200;

    private record Note(Position at, Message message) {}

    private final Set<Note> errors = new LinkedHashSet<>();
    private final Set<Note> warnings = new LinkedHashSet<>();

    /** Notes something that stops the story from playing. */
    public void error(Position at, Message message) {
        if (!isFull()) {
            errors.add(new Note(at, errors.size() == MOST ? Message.of("syntax.moreErrors") : message));
        }
    }

    /** Notes something that the author should know. */
    public void warning(Position at, Message message) {
        if (warnings.size() < MOST) {
            warnings.add(new Note(at, message));
        }
    }

    /** The lines that the parser could not put into the tree whole, if it is asked before anything is compiled. */
    public List<Position> linesLeftOut() {
        Set<String> dropping = Set.of("syntax.strayBrace", "syntax.openComment");
        return Stream.concat(
                        errors.stream(), warnings.stream().filter(warning -> dropping.contains(warning.message.key())))
                .map(Note::at)
                .toList();
    }

    /** The lines that have a TODO, which is not in the tree either. */
    public List<Position> todos() {
        return warnings.stream()
                .filter(warning -> warning.message.key().equals("syntax.todo"))
                .map(Note::at)
                .toList();
    }

    /** Whether there is any error. */
    public boolean hasErrors() {
        return !errors.isEmpty();
    }

    /** Notes an error with a second sentence that says how to mend it, if there is one. */
    public void error(Position at, Message message, Optional<Message> advice) {
        error(at, advised(message, advice));
    }

    /** A message followed by its advice, if it has any. */
    public static Message advised(Message message, Optional<Message> advice) {
        return advice.map(sentence -> Message.of("syntax.advised", message, sentence))
                .orElse(message);
    }

    /** A sentence that suggests a likely name, unless there are so many errors that it would not be shown. */
    public Optional<Message> didYouMean(String typed, Supplier<Collection<String>> candidates) {
        return isFull()
                ? Optional.empty()
                : Spelling.likely(typed, candidates.get()).map(name -> Message.of("syntax.didYouMean", name));
    }

    /** Whether some errors or warnings may have been left out, because there were so many. */
    public boolean isPartial() {
        return isFull() || warnings.size() >= MOST;
    }

    /** Whether so many errors were found that more will not be shown. */
    public boolean isFull() {
        return errors.size() > MOST;
    }

    /** The errors, in the order of the files and then of their lines. */
    public List<Diagnostic> errors(List<String> files, SourceLines lines) {
        List<Note> all = List.copyOf(errors);
        int listed = Math.min(MOST, all.size());
        return Stream.concat(sorted(all.subList(0, listed), files), all.stream().skip(listed))
                .map(note -> lines.diagnostic(note.at, note.message))
                .toList();
    }

    /** The warnings, in the same order. */
    public List<Diagnostic> warnings(List<String> files, SourceLines lines) {
        return sorted(warnings, files)
                .map(note -> lines.diagnostic(note.at, note.message))
                .toList();
    }

    private static Stream<Note> sorted(Collection<Note> notes, List<String> files) {
        return notes.stream()
                .sorted(Comparator.<Note>comparingInt(note -> files.indexOf(note.at.file()))
                        .thenComparingInt(note -> note.at.line()));
    }
}
