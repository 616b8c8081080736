package parlour.browser.parity;

import java.io.File;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Compiles {@link Trials} with the settings that the pom has for the engine. TeaVM's plugin cannot see test classes. */
public final class TrialsCompiler {
    private TrialsCompiler() {}

    /** For {@code bench/simulate}, which names the file to write. */
    public static void main(String[] arguments) throws TeaVMToolException {
        compile(Path.of(arguments[0]));
    }

    static Path compile(Path script) throws TeaVMToolException {
        TeaVMTool teavm = new TeaVMTool();
        teavm.setMainClass(Trials.class.getName());
        teavm.setClassLoader(Trials.class.getClassLoader());
        teavm.setClassPath(Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(File::new)
                .toList());
        teavm.setTargetDirectory(script.toAbsolutePath().resolveSibling("").toFile());
        teavm.setTargetFileName(script.getFileName().toString());
        teavm.setJsModuleType(JSModuleType.NONE);
        teavm.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
        teavm.setObfuscated(true);
        teavm.setStrict(false);
        teavm.generate();
        if (!teavm.getProblemProvider().getSevereProblems().isEmpty()) {
            TeaVMProblemRenderer.describeProblems(
                    teavm.getDependencyInfo().getCallGraph(),
                    teavm.getProblemProvider(),
                    new ConsoleTeaVMToolLog(false));
            throw new IllegalStateException("The trials use something that the browser lacks");
        }
        return script;
    }
}
