package parlour.story.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.story.program.Arithmetic;
import parlour.story.program.Instruction;
import parlour.story.program.ListArithmetic;
import parlour.story.program.ListItem;
import parlour.story.program.Op;
import parlour.story.program.Operator;
import parlour.story.program.Program;
import parlour.story.program.StoryFault;
import parlour.story.program.Value;
import parlour.text.Message;

/** Plays one turn. */
final class Machine implements Probe.Registers {
    private static final Message NO_PROBLEM = Message.verbatim("");

    private final Program program;
    private final Runner runner;
    private final TurnLimits limits;
    private final Memory memory;
    private final Operands stack;
    private final Output output;
    private final Offers offers;
    private final Chance chance;
    private final LoopWatch loops = new LoopWatch();
    /** The threads that wait for the running one, the next to run last. */
    private final List<Strand> waiting = new ArrayList<>();

    private int address;
    private int next;
    /** The draw that the turn is paused before, or was until now. */
    private @Nullable Draw draw;

    Machine(Runner runner, State state, Dice dice) {
        this.program = runner.program();
        this.runner = runner;
        this.limits = new TurnLimits(runner.steps);
        this.memory = new Memory(state, limits);
        this.stack = new Operands(state.stack());
        this.output = new Output(runner.pauseTag);
        this.offers = new Offers(program, runner.observer);
        this.chance = new Chance(dice, state.luck, stack, limits);
    }

    Step choose(Choice choice) {
        memory.turns++;
        follow(choice);
        return play();
    }

    Step resume(Pending pending) {
        offers.choices.addAll(pending.choices());
        offers.fallbacks.addAll(pending.fallbacks());
        waiting.addAll(pending.threads());
        draw = pending.draw();
        switchThread();
        return play();
    }

    @Override
    public Value operand(int beneath) {
        return stack.holds(beneath) ? stack.peek(beneath) : Value.NOTHING;
    }

    @Override
    public Value global(int slot) {
        return memory.global(slot);
    }

    @Override
    public Value temp(int slot) {
        return memory.temp(slot);
    }

    @Override
    public boolean hasOffers() {
        return !offers.choices.isEmpty();
    }

    @Override
    public int globalBehind(int tempSlot) {
        return memory.globalBehind(tempSlot);
    }

    @Override
    public boolean canStop() {
        return !output.isBusy() && !offers.isBusy();
    }

    @Override
    public double spent() {
        return Math.max((double) limits.spent() / runner.steps, (double) output.length() / TurnLimits.OUTPUT);
    }

    private Step play() {
        try {
            Stop stop = null;
            Probe probe = runner.probe;
            while (stop == null) {
                address = next;
                if (probe != null && probe.stopsBefore(address, this)) {
                    return finish(Stop.PROBED, NO_PROBLEM);
                }
                next++;
                limits.spend(1);
                stop = step(program.instruction(address));
            }
            return finish(stop, stop == Stop.OUT_OF_CONTENT ? whyOutOfContent() : NO_PROBLEM);
        } catch (StoryFault fault) {
            if (fault.isOverBudget() && memory.frame.depth() <= TurnLimits.CALL_DEPTH) {
                address = loops.culprit(limits.spent()).orElse(address);
            }
            return finish(fault.isOverBudget() ? Stop.BUDGET : Stop.ERROR, fault.reason());
        }
    }

