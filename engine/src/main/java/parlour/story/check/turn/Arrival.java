package parlour.story.check.turn;

import java.util.List;
import parlour.story.play.Option;
import parlour.story.play.Prompt;
import parlour.story.play.Story;
import parlour.story.play.StoryTag;
import parlour.story.program.Instruction;
import parlour.story.program.Op;
import parlour.story.program.Program;
import parlour.story.run.Choice;
import parlour.story.run.Line;
import parlour.story.run.Step;
import parlour.story.run.Stop;
import parlour.text.Message;

/** Where a turn leaves a player, by the rules that {@link Story} gives every player. */
public enum Arrival {
    /** There is a choice to pick. */
    CHOICES,
    /** There is something to type. */
    TYPING,
    /** A search stopped the turn part of the way through. */
    MIDWAY,
    /** The game is over, as its author meant. A {@code RESTART} tag ends one too. */
    ENDING,
    /** The story ran out of text, or of choices that can be picked. */
    DEAD_END,
    /** The story asked for something that cannot be done. */
    ERROR,
    /** The turn went past one of its limits. */
    LOOP;

    /** Judges a turn. */
    public static Arrival of(Program program, Step turn) {
        List<Line> lines = turn.lines();
        if (!lines.isEmpty()
                && StoryTag.RESTART.isIn(lines.get(lines.size() - 1).tags())) {
            return ENDING;
        }
        return switch (turn.stop()) {
            case CHOICES -> anyAvailable(turn.choices()) ? CHOICES : DEAD_END;
            case PAUSED -> TYPING;
            case DRAW, PROBED -> MIDWAY;
            case END -> ENDING;
            case DONE -> ranOutOfChoices(program, turn.address()) ? DEAD_END : ENDING;
            case OUT_OF_CONTENT -> DEAD_END;
            case ERROR -> ERROR;
            case BUDGET -> LOOP;
        };
    }

    /** Whether play can go no further. */
    public boolean isFinal() {
        return compareTo(MIDWAY) > 0;
    }

    /** The instruction to name for a turn: its first choice if it has any, or else where it stopped. */
    public static int address(Step turn) {
        return turn.choices().isEmpty() ? turn.address() : turn.choices().get(0).address();
    }

    /** What went wrong, in a turn that neither ended the story nor lets it go on. */
    public static Message failure(Step turn) {
        if (turn.stop() == Stop.CHOICES) {
            return Message.of("play.nothing-clickable");
        }
        return turn.stop() == Stop.DONE ? Message.of("check.choicesRunOut") : turn.problem();
    }

    /** The slot of the variable that a turn asks for text for. */
    public static int variableAsked(Story story, Step turn) {
        String variable = ((Prompt.Type) story.promptAfter(turn)).variable();
        return story.program().global(variable).orElseThrow();
    }

    private static boolean anyAvailable(List<Choice> choices) {
        for (Choice choice : choices) {
            if (Option.isAvailable(choice.tags())) {
                return true;
            }
        }
        return false;
    }

    /** Above the first knot ink gives no error when the choices run out, but just stops. */
    private static boolean ranOutOfChoices(Program program, int done) {
        return program.instruction(done).operand() == Instruction.AFTER_CHOICES
                && done > 0
                && program.instruction(done - 1).op() == Op.CHOICE;
    }
}
