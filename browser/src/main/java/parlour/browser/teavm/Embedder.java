package parlour.browser.teavm;

import java.nio.charset.StandardCharsets;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.emit.ProgramEmitter;

/**
 * Puts the resources of the engine and of this module into the compiled engine, as one string. TeaVM's own way, in
 * Base64, would make them a third larger.
 */
final class Embedder implements ClassHolderTransformer {
    /** Comes before each resource's name, and at the very end. */
    static final char ENTRY = '\1';

    /** Comes between a resource's name and its text. */
    static final char TEXT = '\2';

    /** Code, and what a page carries for itself if it needs it. */
    private static final String LEFT_OUT = "(assets|filter|stories|templates)/.*|.*\\.class";

    private final ClassLoader loader;

    Embedder(ClassLoader loader) {
        this.loader = loader;
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.getName().equals(EngineStandIns.class.getName())) {
            StringBuilder all = new StringBuilder();
            ModuleFiles.read(loader, name -> !name.matches(LEFT_OUT))
                    .forEach((name, bytes) -> all.append(ENTRY)
                            .append(name)
                            .append(TEXT)
                            .append(new String(bytes, StandardCharsets.UTF_8)));
            MethodHolder method = type.getMethod(new MethodDescriptor("embedded", String.class));
            method.getModifiers().remove(ElementModifier.NATIVE);
            ProgramEmitter.create(method, context.getHierarchy())
                    .constant(all.append(ENTRY).toString())
                    .returnValue();
        }
    }
}