    /** Carries out one instruction, and says why the turn stops there if it does. */
    private @Nullable Stop step(Instruction instruction) {
        int operand = instruction.operand();
        if (instruction.op().isFussy()) {
            stack.require(instruction.op().signature());
        }
        switch (instruction.op()) {
            case TEXT -> {
                return show(instruction.value());
            }
            case PRINT -> {
                Probe probe = runner.probe;
                return show(
                        probe != null && output.isInTag() ? Value.of(probe.inTag(address, stack.pop())) : stack.pop());
            }
            case NEWLINE -> {
                output.newline(address);
                return output.isPaused() ? Stop.PAUSED : null;
            }
            case GLUE -> output.glue();
            case BEGIN_TAG -> output.tag(true, address);
            case END_TAG -> output.tag(false, address);
            case BEGIN_STRING -> {
                output.beginString(address);
                offers.beginString(operand == Instruction.CHOICE_TEXT);
            }
            case END_STRING ->
                pushResult(Value.of(output.endString(offers.endString() ? offers.tags : new ArrayList<>())));
            case PUSH -> stack.push(instruction.value());
            case POP -> stack.pop();
            case DUPLICATE -> stack.push(stack.peek(0));
            case UNARY -> pushResult(Arithmetic.apply(instruction.operator(), popInput(), program.lists()));
            case BINARY -> binary(instruction.operator());
            case LIST_ITEM -> {
                int number = stack.popNumber();
                Optional<ListItem> item = program.lists().numbered(stack.pop().toString(), number);
                stack.push(item.map(Value.Items::of).orElse(Value.Items.EMPTY));
            }
            case LIST_RANGE -> {
                Value to = stack.pop();
                Value from = stack.pop();
                stack.push(ListArithmetic.range((Value.Items) popInput(), from, to));
            }
            case GET_GLOBAL -> stack.push(memory.global(operand));
            case SET_GLOBAL -> memory.setGlobal(operand, stack.pop());
            case GET_TEMP -> stack.push(memory.temp(operand));
            case SET_TEMP -> memory.setTemp(operand, stack.pop());
            case DECLARE_TEMP -> memory.declareTemp(operand, stack.pop());
            case REF_GLOBAL -> stack.push(new Value.Reference(Value.Reference.GLOBAL, operand));
            case REF_TEMP -> stack.push(memory.referenceTo(operand));
            case VISIT -> memory.visit(operand);
            case READ_COUNT -> stack.push(Value.of(memory.visits(operand)));
            case VISIT_INDEX -> stack.push(Value.of(memory.visits(operand) - 1));
            case TURNS_SINCE -> stack.push(Value.of(memory.turnsSince(operand)));
            case READ_COUNT_OF ->
                stack.push(Value.of(memory.visits(stack.popTarget().counter())));
            case TURNS_SINCE_OF ->
                stack.push(Value.of(memory.turnsSince(stack.popTarget().counter())));
            case TURNS -> stack.push(Value.of(memory.turns));
            case CHOICE_COUNT -> stack.push(Value.of(offers.count()));
            case RANDOM, LIST_RANDOM, SHUFFLE -> {
                return drawFor(instruction);
            }
            case SEED_RANDOM -> chance.seed();
            case JUMP -> {
                if (operand == Instruction.NAMED) {
                    loops.diverted(address, memory.frame.depth(), limits.spent());
                }
                jump(instruction);
            }
            case JUMP_IF -> {
                if (Arithmetic.isTrue(stack.pop())) {
                    jump(instruction);
                }
            }
            case CALL, TUNNEL -> {
                open(instruction.op() == Op.CALL ? Frame.Kind.FUNCTION : Frame.Kind.TUNNEL);
                jump(instruction);
            }
            case JUMP_INDIRECT -> {
                loops.diverted(address, memory.frame.depth(), limits.spent());
                next = stack.popTarget().address();
            }
            case CALL_INDIRECT, TUNNEL_INDIRECT -> {
                open(instruction.op() == Op.CALL_INDIRECT ? Frame.Kind.FUNCTION : Frame.Kind.TUNNEL);
                next = stack.popTarget().address();
            }
            case RETURN -> close(Frame.Kind.FUNCTION);
            case TUNNEL_RETURN -> {
                close(Frame.Kind.TUNNEL);
                if (stack.peek(0) instanceof Value.Nothing) {
                    stack.pop();
                } else {
                    next = stack.popTarget().address();
                }
            }
            case THREAD -> {
                waiting.add(new Strand(instruction.target(), memory.frame));
                TurnLimits.requireDepth(waiting.size());
            }
            case CHOICE -> offers.consider(address, stack, memory, output);
            case DONE -> {
                return endThread(Stop.DONE);
            }
            case END -> {
                return Stop.END;
            }
            case OUT_OF_CONTENT -> {
                if (memory.frame.kind() != Frame.Kind.FUNCTION) {
                    return endThread(Stop.OUT_OF_CONTENT);
                }
                close(Frame.Kind.FUNCTION);
                stack.push(Value.NOTHING);
            }
            case FAIL -> throw StoryFault.error(instruction.failure());
        }
        return null;
    }

