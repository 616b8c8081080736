package parlour.story.link;

import java.util.List;
import java.util.Optional;
import parlour.story.bytecode.Code;
import parlour.story.bytecode.Command;
import parlour.story.bytecode.Container;
import parlour.story.bytecode.Place;
import parlour.story.program.ChoicePoint;
import parlour.story.program.Instruction;
import parlour.story.program.ListItem;
import parlour.story.program.Op;
import parlour.story.program.Operator;
import parlour.story.program.Value;
import parlour.text.Message;

/** Turns the elements of one container into instructions. */
final class Translator {
    private final Linker linker;
    private final Slots slots;
    private final Assembly assembly;
    private final Container container;
    private final Addresses addresses;
    private final ChoiceTexts choiceTexts;

    /** Ink switches between showing and calculating as it plays, but each element is only ever met in one mode. */
    private boolean inExpression;

    private int index;

    Translator(Linker linker, Container container, Addresses addresses, boolean inExpression) {
        this.linker = linker;
        this.slots = linker.slots;
        this.assembly = linker.assembly;
        this.container = container;
        this.addresses = addresses;
        this.choiceTexts = new ChoiceTexts(container);
        this.inExpression = inExpression;
    }

    /** Lays out the container, and says whether it leaves an expression open. */
    boolean translate() {
        int[] starts = addresses.open(container);
        starts[0] = assembly.next();
        if (slots.counter(container) >= 0) {
            assembly.add(container, -1, Instruction.of(Op.VISIT, slots.counter(container)));
        }
        int noted = 0;
        for (; index <= container.size(); index++) {
            while (noted <= index) {
                starts[++noted] = assembly.next();
            }
            if (index < container.size() && !folded()) {
                element(container.get(index));
            }
        }
        return inExpression;
    }

    /** Makes one instruction, or none, of some common runs of elements. */
    private boolean folded() {
        Code code = container.get(index);
        if (code == Command.BEGIN_STRING
                && ahead(1) instanceof Code.Text text
                && ahead(2) == Command.END_STRING
                && !text.text().contains("\n")) {
            add(Instruction.of(Op.PUSH, Value.of(text.text())));
            index += 2;
            return true;
        } else if (code instanceof Code.Address address
                && (ahead(1) == Command.READ_COUNT || ahead(1) == Command.TURNS_SINCE)) {
            counted(ahead(1) == Command.READ_COUNT ? Op.READ_COUNT : Op.TURNS_SINCE, address.of());
            index++;
            return true;
        }
        // The text that a choice shares with its body is copied into both, and so needs no return address.
        return ChoiceTexts.isSharedTextEnd(code)
                || (code instanceof Code.Address back
                        && back.of().container().name().startsWith(Code.RETURN_VARIABLE))
                || (code instanceof Code.Assign assign && assign.variable().equals(Code.RETURN_VARIABLE));
    }

    private void element(Code code) {
        if (code instanceof Container child) {
            inExpression = linker.layOut(child, addresses, inExpression);
        } else if (code instanceof Command command) {
            command(command);
        } else if (code instanceof Code.Text text && !inExpression) {
            add(text.text().equals("\n") ? Instruction.of(Op.NEWLINE) : Instruction.of(Op.TEXT, Value.of(text.text())));
        } else if (code instanceof Code.Divert divert) {
            if (ChoiceTexts.leadsToSharedText(divert)) {
                linker.copy(divert.to().container(), addresses);
            } else {
                divert(divert);
            }
        } else if (code instanceof Code.VariableDivert divert) {
            get(divert.variable());
            add(Instruction.of(
                    switch (divert.style()) {
                        case JUMP -> Op.JUMP_INDIRECT;
                        case FUNCTION -> Op.CALL_INDIRECT;
                        case TUNNEL -> Op.TUNNEL_INDIRECT;
                    }));
        } else if (code instanceof Code.External external) {
            linker.fallback(external, new Place(container, index))
                    .ifPresent(function -> goTo(Op.CALL, Instruction.PLAIN, Place.of(function)));
        } else if (code instanceof Code.Choice choice) {
            choice(choice);
        } else if (code instanceof Code.Get get) {
            get(get.name());
        } else if (code instanceof Code.Assign assign) {
            boolean local = assign.declares() && !assign.global();
            add(
                    local
                            ? Instruction.of(Op.DECLARE_TEMP, slots.temp(assign.variable()))
                            : variable(assign.variable(), Op.SET_GLOBAL, Op.SET_TEMP));
        } else if (code instanceof Code.Pointer pointer) {
            add(variable(pointer.variable(), Op.REF_GLOBAL, Op.REF_TEMP));
        } else if (code instanceof Code.Count count) {
            counted(Op.READ_COUNT, count.of());
        } else if (code instanceof Code.Address address) {
            assembly.addLater(
                    container, index, () -> Instruction.of(Op.PUSH, assembly.target(address.of(), addresses, slots)));
        } else if (code instanceof Code.Operation operation) {
            add(Instruction.of(Operator.forSymbol(operation.symbol())
                    .orElseThrow(() -> Linker.refusal(Message.of("json.unknownCommand", operation.symbol())))));
        } else if (code instanceof Code.Tag tag) {
            add(Instruction.of(Op.BEGIN_TAG));
            add(Instruction.of(Op.TEXT, Value.of(tag.text())));
            add(Instruction.of(Op.END_TAG));
        } else if (code instanceof Code.Broken broken) {
            add(Instruction.failing(Instruction.NO_SUCH_PLACE, broken.path()));
        } else {
            push(code);
        }
    }

