package parlour.story.check.turn;

import parlour.story.play.Ending;
import parlour.story.play.StoryTag;
import parlour.story.program.Instruction;
import parlour.story.program.Program;
import parlour.story.run.Step;
import parlour.story.run.Stop;

/**
 * One of the ways for a game to be over. A complete search meets each that a player can.
 *
 * @param ending the identity of its name
 * @param looseEnd the instruction that led off the end of the top of the story, if one did and named no ending, or -1
 */
public record Halt(Arrival arrival, int address, Ending ending, int looseEnd) {
    /** Judges a turn whose arrival is final, given the instruction that it played last but one. */
    public static Halt of(Program program, Step turn, Arrival arrival, EndingName name, int previous) {
        if (arrival != Arrival.ENDING) {
            return new Halt(arrival, Arrival.address(turn), Ending.UNNAMED, -1);
        }
        boolean isLoose = turn.stop() == Stop.DONE
                && program.instruction(turn.address()).operand() != Instruction.PLAIN
                && name.equals(EndingName.NONE)
                && turn.lines().stream().noneMatch(line -> StoryTag.RESTART.isIn(line.tags()));
        return new Halt(arrival, turn.address(), name.identity(), isLoose ? previous : -1);
    }
}
