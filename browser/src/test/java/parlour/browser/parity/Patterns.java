package parlour.browser.parity;

import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import parlour.testing.Needs;

/** Finds the engine's regular expressions. TeaVM reads one only when it is first used, which may be in a classroom. */
final class Patterns {
    private static final Path SOURCES = Needs.ROOT.resolve("engine/src/main/java");
    private static final Pattern LITERAL = Pattern.compile(
            "\\.(?:compile|matches|split|replaceAll|replaceFirst)\\(\\s*\"((?:[^\"\\\\]|\\\\.)++)\"\\s*(?:,|(?<method>\\)))");

    private Patterns() {}

    /** Those that are constants or inside them, and those that are written out where they are used. */
    static Collection<Pattern> ofTheEngine() throws IOException, ReflectiveOperationException {
        List<Pattern> found = new ArrayList<>();
        try (Stream<Path> files = Files.walk(SOURCES)) {
            for (Path file : files.filter(path -> path.toString().matches(".*[/\\\\][A-Z]\\w*\\.java"))
                    .toList()) {
                String name =
                        SOURCES.relativize(file).toString().replace(".java", "").replaceAll("[/\\\\]", ".");
                for (Class<?> type : Class.forName(name).getNestMembers()) {
                    addFields(type, null, found, 0);
                }
                LITERAL.matcher(Files.readString(file))
                        .results()
                        // With one argument, these two take a replacement.
                        .filter(call -> !(call.group().startsWith(".replace") && call.group(2) != null))
                        .forEach(call -> found.add(Pattern.compile(call.group(1)
                                .replaceAll("(?<!\\\\)\\\\u", "\\\\\\\\u")
                                .translateEscapes())));
            }
        }
        Map<String, Pattern> distinct = new TreeMap<>();
        found.forEach(pattern -> distinct.put(pattern.pattern() + pattern.flags(), pattern));
        return distinct.values();
    }

    private static void addFields(Class<?> type, Object owner, List<Pattern> found, int depth)
            throws IllegalAccessException {
        for (Field field : type.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) == (owner == null)) {
                field.setAccessible(true);
                add(field.get(owner), found, depth + 1);
            }
        }
    }

    private static void add(Object value, List<Pattern> found, int depth) throws IllegalAccessException {
        if (value instanceof Pattern pattern) {
            found.add(pattern);
        } else if (value instanceof Map<?, ?> map) {
            add(map.values(), found, depth);
        } else if (value instanceof Collection<?> items) {
            for (Object item : items) {
                add(item, found, depth);
            }
        } else if (value != null && depth < 3 && value.getClass().getName().startsWith("parlour.")) {
            addFields(value.getClass(), value, found, depth);
        }
    }
}
