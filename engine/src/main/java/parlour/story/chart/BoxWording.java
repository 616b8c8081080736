package parlour.story.chart;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import parlour.story.outline.WrittenTag;
import parlour.story.play.Ending;
import parlour.story.program.Instruction;
import parlour.story.program.Op;
import parlour.story.program.Program;
import parlour.text.Position;

/** Reads words out of a program without playing it. A variable shows as its name, and any other value as an ellipsis. */
final class BoxWording {
    private static final int ENOUGH = 200;
    private static final int LONGEST_WALK = 1000;
    private static final int LONGEST_LOOK_BACK = 40;
    private static final int LONGEST_QUESTION = 40;
    private static final Pattern QUESTION =
            Pattern.compile("(?:^|[.!?\"”] )(\\p{Lu}[^.!?\"“”]{1," + LONGEST_QUESTION + "}\\?)$");

    private final Program program;
    private final ControlFlow flow;
    private final Map<Position, List<WrittenTag>> tags;

    BoxWording(Program program, ControlFlow flow) {
        this.program = program;
        this.flow = flow;
        this.tags = program.outline().tags().stream()
                .collect(Collectors.groupingBy(tag -> tag.span().position()));
    }

    /** The words from an address on, within its passage, taking the first branch of each condition. */
    String from(int start) {
        StringBuilder words = new StringBuilder();
        int address = start;
        for (int step = 0; step < LONGEST_WALK && words.length() < ENOUGH; step++) {
            words.append(flow.isQuoted(address) ? "" : spoken(address));
            int following = ControlFlow.NOWHERE;
            for (int next : flow.next(address)) {
                if (following == ControlFlow.NOWHERE && flow.head(next) != next) {
                    following = next;
                }
            }
            if (following == ControlFlow.NOWHERE) {
                break;
            }
            address = following;
        }
        return Phrases.told(words.toString());
    }

    /** The short question that ends the text at an address, or nothing. */
    String questionAt(int address) {
        String text = spoken(address).strip();
        int from = Math.max(0, text.length() - 2 * LONGEST_QUESTION);
        Matcher question = QUESTION.matcher(Phrases.told(text.substring(from)));
        return question.find() ? question.group(1) : "";
    }

    /** Where the last line of text before an address starts, or {@link ControlFlow#NOWHERE} if none is near. */
    int lineBefore(int address) {
        int start = ControlFlow.NOWHERE;
        for (int at = address - 1; at >= Math.max(0, address - LONGEST_LOOK_BACK); at--) {
            if (flow.head(at) != flow.head(address) || !leadsOn(at)) {
                break;
            }
            if (isSpoken(at)) {
                start = at;
            } else if (start != ControlFlow.NOWHERE && program.instruction(at).op() == Op.NEWLINE) {
                break;
            }
        }
        return start;
    }

    /** Whether the player reads something at an address. */
    boolean isSpoken(int address) {
        return !flow.isQuoted(address) && !spoken(address).isBlank();
    }

    /** The ending that a tag names, if one begins at an address. */
    Optional<Ending> endingAt(int address) {
        if (program.instruction(address).op() != Op.BEGIN_TAG || flow.isQuoted(address)) {
            return Optional.empty();
        }
        // A line may have several tags, which their first words tell apart.
        String opening = spoken(address + 1).strip();
        return tags.getOrDefault(program.position(address), List.of()).stream()
                .filter(tag -> tag.text().startsWith(opening))
                .findFirst()
                .flatMap(tag -> Ending.in(List.of(Phrases.plain(tag.text()))));
    }

    private String printed(Instruction source) {
        return switch (source.op()) {
            case GET_GLOBAL -> "{" + program.globals().get(source.operand()) + "}";
            case GET_TEMP -> "{" + program.temps().get(source.operand()) + "}";
            default -> "…";
        };
    }

    private boolean leadsOn(int address) {
        int[] next = flow.next(address);
        return next.length == 1 && next[0] == address + 1;
    }

    private String spoken(int address) {
        Instruction instruction = program.instruction(address);
        return switch (instruction.op()) {
            case TEXT -> instruction.text();
            case NEWLINE -> " ";
            case PRINT -> printed(program.instruction(Math.max(0, address - 1)));
            default -> "";
        };
    }
}
