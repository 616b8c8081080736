package parlour.story.check.slice;

import java.util.BitSet;
import parlour.story.check.graph.Effort;
import parlour.story.program.Instruction;
import parlour.story.program.Op;
import parlour.story.program.Operator;
import parlour.story.program.Program;

/**
 * What is known of a program before asking which parts of it matter.
 *
 * @param returning the nodes whose frame may yet be closed
 * @param isSeeded whether the story calls SEED_RANDOM, after which each draw changes the next
 * @param readsOrigins whether it can tell which LISTs an empty list used to draw on
 */
record Model(
        Flow flow,
        Places places,
        Shapes shapes,
        Risks risks,
        Branches branches,
        Tags tags,
        PausePoints pausePoints,
        BitSet returning,
        boolean isSeeded,
        boolean readsOrigins) {

    /** Studies a program, with contexts that remember so many open calls. */
    static Model of(Program program, Tags tags, int memory, Effort effort) {
        Flow flow = FlowTracer.trace(program, memory, effort);
        Places places = new Places(program, flow.nodes());
        Shapes shapes = new Shapes(program, flow, places, tags.inputs(), effort);
        boolean isSeeded = false;
        boolean readsOrigins = false;
        for (int address = 0; address < program.size(); address++) {
            Instruction instruction = program.instruction(address);
            isSeeded |= instruction.op() == Op.SEED_RANDOM;
            readsOrigins |=
                    instruction.operator() == Operator.LIST_ALL || instruction.operator() == Operator.LIST_INVERT;
        }
        Risks risks = new Risks(flow.nodes(), shapes);
        Branches branches = new Branches(flow, effort);
        return new Model(
                flow,
                places,
                shapes,
                risks,
                branches,
                tags,
                new PausePoints(flow, tags, effort),
                flow.returning(),
                isSeeded,
                readsOrigins);
    }

    Nodes nodes() {
        return flow.nodes();
    }
}
