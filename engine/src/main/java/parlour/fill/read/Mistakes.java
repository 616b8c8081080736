package parlour.fill.read;

import java.util.List;
import parlour.text.BadInputException;
import parlour.text.Diagnostic;
import parlour.text.Message;
import parlour.text.Position;

/** Says where a template is wrong, in whatever language its writer reads. */
final class Mistakes {
    /** What stands for a file's name when the template was typed. */
    static final String TYPED = Message.of("template.typed").toString();

    private static final int MOST_TOLD = 10;

    private Mistakes() {}

    /** What a message calls a file. */
    static Message nameOf(String file) {
        return file.equals(TYPED) ? Message.of("template.typed") : Message.verbatim(file);
    }

    /** The refusal of a template for one or more faults, each on its own line. */
    static BadInputException refusal(List<Diagnostic> faults) {
        return new BadInputException(faults.stream()
                .limit(MOST_TOLD)
                .map(Mistakes::told)
                .reduce((earlier, later) -> Message.of("template.mistakes", earlier, later))
                .orElseThrow());
    }

    private static Message told(Diagnostic fault) {
        Position at = fault.position();
        Message place = at.hasLine() ? Message.of("template.place", nameOf(at.file()), at.line()) : nameOf(at.file());
        return fault.sourceLine().isEmpty()
                ? Message.of("template.unquoted-mistake", place, fault.explanation())
                : Message.of("template.mistake", place, fault.explanation(), fault.sourceLine());
    }
}
