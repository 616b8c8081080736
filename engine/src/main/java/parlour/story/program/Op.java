package parlour.story.program;

import static parlour.story.program.Signature.Course.CALL_POPPED;
import static parlour.story.program.Signature.Course.CALL_TARGET;
import static parlour.story.program.Signature.Course.FORK;
import static parlour.story.program.Signature.Course.LEAVE;
import static parlour.story.program.Signature.Course.NEXT_OR_TARGET;
import static parlour.story.program.Signature.Course.TO_POPPED;
import static parlour.story.program.Signature.Course.TO_TARGET;
import static parlour.story.program.Signature.Hazard.BOUNDS;
import static parlour.story.program.Signature.Hazard.OPERATOR;
import static parlour.story.program.Signature.Hazard.ROUTE;
import static parlour.story.program.Signature.Hazard.UNDECLARED;
import static parlour.story.program.Signature.Need.ANYTHING;
import static parlour.story.program.Signature.Need.CONDITION;
import static parlour.story.program.Signature.Need.COUNTED_TARGET;
import static parlour.story.program.Signature.Need.LIST;
import static parlour.story.program.Signature.Need.TARGET;
import static parlour.story.program.Signature.Need.TARGET_OR_NOTHING;
import static parlour.story.program.Signature.Need.WHOLE_NUMBER;
import static parlour.story.program.Signature.Store.AGE;
import static parlour.story.program.Signature.Store.DECK;
import static parlour.story.program.Signature.Store.ENTERED;
import static parlour.story.program.Signature.Store.GLOBAL;
import static parlour.story.program.Signature.Store.OFFERS;
import static parlour.story.program.Signature.Store.OUTPUT;
import static parlour.story.program.Signature.Store.SEED;
import static parlour.story.program.Signature.Store.TARGET_AGE;
import static parlour.story.program.Signature.Store.TARGET_VISITS;
import static parlour.story.program.Signature.Store.TEMP;
import static parlour.story.program.Signature.Store.TEMP_SLOT;
import static parlour.story.program.Signature.Store.TURN;
import static parlour.story.program.Signature.Store.VISITS;
import static parlour.story.program.Signature.taking;

import parlour.text.Message;

