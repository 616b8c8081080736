package parlour;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import parlour.testing.Needs;
import parlour.text.Language;

/** Holds the keys that the source uses against those that have English. */
class MessageKeysTest {
    private static final Pattern DEFINED = Pattern.compile("(?m)^([\\w.-]+) *=");
    private static final Pattern SHOWN = Pattern.compile("\\{(\\d)(,n)?}");
    private static final Pattern USED = Pattern.compile("(?:\\bsay|Message\\.of)\\(\\s*\"([\\w.-]+)\"\\s*[,)]");
    private static final Pattern QUOTED = Pattern.compile("[\"`]([a-z]+\\.[\\w.-]*)(?=\"|\\$\\{)");

    @Test
    void everyKeyThatIsUsedHasEnglish() throws IOException {
        assertThat(found(USED, "java", "jte", "js")).isSubsetOf(found(DEFINED, "properties"));
    }

    /** A key may be put together from a beginning that ends in a dot. */
    @Test
    void everyMessageIsUsed() throws IOException {
        Set<String> quoted = found(QUOTED, "java", "jte", "js", "html");
        assertThat(found(DEFINED, "properties"))
                .filteredOn(key -> !quoted.contains(key) && !quoted.contains(key.replaceAll("[^.]+$", "")))
                .isEmpty();
    }

    @Test
    void everyLanguageHasEveryMessageWithTheSameArguments() throws IOException {
        Map<String, Set<String>> english = new TreeMap<>();
        Map<Path, Map<String, Set<String>>> others = new HashMap<>();
        for (Path file : sources("properties")) {
            Map<String, Set<String>> into =
                    file.getParent().endsWith("en") ? english : others.computeIfAbsent(file, key -> new TreeMap<>());
            Files.readAllLines(file).stream()
                    .filter(DEFINED.asPredicate())
                    .forEach(line -> assertThat(into.put(line.split(" *=", 2)[0], argumentsOf(line)))
                            .as(line)
                            .isNull());
        }
        assertThat(others).hasSize(Language.spoken().size() - 1).isNotEmpty();
        others.forEach(
                (file, translated) -> assertThat(Stream.concat(english.keySet().stream(), translated.keySet().stream())
                                .distinct())
                        .as("keys that %s lacks, has to spare, or gives other arguments", file.getFileName())
                        .filteredOn(key -> !Objects.equals(english.get(key), translated.get(key)))
                        .isEmpty());
    }

    /** The arguments that are shown. One that only picks a plural is needed by some languages and not others. */
    private static Set<String> argumentsOf(String line) {
        return SHOWN.matcher(line).results().map(found -> found.group(1)).collect(Collectors.toSet());
    }

    private static Set<String> found(Pattern pattern, String... endings) throws IOException {
        Set<String> found = new TreeSet<>();
        for (Path file : sources(endings)) {
            pattern.matcher(Files.readString(file)).results().forEach(match -> found.add(match.group(1)));
        }
        return found;
    }

    private static List<Path> sources(String... endings) throws IOException {
        List<Path> sources = new ArrayList<>();
        for (String module : List.of("engine", "browser", "app")) {
            try (Stream<Path> files = Files.walk(Needs.ROOT.resolve(module + "/src/main"))) {
                files.filter(file -> Stream.of(endings)
                                .anyMatch(end -> file.toString().endsWith("." + end)))
                        .forEach(sources::add);
            }
        }
        return sources;
    }
}
