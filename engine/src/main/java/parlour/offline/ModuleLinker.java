package parlour.offline;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Links Parlour's own ES modules into one, since a file cannot import another. Each becomes a function that returns its
 * exports. It reads imports and exports as Prettier lays them out, and refuses those that would not mean the same
 * afterwards: a default export, an exported {@code let}, {@code import()}, {@code import.meta} and a circle of imports.
 */
final class ModuleLinker {
    private static final Pattern IMPORT =
            Pattern.compile("(?m)^import (?:\\{([^}]*+)} from |\\* as ([\\w$]++) from )?\"([^\"]++)\";");
    private static final Pattern EXPORT =
            Pattern.compile("(?m)^export ((?:const|class|(?:async )?function\\*?) ([\\w$]++))");
    private static final Pattern UNLINKABLE = Pattern.compile("^(?:import|export)\\b|\\bimport(?:\\(|\\.meta)");

    private record Linked(String variable, List<String> exports) {}

    private final UnaryOperator<String> sources;
    private final Map<String, Linked> linked = new HashMap<>();
    private final Set<String> underWay = new LinkedHashSet<>();
    private final StringBuilder script = new StringBuilder();

    private ModuleLinker(UnaryOperator<String> sources) {
        this.sources = sources;
    }

    /** One module that runs some others in order, each after what it imports. */
    static String link(Collection<String> modules, UnaryOperator<String> sources) {
        ModuleLinker linker = new ModuleLinker(sources);
        modules.forEach(linker::link);
        return linker.script.toString();
    }

    private Linked link(String name) {
        Linked done = linked.get(name);
        if (done != null) {
            return done;
        }
        if (!underWay.add(name)) {
            throw new IllegalStateException("These scripts import each other: " + String.join(", ", underWay));
        }
        String body =
                IMPORT.matcher(sources.apply(name)).replaceAll(found -> Matcher.quoteReplacement(binding(name, found)));
        List<String> exports =
                EXPORT.matcher(body).results().map(found -> found.group(2)).toList();
        body = EXPORT.matcher(body).replaceAll("$1");
        refuseUnlinkable(name, body);
        underWay.remove(name);
        Linked module = new Linked("$module" + linked.size(), exports);
        linked.put(name, module);
        script.append("\n// " + name + "\nconst " + module.variable + " = await (async () => {\n" + body + "\nreturn { "
                + String.join(", ", exports) + " };\n})();\n");
        return module;
    }

    private String binding(String importer, MatchResult statement) {
        String name = Assets.resolve(importer, statement.group(3));
        Linked module = link(name);
        if (statement.group(1) == null) {
            return statement.group(2) == null ? "" : "const " + statement.group(2) + " = " + module.variable + ";";
        }
        List<String> bindings = new ArrayList<>();
        for (String wanted : statement.group(1).split(",", -1)) {
            String[] names = wanted.strip().split(" as ", -1);
            if (module.exports.contains(names[0])) {
                bindings.add(String.join(": ", names));
            } else if (!wanted.isBlank()) {
                throw new IllegalStateException(
                        importer + " imports " + names[0] + ", which " + name + " does not export");
            }
        }
        return "const { " + String.join(", ", bindings) + " } = " + module.variable + ";";
    }

    private static void refuseUnlinkable(String name, String body) {
        body.lines()
                .filter(line -> line.contains("port")
                        && !line.contains("/**")
                        && !line.strip().startsWith("*")
                        && !line.strip().startsWith("//"))
                .filter(line -> UNLINKABLE.matcher(line).find())
                .findFirst()
                .ifPresent(line -> {
                    throw new IllegalStateException(name + " cannot go into one file, because of: " + line.strip());
                });
    }
}
