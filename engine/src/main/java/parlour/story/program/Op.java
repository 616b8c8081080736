package parlour.story.program;

/** What an instruction does. The machine has a stack of values; unless said otherwise it goes on to the next address. */
public enum Op {
    /** Shows the instruction's text. */
    TEXT,
    /** Ends the line, unless glue takes the ending away. */
    NEWLINE,
    /** Joins the text before to the text after. */
    GLUE,
    /** Pops a value and shows it. */
    PRINT,
    /** What is shown from here is a tag. */
    BEGIN_TAG,
    /** Ends a tag, if one is open. */
    END_TAG,
    /** What is shown from here goes into a string. The operand is 1 if that is a choice's text. */
    BEGIN_STRING,
    /** Ends a string and pushes it. */
    END_STRING,
    /** Pushes the instruction's value. */
    PUSH,
    /** Drops the top value. */
    POP,
    /** Pushes the top value again. */
    DUPLICATE,
    /** Applies the instruction's operator to the top value. */
    UNARY,
    /** Applies the instruction's operator to the top two values. */
    BINARY,
    /** Pops a number and the name of a LIST, and pushes the item that has the number. */
    LIST_ITEM,
    /** Pops two bounds and a list, and pushes the items between them. */
    LIST_RANGE,
    /** Pushes the global variable in the operand's slot. */
    GET_GLOBAL,
    /** Pops into the global variable in the operand's slot. */
    SET_GLOBAL,
    /** Pushes the temporary variable in the operand's slot, or what it refers to; 0 if it has no value yet. */
    GET_TEMP,
    /** Pops into the temporary variable in the operand's slot, or into what it refers to. */
    SET_TEMP,
    /** Pops into the temporary variable in the operand's slot, whatever it held. */
    DECLARE_TEMP,
    /** Pushes a reference to the global variable in the operand's slot. */
    REF_GLOBAL,
    /** Pushes a reference to the temporary variable in the operand's slot, or the reference that it holds. */
    REF_TEMP,
    /** Counts a visit on the operand's counter. */
    VISIT,
    /** Pushes the operand's count. */
    READ_COUNT,
    /** Pushes the operand's count less one, which picks the part of a sequence. */
    VISIT_INDEX,
    /** Pushes the turns since the operand's counter last counted, or -1. */
    TURNS_SINCE,
    /** Pops a target and pushes its count. */
    READ_COUNT_OF,
    /** Pops a target and pushes the turns since it was visited, or -1. */
    TURNS_SINCE_OF,
    /** Pushes how many choices the player has made. */
    TURNS,
    /** Pushes how many choices this turn has gathered. */
    CHOICE_COUNT,
    /** Pops two bounds and pushes a number drawn between them. */
    RANDOM,
    /** Pops a list and pushes an item drawn from it. */
    LIST_RANDOM,
    /** Pops a size and a visit index, and pushes the next card of the operand's shuffle. */
    SHUFFLE,
    /** Pops a seed that decides all later draws, and pushes nothing-value. */
    SEED_RANDOM,
    /** Goes to the target. The operand is 1 if that is a place which the author named. */
    JUMP,
    /** Pops a condition and goes to the target if it holds. */
    JUMP_IF,
    /** Calls the function at the target. */
    CALL,
    /** Enters the tunnel at the target. */
    TUNNEL,
    /** Pops a target and goes there. */
    JUMP_INDIRECT,
    /** Pops a target and calls it as a function. */
    CALL_INDIRECT,
    /** Pops a target and enters it as a tunnel. */
    TUNNEL_INDIRECT,
    /** Leaves a function, whose result is on the stack. */
    RETURN,
    /** Leaves a tunnel. Pops nothing-value, or a target to go to in place of going back. */
    TUNNEL_RETURN,
    /** Runs a thread from the next address, and when that stops goes on at the target. */
    THREAD,
    /** Offers the operand's {@link ChoicePoint}, whose body is at the target. */
    CHOICE,
    /**
     * Ends the thread, or else the turn. The operand is 0 where the author wrote it, 1 where the compiler put it after
     * the text at the top of the story, and {@link Instruction#AFTER_CHOICES} where it put it after the choices there.
     */
    DONE,
    /** Ends the story. */
    END,
    /** Returns nothing-value from a function, or else ends the thread, or else the turn. */
    OUT_OF_CONTENT,
    /** Stops with the instruction's text as the error. */
    FAIL
}
