package parlour.story.check;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import parlour.story.program.Program;
import parlour.text.Message;
import parlour.text.Position;

/** The lines of a story that have text, and which of them a player has been shown any of. */
final class TextLines {
    private static final int NO_TEXT = -1;

    /** @param address of its first text */
    private record Line(Position position, int address) {}

    private final Program program;
    private final List<Line> lines = new ArrayList<>();
    private final int[] lineAt;
    private final BitSet shown = new BitSet();
    private final BitSet sought = new BitSet();
    private int reached;

    TextLines(Program program) {
        this.program = program;
        lineAt = new int[program.size()];
        Map<Position, Integer> numbers = new HashMap<>();
        for (int address = 0; address < lineAt.length; address++) {
            lineAt[address] = NO_TEXT;
            if (program.isText(address)) {
                Position position = program.position(address);
                if (numbers.putIfAbsent(position, lines.size()) == null) {
                    lines.add(new Line(position, address));
                }
                sought.set(address);
                lineAt[address] = numbers.getOrDefault(position, NO_TEXT);
            }
        }
    }

    /** Notes that the text at an address was shown. */
    void show(int address) {
        int line = lineAt[address];
        if (line != NO_TEXT && !shown.get(line)) {
            shown.set(line);
            reached++;
        }
    }

    int reached() {
        return reached;
    }

    /** Gives up on all text but that at some addresses, since no player can see it. */
    void seekOnly(BitSet addresses) {
        sought.and(addresses);
    }

    /** Whether any text may yet be the first that its line shows. */
    boolean seeksAny() {
        return sought.stream().anyMatch(this::seeks);
    }

    /** Whether the text at an address may yet be the first that its line shows. */
    boolean seeks(int address) {
        return sought.get(address) && !shown.get(lineAt[address]);
    }

    /** The addresses of all such text. */
    BitSet sought() {
        BitSet addresses = new BitSet();
        sought.stream().filter(this::seeks).forEach(addresses::set);
        return addresses;
    }

    /** The share so far. Scenes are called unreachable only once nothing more can be shown. */
    Coverage coverage(boolean complete) {
        Set<String> scenes = new HashSet<>();
        if (complete) {
            lines.forEach(line -> scenes.add(scene(line)));
            shown.stream().forEach(line -> scenes.remove(scene(lines.get(line))));
        }
        return new Coverage(lines.size(), reached, scenes);
    }

    /** A warning for each run of lines in one scene that were never shown. */
    List<Problem> unreachablePassages() {
        List<Integer> order = new ArrayList<>();
        for (int line = 0; line < lines.size(); line++) {
            order.add(line);
        }
        order.sort(Comparator.comparing(line -> lines.get(line).position(), Findings.AS_WRITTEN));
        List<Problem> passages = new ArrayList<>();
        List<Line> run = new ArrayList<>();
        for (int number : order) {
            Line line = lines.get(number);
            if (!run.isEmpty() && (shown.get(number) || !belongTogether(run.get(0), line))) {
                passages.add(passage(run));
                run.clear();
            }
            if (!shown.get(number)) {
                run.add(line);
            }
        }
        if (!run.isEmpty()) {
            passages.add(passage(run));
        }
        return passages;
    }

    private boolean belongTogether(Line one, Line other) {
        // A story that came as JSON has a path in place of each file's name, and no lines.
        return scene(one).equals(scene(other))
                && (one.position().line() == 0
                        || one.position().file().equals(other.position().file()));
    }

    private Problem passage(List<Line> run) {
        Line first = run.get(0);
        int last = run.get(run.size() - 1).position().line();
        Message wording = !first.position().hasLine()
                ? Message.of("check.unseenPieces", run.size())
                : run.size() == 1 ? Message.of("check.unseenLine") : Message.of("check.unseenLines", run.size(), last);
        return Problem.at(Problem.Kind.UNREACHABLE, program, first.address(), wording, Optional.empty())
                .upTo(last);
    }

    private String scene(Line line) {
        return program.sceneAt(line.address()).name();
    }
}
