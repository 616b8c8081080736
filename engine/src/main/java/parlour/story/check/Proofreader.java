package parlour.story.check;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import parlour.story.Compilation;
import parlour.story.files.FileNames;
import parlour.story.files.MediaFile;
import parlour.story.files.StoryFiles;
import parlour.story.markup.Markup;
import parlour.story.outline.WrittenTag;
import parlour.story.play.StoryTag;
import parlour.story.program.Instruction;
import parlour.story.program.Op;
import parlour.story.program.Program;
import parlour.text.Message;
import parlour.text.SourceLines;

/** Finds what will not show as its author meant, by reading a story and not by playing it. */
final class Proofreader {
    private static final Set<String> SOUNDS = Set.of("audio", "audioloop");

    private final StoryFiles files;
    /** Each thing is said once, at the first place where it applies. */
    private final Map<Message, Problem> found = new LinkedHashMap<>();

    private @Nullable SourceLines lines;

    private Proofreader(StoryFiles files) {
        this.files = files;
    }

    /** The compiler's errors and warnings, then those about pictures, sound, tags and markup. */
    static List<Problem> read(Compilation compilation) {
        List<Problem> problems = new ArrayList<>();
        compilation.errors().forEach(error -> problems.add(Problem.of(Problem.Kind.SYNTAX, error)));
        compilation.warnings().forEach(warning -> problems.add(Problem.of(Problem.Kind.COMPILER, warning)));
        compilation.program().ifPresent(program -> {
            Proofreader reader = new Proofreader(compilation.files());
            compilation.outline().tags().forEach(tag -> reader.tag(tag, program));
            reader.markup(program);
            problems.addAll(reader.found.values());
        });
        return problems;
    }

    private void tag(WrittenTag tag, Program program) {
        for (String reading : tag.readings()) {
            // What a value will print is not known here.
            if (tag.isFixed() || !reading.contains("{")) {
                StoryTag.problem(reading).ifPresent(why -> add(Problem.Kind.MARKUP, tag, why));
                StoryTag.INPUT.valueIn(reading).ifPresent(variable -> input(tag, variable, program));
                WrittenTag one = new WrittenTag(List.of(reading), true, tag.span());
                if (one.isMedia()) {
                    media(one.value(), SOUNDS.contains(one.name())).ifPresent(why -> add(Problem.Kind.MEDIA, tag, why));
                }
            }
        }
    }

    /** An input tag that names no variable may be meant for another player, so it gets only a warning. */
    private void input(WrittenTag tag, String variable, Program program) {
        if (!variable.isEmpty() && program.global(variable).isEmpty() && variable.matches("[\\p{L}\\p{N}_]+")) {
            add(Problem.Kind.MARKUP, tag, Message.of("check.inputWithoutVariable", variable));
        }
    }

    private Optional<Message> media(String written, boolean isSound) {
        if (StoryFiles.isEmbedded(written)) {
            return !isSound && StoryFiles.isEmbeddedPicture(written)
                    ? Optional.empty()
                    : Optional.of(Message.of("check.media.unknownKind", StoryFiles.mediaName(written)));
        } else if (StoryFiles.isWebAddress(written)) {
            return Optional.of(Message.of("check.media.web", written));
        }
        Optional<MediaFile> file = files.findMedia(written);
        if (file.isEmpty()) {
            return Optional.of(
                    MediaFile.isMedia(FileNames.fromAddress(written))
                            ? Message.of("check.media.missing", written)
                            : Message.of("check.media.unknownKind", written));
        } else if (file.get().isPicture() == isSound) {
            return Optional.of(
                    isSound
                            ? Message.of("check.media.notSound", written)
                            : Message.of("check.media.notPicture", written));
        }
        return Optional.empty();
    }

    private void markup(Program program) {
        boolean inTag = false;
        for (int address = 0; address < program.size(); address++) {
            Instruction instruction = program.instruction(address);
            inTag = instruction.op() == Op.BEGIN_TAG || (inTag && instruction.op() != Op.END_TAG);
            String words = instruction.op() == Op.CHOICE
                    ? program.choicePoint(instruction.operand()).wording()
                    : instruction.op() == Op.TEXT && !inTag ? instruction.text() : "";
            if (words.indexOf('<') >= 0 || words.indexOf('&') >= 0) {
                for (Message why : Markup.problems(words)) {
                    Problem problem = Problem.at(Problem.Kind.MARKUP, program, address, why, Optional.empty());
                    found.merge(
                            why,
                            problem,
                            (one, other) ->
                                    Findings.AS_WRITTEN.compare(one.position(), other.position()) <= 0 ? one : other);
                }
            }
        }
    }

    private void add(Problem.Kind kind, WrittenTag tag, Message why) {
        if (lines == null) {
            lines = new SourceLines(files.texts());
        }
        found.putIfAbsent(why, Problem.of(kind, lines.diagnostic(tag.span().position(), why)));
    }
}
