package parlour.browser.teavm;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.FieldHolder;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ReferenceCache;
import org.teavm.parsing.ClassRefsRenamer;
import parlour.browser.regex.BrowserMatcher;
import parlour.browser.regex.BrowserPattern;

/** Turns every use of Java's regular expressions, in our classes and in {@code String}, to {@code browser.regex}. */
final class RegexSubstitution implements ClassHolderTransformer {
    private static final Map<String, String> SUBSTITUTES = Map.of(
            Pattern.class.getName(), BrowserPattern.class.getName(),
            Matcher.class.getName(), BrowserMatcher.class.getName());

    private final ClassRefsRenamer renamer =
            new ClassRefsRenamer(new ReferenceCache(), name -> SUBSTITUTES.getOrDefault(name, name));

    /** The method that a call will go to. */
    static MethodReference of(MethodReference method) {
        String written = method.toString();
        for (Map.Entry<String, String> names : SUBSTITUTES.entrySet()) {
            written = written.replace(names.getKey() + ".", names.getValue() + ".")
                    .replace(
                            names.getKey().replace('.', '/') + ";",
                            names.getValue().replace('.', '/') + ";");
        }
        return MethodReference.parse(written);
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (!type.getName().startsWith("parlour.") && !type.getName().equals(String.class.getName())) {
            return;
        }
        for (FieldHolder field : List.copyOf(type.getFields())) {
            type.removeField(field);
            type.addField(renamer.rename(field));
        }
        for (MethodHolder method : List.copyOf(type.getMethods())) {
            type.removeMethod(method);
            type.addMethod(renamer.rename(method));
        }
    }
}
