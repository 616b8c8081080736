package parlour.story.run;

import java.math.BigInteger;
import java.util.List;
import parlour.story.program.Instruction;
import parlour.story.program.ListItem;
import parlour.story.program.Op;
import parlour.story.program.StoryFault;
import parlour.story.program.Value;
import parlour.text.Message;
import parlour.text.SplitMix;

/** The random instructions. Each says what it needs before it changes anything, so a turn can pause in between. */
final class Chance {
    private final Dice dice;
    private final Operands stack;
    private final TurnLimits limits;
    Luck luck;

    Chance(Dice dice, Luck luck, Operands stack, TurnLimits limits) {
        this.dice = dice;
        this.luck = luck;
        this.stack = stack;
        this.limits = limits;
    }

    void seed() {
        luck = luck.withSeed(stack.popNumber());
        stack.push(Value.NOTHING);
    }

    /** The draw that a RANDOM, LIST_RANDOM or SHUFFLE needs. */
    Draw needs(Instruction instruction, int address) {
        if (instruction.op() == Op.RANDOM) {
            int min = stack.peekNumber(1);
            int max = stack.peekNumber(0);
            if (max < min) {
                throw StoryFault.error(Message.of("run.boundsReversed", min, max));
            }
            return new Draw(Draw.Kind.RANDOM, address, min, max);
        } else if (instruction.op() == Op.SHUFFLE) {
            int size = stack.peekNumber(0);
            limits.spendOnCopying(Math.max(size, 0) + (long) luck.dealt().size());
            return new Draw(
                    Draw.Kind.SHUFFLE,
                    address,
                    1,
                    Math.max(1, size - dealt(instruction).bitCount()));
        }
        int items = ((Value.Items) stack.peek(0)).items().size();
        return new Draw(Draw.Kind.LIST_RANDOM, address, 1, Math.max(1, items));
    }

    /** Whether the dice decide a draw. */
    boolean isOpen(Draw draw) {
        return draw.min() < draw.max() && luck.seed().isEmpty();
    }

    /** Makes the draw and carries out its instruction. */
    void settle(Instruction instruction, Draw draw) {
        int outcome = roll(draw);
        stack.push(
                switch (draw.kind()) {
                    case RANDOM -> {
                        stack.pop();
                        stack.pop();
                        yield Value.of(outcome);
                    }
                    case SHUFFLE -> Value.of(deal(instruction, outcome, draw.max() == 1));
                    case LIST_RANDOM -> {
                        List<ListItem> items = ((Value.Items) stack.pop()).items();
                        yield items.isEmpty() ? Value.Items.EMPTY : Value.Items.of(items.get(outcome - 1));
                    }
                });
    }

    private int roll(Draw draw) {
        if (draw.min() == draw.max()) {
            return draw.min();
        } else if (luck.seed().isPresent()) {
            SplitMix random = new SplitMix(luck.seed().getAsLong());
            luck = luck.withSeed(random.nextLong());
            return (int) random.nextLong(draw.min(), draw.max() + 1L);
        }
        int outcome = dice.roll(draw);
        if (outcome < draw.min() || outcome > draw.max()) {
            throw new IllegalArgumentException("The dice gave " + outcome + " for " + draw);
        }
        return outcome;
    }

    private BigInteger dealt(Instruction shuffle) {
        return luck.dealt().get(shuffle.operand());
    }

    private int deal(Instruction shuffle, int outcome, boolean last) {
        stack.pop();
        stack.pop();
        BigInteger dealt = dealt(shuffle);
        int card = -1;
        for (int passed = 0; passed < outcome; ) {
            card++;
            if (!dealt.testBit(card)) {
                passed++;
            }
        }
        luck = luck.withDealt(shuffle.operand(), last ? BigInteger.ZERO : dealt.setBit(card));
        return card;
    }
}
