package parlour.story.check;

import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import parlour.story.check.graph.IntList;
import parlour.story.play.Ending;
import parlour.story.play.Prompt;
import parlour.story.program.Instruction;
import parlour.story.program.Op;
import parlour.story.program.Program;
import parlour.story.run.Dice;
import parlour.story.run.Draw;
import parlour.story.run.Line;
import parlour.story.run.Runner;
import parlour.story.run.Step;
import parlour.story.run.Stop;
import parlour.text.Message;

/** Plays one move from a spot, and notes whatever it comes upon. */
final class Mover {
    /** An endless loop may draw a million times, and its first draws are enough to get a player into it. */
    private static final int MOST_DRAWS_INTO_A_LOOP = 200;

    /**
     * How a move turned out.
     *
     * @param spot where play can go on, unless it ended or broke
     * @param draws how many draws it added to the trail
     * @param isOpen whether what a player types there might send play another way
     */
    record Result(Stop stop, @Nullable Checkpoint spot, int draws, boolean isOpen) {}

    private final CheckContext inquiry;
    private final Findings findings;
    private final Runner runner;
    private final IntPredicate steers;
    private final IntList drawn = new IntList();
    private int drawsThatSteer;

    /** @param steers whether the draw at an address can matter */
    Mover(CheckContext inquiry, IntPredicate steers, boolean pausesBeforeDraws) {
        this.inquiry = inquiry;
        this.findings = inquiry.findings();
        this.steers = steers;
        this.runner = pausesBeforeDraws ? inquiry.runner().pausingBeforeDraws(steers) : inquiry.runner();
    }

    /** Takes the choice at an index or, from a pause, plays on. */
    Result move(Checkpoint from, int index, Dice dice) {
        drawn.clear();
        drawsThatSteer = 0;
        int reached = inquiry.text().reached();
        Dice noted = draw -> note(draw, dice.roll(draw));
        boolean choosing = from.stop() == Stop.CHOICES;
        Step turn = choosing ? runner.choose(from.state(), index, noted) : runner.resume(from.state(), noted);
        int draws = turn.stop() == Stop.BUDGET ? Math.min(drawsThatSteer, MOST_DRAWS_INTO_A_LOOP) : drawn.size();
        Trail trail = choosing ? from.trail().choosing(index) : from.trail();
        for (int draw = 0; draw < draws; draw++) {
            trail = trail.drawing(drawn.get(draw));
        }
        Result result = judge(turn, from.ending(), trail, draws);
        if (result.spot() != null && inquiry.text().reached() > reached) {
            inquiry.landmarks().add(result.spot());
        }
        return result;
    }

    private int note(Draw draw, int outcome) {
        drawn.add(outcome);
        if (steers.test(draw.address())) {
            drawsThatSteer = drawn.size();
        }
        if (DrawRange.isTooWide(draw) && inquiry.strictLens().steers(draw.address())) {
            findings.doubt(Remark.Kind.DRAWS, draw.address(), Message.of("check.wideDraw"));
        }
        return outcome;
    }

    private Result judge(Step turn, Ending named, Trail trail, int draws) {
        if (ranOutQuietly(inquiry.program(), turn)) {
            findings.problem(Problem.Kind.DEAD_END, turn.address(), Message.of("check.choicesRunOut"), trail);
            return new Result(Stop.OUT_OF_CONTENT, null, draws, false);
        }
        Checkpoint spot = null;
        switch (turn.stop()) {
            case CHOICES ->
                spot = new Checkpoint(
                        turn.state(), Stop.CHOICES, turn.choices().get(0).address(), Ending.UNNAMED, trail);
            case DRAW, PROBED ->
                spot = new Checkpoint(turn.state(), Stop.DRAW, turn.address(), latest(named, turn.lines()), trail);
            case PAUSED -> {
                return asked(turn, trail, draws);
            }
            case END, DONE -> findings.ending(latest(named, turn.lines()), turn.address(), trail);
            case OUT_OF_CONTENT ->
                findings.problem(Problem.Kind.DEAD_END, turn.address(), Message.verbatim(turn.problem()), trail);
            case ERROR ->
                findings.problem(Problem.Kind.RUNTIME_ERROR, turn.address(), Message.verbatim(turn.problem()), trail);
            case BUDGET ->
                findings.problem(Problem.Kind.ENDLESS_LOOP, turn.address(), Message.verbatim(turn.problem()), trail);
        }
        return new Result(turn.stop(), spot, draws, false);
    }

    /** Whether the choices ran out above the first knot, where ink gives no error but just stops. */
    static boolean ranOutQuietly(Program program, Step turn) {
        return turn.stop() == Stop.DONE
                && program.instruction(turn.address()).operand() == Instruction.AFTER_CHOICES
                && turn.address() > 0
                && program.instruction(turn.address() - 1).op() == Op.CHOICE;
    }

    private Result asked(Step turn, Trail trail, int draws) {
        int address = turn.lines().get(turn.lines().size() - 1).address();
        Prompt prompt = inquiry.story().promptAfter(turn);
        if (prompt instanceof Prompt.Ended ended) {
            if (!inquiry.story().restarts(turn)) {
                findings.ending(ended.ending(), address, trail);
            }
            return new Result(Stop.END, null, draws, false);
        }
        String variable = ((Prompt.Type) prompt).variable();
        int slot = inquiry.program().global(variable).orElseThrow();
        boolean isOpen = !inquiry.tags().asksFor(slot) || inquiry.strictLens().depends(turn.state(), slot);
        if (isOpen) {
            findings.doubt(Remark.Kind.TYPED_TEXT, address, Message.of("check.typed", variable));
        }
        return new Result(
                Stop.PAUSED, new Checkpoint(turn.state(), Stop.PAUSED, address, Ending.UNNAMED, trail), draws, isOpen);
    }

    private static Ending latest(Ending earlier, List<Line> lines) {
        Ending ending = earlier;
        for (Line line : lines) {
            ending = line.tags().isEmpty() ? ending : Ending.in(line.tags()).orElse(ending);
        }
        return ending;
    }
}
