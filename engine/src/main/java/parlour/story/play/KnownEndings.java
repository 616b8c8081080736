package parlour.story.play;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import parlour.story.outline.SceneOutline;
import parlour.story.outline.WrittenTag;
import parlour.story.program.Instruction;
import parlour.story.program.Op;
import parlour.story.program.Program;

/**
 * The endings that a story has as it is written now. One with a tag is known by the tag's fixed words, and one without
 * by the fixed words of its last line, so that a name or a score printed in either does not make it a new ending.
 */
final class KnownEndings {
    /** How {@link #identify} starts for an ending that is known by its last line. No name has this in it. */
    static final String BY_LINE = "\n";

    private final List<Ending> fixed = new ArrayList<>();

    /** The words between the printed values of each tag that has some. */
    private final Map<String, List<String>> patterns = new LinkedHashMap<>();

    /** Whether a tag is nothing but printed values, and so may name any number of endings. */
    private boolean isOpen;

    /** The last line of each scene whose tag says that it is an ending, but gives no name. */
    private final Set<String> nameless = new HashSet<>();

    /** For each address, a hash of the fixed words from there to the end of the line. */
    private final int[] lines;

    KnownEndings(Program program) {
        for (WrittenTag tag : program.outline().tags()) {
            for (String reading : tag.readings()) {
                Ending.in(List.of(reading)).ifPresent(ending -> add(ending, !tag.isFixed() && reading.contains("{")));
            }
        }
        for (SceneOutline scene : program.outline().scenes()) {
            if (scene.tags().stream().anyMatch(tag -> Ending.in(tag.readings()).equals(Optional.of(Ending.UNNAMED)))) {
                nameless.add(
                        scene.prose().isEmpty()
                                ? ""
                                : scene.prose().get(scene.prose().size() - 1));
            }
        }
        lines = new int[program.size() + 1];
        for (int at = program.size() - 1; at >= 0; at--) {
            Instruction step = program.instruction(at);
            int rest = step.op() == Op.NEWLINE ? 0 : lines[at + 1];
            lines[at] = step.op() == Op.TEXT ? step.text().hashCode() + 31 * rest : rest;
        }
    }

    /** What {@link #identify} gives for each ending that a tag names. */
    List<String> named() {
        List<String> named = new ArrayList<>(patterns.keySet());
        fixed.forEach(ending -> named.add(words(ending)));
        return named;
    }

    /** How many endings have a tag with no name. Each is known by its last line, as one with no tag is. */
    int nameless() {
        return nameless.size();
    }

    /** What an ending with no tag is known by, given the address of its last line. */
    int lineAt(int address) {
        return address < 0 || address >= lines.length ? 0 : lines[address];
    }

    /** Which of the story's endings this is, unless it has since been renamed or taken out. */
    Optional<String> identify(EndingsFound.Found found) {
        if (found.line().isPresent()) {
            int line = found.line().getAsInt();
            return Arrays.stream(lines).anyMatch(known -> known == line)
                    ? Optional.of(BY_LINE + line)
                    : Optional.empty();
        }
        String words = words(found.ending());
        if (fixed.contains(found.ending())) {
            return Optional.of(words);
        }
        // Release 1.0 stored an ending that had no tag just as one whose tag says neither win nor lose.
        boolean mayHaveNoTag = found.isFromOldSave() && found.ending().kind() == Ending.Kind.NEITHER;
        return patterns.entrySet().stream()
                .filter(pattern -> fits(words, pattern.getValue()))
                .max((one, other) -> length(one.getValue()) - length(other.getValue()))
                .map(Map.Entry::getKey)
                .or(() -> isOpen || mayHaveNoTag ? Optional.of(words) : Optional.empty());
    }

    private void add(Ending ending, boolean prints) {
        List<String> pieces = List.of(words(ending).split("\\{[^{}]*\\}", -1));
        if (!prints) {
            if (!fixed.contains(ending) && !ending.equals(Ending.UNNAMED)) {
                fixed.add(ending);
            }
        } else if (String.join("", pieces).isBlank()) {
            isOpen = true;
        } else {
            patterns.put(String.join("{}", pieces), pieces);
        }
    }

    /** The value of the tag that would name an ending. */
    private static String words(Ending ending) {
        return switch (ending.kind()) {
            case WIN -> "win " + ending.name();
            case LOSE -> "lose " + ending.name();
            case NEITHER -> ending.name();
        };
    }

    /** A value may print as nothing, which closes up the spaces around it, or be so long that the name is cut short. */
    private static boolean fits(String words, List<String> pieces) {
        int at = 0;
        for (String piece : pieces) {
            int found = words.indexOf(piece.strip(), at);
            if (found < 0) {
                return at > 0 && words.endsWith("…");
            }
            at = found + piece.strip().length();
        }
        return words.startsWith(pieces.get(0).strip())
                && words.endsWith(pieces.get(pieces.size() - 1).strip());
    }

    private static int length(List<String> pieces) {
        return String.join("", pieces).length();
    }
}