    private void command(Command command) {
        switch (command) {
            case BEGIN_EXPRESSION -> inExpression = true;
            case END_EXPRESSION -> inExpression = false;
            case BEGIN_STRING -> {
                add(Instruction.of(
                        Op.BEGIN_STRING, choiceTexts.beginsAt(index) ? Instruction.CHOICE_TEXT : Instruction.PLAIN));
                inExpression = false;
            }
            case END_STRING -> {
                add(Instruction.of(Op.END_STRING));
                inExpression = true;
            }
            case NOTHING -> {}
            case VOID -> push(command);
            case VISIT_INDEX -> counted(Op.VISIT_INDEX, Place.of(container));
            case SHUFFLE -> add(Instruction.of(Op.SHUFFLE, slots.shuffle(container)));
            case THREAD -> {
                Place after = new Place(container, Math.min(index + 2, container.size()));
                assembly.addLater(
                        container, index, () -> Instruction.of(Op.THREAD).to(addresses.of(after), List.of()));
            }
            case DONE -> add(Instruction.of(Op.DONE, linker.impliedDone(container)));
            case READ_COUNT -> add(Instruction.of(Op.READ_COUNT_OF));
            case TURNS_SINCE -> add(Instruction.of(Op.TURNS_SINCE_OF));
            case PRINT,
                    DUPLICATE,
                    POP,
                    RETURN,
                    TUNNEL_RETURN,
                    CHOICE_COUNT,
                    TURNS,
                    RANDOM,
                    SEED_RANDOM,
                    END,
                    LIST_ITEM,
                    LIST_RANGE,
                    LIST_RANDOM,
                    BEGIN_TAG,
                    END_TAG,
                    GLUE -> add(Instruction.of(Op.valueOf(command.name())));
        }
    }

    private void push(Code literal) {
        if (inExpression) {
            add(Instruction.of(Op.PUSH, Constants.literal(literal, slots.lists).orElseThrow()));
        }
    }

    private void get(String name) {
        Optional<ListItem> item = slots.global(name) < 0 ? slots.lists.named(name) : Optional.empty();
        add(
                item.isPresent()
                        ? Instruction.of(Op.PUSH, Value.Items.of(item.get()))
                        : variable(name, Op.GET_GLOBAL, Op.GET_TEMP));
    }

    private Instruction variable(String name, Op ifGlobal, Op ifTemp) {
        return slots.global(name) >= 0
                ? Instruction.of(ifGlobal, slots.global(name))
                : Instruction.of(ifTemp, slots.temp(name));
    }

    private void counted(Op op, Place place) {
        if (slots.counter(place) < 0) {
            add(Instruction.failing(Instruction.NOT_COUNTED, place.path()));
        } else {
            add(Instruction.of(op, slots.counter(place)));
        }
    }

    private void divert(Code.Divert divert) {
        Op op = switch (divert.style()) {
            case JUMP -> divert.conditional() ? Op.JUMP_IF : Op.JUMP;
            case FUNCTION -> Op.CALL;
            case TUNNEL -> Op.TUNNEL;
        };
        boolean named =
                divert.to().index() < 0 && !divert.to().container().label().isEmpty();
        goTo(op, op == Op.JUMP && named ? Instruction.NAMED : Instruction.PLAIN, divert.to());
    }

    private void choice(Code.Choice choice) {
        ChoiceTexts.Wording wording = choiceTexts.wording(index);
        assembly.choicePoints.add(new ChoicePoint(
                choice.is(Code.Choice.CONDITIONAL),
                choice.texts(),
                choice.is(Code.Choice.FALLBACK),
                choice.is(Code.Choice.ONCE) ? slots.counter(choice.body()) : -1,
                choice.body().container().label(),
                wording.text(),
                wording.tags()));
        goTo(Op.CHOICE, assembly.choicePoints.size() - 1, choice.body());
    }

    private void goTo(Op op, int operand, Place to) {
        linker.goTo(op, operand, container, index, to, addresses);
    }

    private void add(Instruction instruction) {
        assembly.add(container, index, instruction);
    }

    private Code ahead(int by) {
        return index + by < container.size() ? container.get(index + by) : Command.NOTHING;
    }
}
