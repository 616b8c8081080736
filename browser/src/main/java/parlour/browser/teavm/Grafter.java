package parlour.browser.teavm;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.teavm.model.AccessLevel;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.ExitInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/** Grafts each method marked {@link StandsIn} onto its class. */
final class Grafter implements ClassHolderTransformer {
    private static final List<Method> STAND_INS = Stream.of(
                    LibraryStandIns.class,
                    StreamStandIns.class,
                    QuickStandIns.class,
                    JavaNumbers.class,
                    EngineStandIns.class,
                    EngineStandIns.OfResources.class)
            .flatMap(holder -> Arrays.stream(holder.getDeclaredMethods()))
            .filter(method -> method.isAnnotationPresent(StandsIn.class))
            .toList();

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        for (Method standIn : STAND_INS) {
            if (isFor(standIn, type.getName())) {
                graft(standIn, type);
            }
        }
    }

    /** Whether the browser runs something else in place of a method. */
    static boolean replaces(String type, String method) {
        return STAND_INS.stream()
                .anyMatch(standIn -> isFor(standIn, type) && standIn.getName().equals(method));
    }

    private static boolean isFor(Method standIn, String type) {
        StandsIn mark = standIn.getAnnotation(StandsIn.class);
        return type.equals(mark.in().isEmpty() ? mark.value().getName() : mark.in());
    }

    private static void graft(Method standIn, ClassHolder type) {
        ValueType[] signature = Stream.concat(
                        Arrays.stream(standIn.getParameterTypes()), Stream.of(standIn.getReturnType()))
                .map(ValueType::parse)
                .toArray(ValueType[]::new);
        boolean onInstance = signature.length > 1
                && signature[0].isObject(standIn.getAnnotation(StandsIn.class).value());
        MethodHolder method = new MethodHolder(
                standIn.getName(), Arrays.copyOfRange(signature, onInstance ? 1 : 0, signature.length));
        method.setLevel(AccessLevel.PUBLIC);
        if (!onInstance) {
            method.getModifiers().add(ElementModifier.STATIC);
        }
        method.setProgram(passingOnTo(
                new MethodReference(standIn.getDeclaringClass().getName(), standIn.getName(), signature), onInstance));
        MethodHolder replaced = type.getMethod(method.getDescriptor());
        if (replaced != null) {
            type.removeMethod(replaced);
        }
        type.addMethod(method);
    }

    private static Program passingOnTo(MethodReference standIn, boolean onInstance) {
        Program program = new Program();
        if (!onInstance) {
            // The first variable is "this", even where there is none.
            program.createVariable();
        }
        InvokeInstruction call = call(
                standIn,
                Stream.generate(program::createVariable)
                        .limit(standIn.parameterCount())
                        .toArray(Variable[]::new));
        ExitInstruction exit = new ExitInstruction();
        if (!standIn.getReturnType().equals(ValueType.VOID)) {
            call.setReceiver(program.createVariable());
            exit.setValueToReturn(call.getReceiver());
        }
        BasicBlock body = program.createBasicBlock();
        body.add(call);
        body.add(exit);
        return program;
    }

    static InvokeInstruction call(MethodReference method, Variable... arguments) {
        InvokeInstruction call = new InvokeInstruction();
        call.setType(InvocationType.SPECIAL);
        call.setMethod(method);
        call.setArguments(arguments);
        return call;
    }
}