    private @Nullable Stop show(Value value) {
        if (!(value instanceof Value.Nothing)) {
            limits.spendOn(value);
            output.text(value.toString(), address);
        }
        offers.shown(address);
        return output.isPaused() ? Stop.PAUSED : null;
    }

    private void binary(Operator operator) {
        Value right = popInput();
        Value left = popInput();
        if (operator == Operator.HAS || operator == Operator.HAS_NOT) {
            limits.spendOnSearch(left, right);
        }
        pushResult(Arithmetic.apply(operator, left, right, program.lists()));
    }

    private Value popInput() {
        Value value = stack.pop();
        limits.spendOn(value);
        return value;
    }

    private void pushResult(Value value) {
        limits.spendOn(value);
        stack.push(value);
    }

    private @Nullable Stop drawFor(Instruction instruction) {
        Draw needed = chance.needs(instruction, address);
        if (draw == null && runner.pausesBeforeDraws.test(address) && chance.isOpen(needed) && canStop()) {
            draw = needed;
            next = address;
            return Stop.DRAW;
        }
        draw = null;
        chance.settle(instruction, needed);
        return null;
    }

    private void jump(Instruction instruction) {
        List<Integer> enters = instruction.enters();
        for (int i = 0; i < enters.size(); i++) {
            memory.visit(enters.get(i));
        }
        next = instruction.target();
    }

    private void follow(Choice choice) {
        memory.frame = choice.frame();
        jump(program.instruction(choice.address()));
    }

    private void open(Frame.Kind kind) {
        memory.frame = memory.frame.call(kind, next);
        TurnLimits.requireDepth(memory.frame.depth());
        if (kind == Frame.Kind.FUNCTION) {
            output.enterFunction();
        }
    }

    private void close(Frame.Kind kind) {
        Frame frame = memory.frame;
        Frame caller = frame.caller();
        if (frame.kind() != kind || caller == null) {
            throw StoryFault.error(
                    kind == Frame.Kind.TUNNEL ? Message.of("run.notInTunnel") : Message.of("run.notInFunction"));
        }
        if (kind == Frame.Kind.FUNCTION) {
            output.leaveFunction();
        }
        memory.frame = caller;
        next = frame.returnAddress();
    }

    private @Nullable Stop endThread(Stop withNothingLeft) {
        if (!waiting.isEmpty()) {
            switchThread();
        } else if (!offers.choices.isEmpty()) {
            return Stop.CHOICES;
        } else if (offers.fallbacks.isEmpty()) {
            return withNothingLeft;
        } else {
            follow(offers.fallbacks.get(0));
            offers.fallbacks.clear();
        }
        return null;
    }

    private void switchThread() {
        Strand thread = waiting.remove(waiting.size() - 1);
        memory.frame = thread.frame();
        next = thread.address();
    }

    private Message whyOutOfContent() {
        if (address > 0 && program.instruction(address - 1).op() == Op.CHOICE) {
            return Message.of("run.outOfChoices");
        } else if (memory.frame.kind() == Frame.Kind.TUNNEL) {
            return Message.of("run.outOfTunnel");
        }
        return Message.of("run.outOfContent");
    }

    private Step finish(Stop stop, Message problem) {
        Pending pending = Pending.NOTHING;
        if (stop == Stop.CHOICES) {
            offers.present(true);
            pending = new Pending(stack.toList(), List.copyOf(offers.choices), List.of(), List.of(), null);
        } else if (stop == Stop.PAUSED || stop == Stop.DRAW || stop == Stop.PROBED) {
            offers.present(false);
            waiting.add(new Strand(next, memory.frame));
            pending = new Pending(
                    stack.toList(),
                    List.copyOf(offers.choices),
                    List.copyOf(offers.fallbacks),
                    List.copyOf(waiting),
                    draw);
        }
        return new Step(output.finish(), memory.freeze(chance.luck, pending), stop, address, problem);
    }
}
