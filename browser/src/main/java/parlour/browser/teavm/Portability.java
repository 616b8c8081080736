package parlour.browser.teavm;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.dependency.DependencyAgent;
import org.teavm.model.BasicBlockReader;
import org.teavm.model.ClassReader;
import org.teavm.model.FieldReference;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHandle;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.RuntimeConstant;
import org.teavm.model.ValueType;
import org.teavm.model.VariableReader;
import org.teavm.model.instructions.AbstractInstructionReader;
import org.teavm.model.instructions.InvocationType;

/**
 * Fails the build if any of the engine uses what a browser lacks. TeaVM by itself looks only at code that a call can
 * reach today, and would imitate files and threads.
 */
final class Portability extends AbstractDependencyListener {
    private static final String OF_A_MACHINE =
            "java\\.(io\\.(File|RandomAccessFile)\\w*|nio\\.file\\..*(?<!Exception)|net\\.URL(Connection)?"
                    + "|lang\\.(Thread|Runtime|Process\\w*|reflect\\.\\w+)|util\\.(Timer|concurrent\\.(Executor|Future)\\w*))\\..*"
                    + "|java\\.lang\\.System\\.(nanoTime|currentTimeMillis|getenv|getProperty|exit)"
                    + "|java\\.time\\.\\w+\\.(now|system\\w*)";

    @Override
    public void started(DependencyAgent agent) {
        Set<String> faults = new TreeSet<>();
        for (String file :
                ModuleFiles.read(agent.getClassLoader(), Portability::isEngine).keySet()) {
            ClassReader type = agent.getUnprocessedClassSource()
                    .get("parlour." + file.replace(".class", "").replace('/', '.'));
            for (MethodReader method : type.getMethods()) {
                if (method.getProgram() != null && !Grafter.replaces(type.getName(), method.getName())) {
                    for (BasicBlockReader block : method.getProgram().getBasicBlocks()) {
                        block.readAllInstructions(new Uses(agent, type.getName() + "." + method.getName(), faults));
                    }
                }
            }
        }
        faults.forEach(fault -> agent.getDiagnostics().error(null, fault));
    }

    private static boolean isEngine(String file) {
        return file.endsWith(".class") && !file.startsWith("browser/teavm/");
    }

    /** Looks up each method and field that one method uses. */
    private static final class Uses extends AbstractInstructionReader {
        private final DependencyAgent agent;
        private final String user;
        private final Set<String> faults;

        Uses(DependencyAgent agent, String user, Set<String> faults) {
            this.agent = agent;
            this.user = user;
            this.faults = faults;
        }

        @Override
        public void invoke(
                VariableReader result,
                VariableReader instance,
                MethodReference method,
                List<? extends VariableReader> arguments,
                InvocationType type) {
            require(method);
        }

        @Override
        public void invokeDynamic(
                VariableReader result,
                VariableReader instance,
                MethodDescriptor method,
                List<? extends VariableReader> arguments,
                MethodHandle bootstrap,
                List<RuntimeConstant> constants) {
            for (RuntimeConstant constant : constants) {
                if (constant.getKind() == RuntimeConstant.METHOD_HANDLE && isCall(constant.getMethodHandle())) {
                    MethodHandle handle = constant.getMethodHandle();
                    require(new MethodReference(handle.getClassName(), handle.getName(), handle.signature()));
                }
            }
        }

        @Override
        public void getField(VariableReader result, VariableReader instance, FieldReference field, ValueType type) {
            if (agent.getClassSource().resolve(field) == null) {
                faults.add(user + " uses " + field + ", which the browser lacks");
            }
        }

        private static boolean isCall(MethodHandle handle) {
            return handle.getKind().name().startsWith("INVOKE");
        }

        private void require(MethodReference method) {
            String name = method.getClassName() + "." + method.getName();
            if (name.matches(OF_A_MACHINE)) {
                faults.add(user + " uses " + name + ", but the engine has no files, threads or clock");
            } else if (!name.startsWith("[") && agent.getClassSource().resolve(RegexSubstitution.of(method)) == null) {
                faults.add(
                        user + " uses " + name + ", which the browser lacks. Do without, or add it to LibraryStandIns");
            }
        }
    }
}
