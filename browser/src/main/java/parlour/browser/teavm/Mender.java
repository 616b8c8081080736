package parlour.browser.teavm;

import java.util.ArrayList;
import java.util.List;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.CastNumberInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NumericOperandType;

/** Puts {@link JavaNumbers} into our sums with floats and our casts, which TeaVM would do as JavaScript does. */
final class Mender implements ClassHolderTransformer {
    private static final MethodReference ROUNDED =
            new MethodReference(JavaNumbers.class, "rounded", float.class, float.class);
    private static final MethodReference WITHIN_INT =
            new MethodReference(JavaNumbers.class, "withinInt", double.class, double.class);

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        String name = type.getName();
        if (name.startsWith("parlour.") && !name.equals(JavaNumbers.class.getName())) {
            instructions(type).forEach(Mender::mendNumbers);
        }
    }

    private static void mendNumbers(Instruction step) {
        if (step instanceof BinaryInstruction sum
                && sum.getOperandType() == NumericOperandType.FLOAT
                && !sum.getOperation().name().startsWith("COMPARE")) {
            sum.setReceiver(roundedInto(sum.getReceiver(), step));
        } else if (step instanceof CastNumberInstruction cast) {
            if (cast.getTargetType() == NumericOperandType.FLOAT) {
                cast.setReceiver(roundedInto(cast.getReceiver(), step));
            } else if (cast.getTargetType() == NumericOperandType.INT
                    && cast.getSourceType() != NumericOperandType.LONG) {
                cast.setValue(passedThrough(WITHIN_INT, cast.getValue(), step));
            }
        } else if (step instanceof InvokeInstruction call
                && call.getReceiver() != null
                && call.getMethod().getReturnType().equals(ValueType.FLOAT)
                && !call.getMethod().getClassName().startsWith("parlour.")) {
            call.setReceiver(roundedInto(call.getReceiver(), step));
        }
    }

    /** The variable in which a step should leave its result, for it to reach another one rounded. */
    private static Variable roundedInto(Variable result, Instruction step) {
        Variable exact = step.getProgram().createVariable();
        InvokeInstruction round = Grafter.call(ROUNDED, exact);
        round.setReceiver(result);
        step.insertNext(round);
        return exact;
    }

    /** The variable that holds what a method makes of a value, just before a step. */
    private static Variable passedThrough(MethodReference method, Variable value, Instruction step) {
        InvokeInstruction call = Grafter.call(method, value);
        call.setReceiver(step.getProgram().createVariable());
        step.insertPrevious(call);
        return call.getReceiver();
    }

    private static List<Instruction> instructions(ClassHolder type) {
        List<Instruction> steps = new ArrayList<>();
        for (MethodHolder method : type.getMethods()) {
            Program program = method.getProgram();
            if (program != null) {
                for (BasicBlock block : program.getBasicBlocks()) {
                    block.forEach(steps::add);
                }
            }
        }
        return steps;
    }
}