/** What an instruction does. The machine has a stack of values; unless said otherwise it goes on to the next address. */
public enum Op {
    /** Shows the instruction's text. */
    TEXT(taking().writing(OUTPUT)),
    /** Ends the line, unless glue takes the ending away. */
    NEWLINE(taking().writing(OUTPUT)),
    /** Joins the text before to the text after. */
    GLUE(taking().writing(OUTPUT)),
    /** Pops a value and shows it. */
    PRINT(taking(ANYTHING).writing(OUTPUT)),
    /** What is shown from here is a tag. */
    BEGIN_TAG(taking().writing(OUTPUT)),
    /** Ends a tag, if one is open. */
    END_TAG(taking().writing(OUTPUT)),
    /** What is shown from here goes into a string. A choice's text has the operand {@link Instruction#CHOICE_TEXT}. */
    BEGIN_STRING(taking().writing(OUTPUT)),
    /** Ends a string and pushes it. */
    END_STRING(taking().giving(1).reading(OUTPUT).risking(ROUTE)),
    /** Pushes the instruction's value. */
    PUSH(taking().giving(1)),
    /** Drops the top value. */
    POP(taking(ANYTHING)),
    /** Pushes the top value again. */
    DUPLICATE(taking(ANYTHING).giving(2)),
    /** Applies the instruction's operator to the top value. */
    UNARY(taking(ANYTHING).giving(1).risking(OPERATOR)),
    /** Applies the instruction's operator to the top two values. */
    BINARY(taking(ANYTHING, ANYTHING).giving(1).risking(OPERATOR)),
    /** Pops a number and the name of a LIST, and pushes the item that has the number. */
    LIST_ITEM(taking(WHOLE_NUMBER, ANYTHING).giving(1).called(Message.of("run.user.listItem"))),
    /** Pops two bounds and a list, and pushes the items between them. */
    LIST_RANGE(taking(ANYTHING, ANYTHING, LIST).giving(1).called("LIST_RANGE")),
    /** Pushes the global variable in the operand's slot. */
    GET_GLOBAL(taking().giving(1).reading(GLOBAL)),
    /** Pops into the global variable in the operand's slot. */
    SET_GLOBAL(taking(ANYTHING).writing(GLOBAL)),
    /** Pushes the temporary variable in the operand's slot, or what it refers to; 0 if it has no value yet. */
    GET_TEMP(taking().giving(1).reading(TEMP)),
    /** Pops into the temporary variable in the operand's slot, or into what it refers to. */
    SET_TEMP(taking(ANYTHING).writing(TEMP).risking(UNDECLARED)),
    /** Pops into the temporary variable in the operand's slot, whatever it held. */
    DECLARE_TEMP(taking(ANYTHING).writing(TEMP_SLOT)),
    /** Pushes a reference to the global variable in the operand's slot. */
    REF_GLOBAL(taking().giving(1)),
    /** Pushes a reference to the temporary variable in the operand's slot, or the reference that it holds. */
    REF_TEMP(taking().giving(1).reading(TEMP_SLOT)),
    /** Counts a visit on the operand's counter. */
    VISIT(taking().writing(VISITS, AGE)),
    /** Pushes the operand's count. */
    READ_COUNT(taking().giving(1).reading(VISITS)),
    /** Pushes the operand's count less one, which picks the part of a sequence. */
    VISIT_INDEX(taking().giving(1).reading(VISITS)),
    /** Pushes the turns since the operand's counter last counted, or -1. */
    TURNS_SINCE(taking().giving(1).reading(AGE)),
    /** Pops a target and pushes its count. */
    READ_COUNT_OF(taking(COUNTED_TARGET).giving(1).reading(TARGET_VISITS).called("READ_COUNT")),
    /** Pops a target and pushes the turns since it was visited, or -1. */
    TURNS_SINCE_OF(taking(COUNTED_TARGET).giving(1).reading(TARGET_AGE).called("TURNS_SINCE")),
    /** Pushes how many choices the player has made. */
    TURNS(taking().giving(1).reading(TURN)),
    /** Pushes how many choices this turn has gathered. */
    CHOICE_COUNT(taking().giving(1).reading(OFFERS)),
    /** Pops two bounds and pushes a number drawn between them. */
    RANDOM(taking(WHOLE_NUMBER, WHOLE_NUMBER)
            .giving(1)
            .reading(SEED)
            .writing(SEED)
            .risking(BOUNDS)
            .called("RANDOM")),
    /** Pops a list and pushes an item drawn from it. */
    LIST_RANDOM(taking(LIST).giving(1).reading(SEED).writing(SEED).called("LIST_RANDOM")),
    /** Pops a size and a visit index, and pushes the next card of the operand's shuffle. */
    SHUFFLE(taking(WHOLE_NUMBER, ANYTHING)
            .giving(1)
            .reading(SEED, DECK)
            .writing(SEED, DECK)
            .called(Message.of("run.user.shuffle"))),
    /** Pops a seed that decides all later draws, and pushes nothing-value. */
    SEED_RANDOM(taking(WHOLE_NUMBER).giving(1).writing(SEED).called("SEED_RANDOM")),
    /** Goes to the target. A divert to a place that the author named has the operand {@link Instruction#NAMED}. */
    JUMP(taking().writing(ENTERED).going(TO_TARGET)),
    /** Pops a condition and goes to the target if it holds. */
    JUMP_IF(taking(CONDITION).writing(ENTERED).going(NEXT_OR_TARGET)),
    /** Calls the function at the target. */
    CALL(taking().writing(ENTERED).going(CALL_TARGET)),
    /** Enters the tunnel at the target. */
    TUNNEL(taking().writing(ENTERED).going(CALL_TARGET)),
    /** Pops a target and goes there. */
    JUMP_INDIRECT(taking(TARGET).going(TO_POPPED).called(Message.of("run.user.divert"))),
    /** Pops a target and calls it as a function. */
    CALL_INDIRECT(taking(TARGET).going(CALL_POPPED).called(Message.of("run.user.call"))),
    /** Pops a target and enters it as a tunnel. */
    TUNNEL_INDIRECT(taking(TARGET).going(CALL_POPPED).called(Message.of("run.user.call"))),
    /** Leaves a function, whose result is on the stack. */
    RETURN(taking().going(LEAVE).risking(ROUTE)),
    /** Leaves a tunnel. Pops nothing-value, or a target to go to in place of going back. */
    TUNNEL_RETURN(taking(TARGET_OR_NOTHING).going(LEAVE).risking(ROUTE).called("\"->->\"")),
    /** Runs a thread from the next address, and when that stops goes on at the target. */
    THREAD(taking().going(FORK)),
    /** Offers the operand's {@link ChoicePoint}, whose body is at the target. That says what it pops. */
    CHOICE(taking().reading(OFFERS).writing(OFFERS, ENTERED).going(FORK)),
    /**
     * Ends the thread, or else the turn. Where the compiler put it, and not the author, the operand is {@link
     * Instruction#AFTER_TEXT} or {@link Instruction#AFTER_CHOICES}.
     */
    DONE(taking().going(LEAVE)),
    /** Ends the story. */
    END(taking().going(LEAVE)),
    /** Returns nothing-value from a function, or else ends the thread, or else the turn. */
    OUT_OF_CONTENT(taking().going(LEAVE)),
    /** Stops with the error that the operand names. */
    FAIL(taking().going(LEAVE).risking(ROUTE));

    @SuppressWarnings("ImmutableEnumChecker") // Its lists and sets are unmodifiable.
    private final Signature signature;

    private final boolean fussy;

    Op(Signature signature) {
        this.signature = signature;
        // Testing a condition is all that checking one does, and conditions are too common to test twice.
        this.fussy = signature.takes().stream().anyMatch(need -> need != ANYTHING && need != CONDITION);
    }

    /** All that it takes, gives, reads, writes and can fail on. */
    public Signature signature() {
        return signature;
    }

    /** Whether some of its operands must be checked before it is played. */
    public boolean isFussy() {
        return fussy;
    }
}
