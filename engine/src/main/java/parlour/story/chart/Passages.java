package parlour.story.chart;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import parlour.story.chart.Box.Role;
import parlour.story.check.Problem;
import parlour.story.play.Ending;
import parlour.story.program.ChoicePoint;
import parlour.story.program.Instruction;
import parlour.story.program.Op;
import parlour.story.program.Program;
import parlour.story.program.Scene;
import parlour.text.Language;
import parlour.text.Position;

/** Makes the finest chart of a program: a box for every passage, even those that say nothing. */
final class Passages {
    private record Stop(int address, Ending ending) {}

    private record Exit(int target, Arrow.Kind kind, List<String> choices) {}

    /** What has been learnt of one passage. */
    private static final class Passage {
        final List<Exit> exits = new ArrayList<>();
        final List<Stop> stops = new ArrayList<>();
        final Set<Problem.Kind> problems = EnumSet.noneOf(Problem.Kind.class);
        int firstWords = ControlFlow.NOWHERE;
        String chosenBy = "";
        int question = ControlFlow.NOWHERE;
        int lastWords = ControlFlow.NOWHERE;
        boolean visited;
        boolean branches;
    }

    private final Program program;
    private final Language language;
    private final CheckOverlay findings;
    private final ControlFlow flow;
    private final BoxWording wording;
    private final BitSet reached;
    private final Map<Integer, Passage> passages = new HashMap<>();
    private final List<Box> boxes = new ArrayList<>();
    private final List<Arrow> arrows = new ArrayList<>();

    private Passages(Program program, CheckOverlay findings, Language language) {
        this.program = program;
        this.language = language;
        this.findings = findings;
        flow = new ControlFlow(program);
        wording = new BoxWording(program, flow);
        reached = Reach.of(program, flow, findings);
    }

    static Chart of(Program program, CheckOverlay findings, Language language) {
        Passages reader = new Passages(program, findings, language);
        reader.read();
        return reader.chart();
    }

    private void read() {
        // An END needs a box of its own only if play can come to it without passing an ending tag.
        BitSet afterTag = new BitSet();
        BitSet withoutTag = new BitSet();
        for (int address : flow.order()) {
            Passage passage = passageAt(address);
            Optional<Ending> tagged = wording.endingAt(address);
            boolean named = tagged.isPresent() || (afterTag.get(address) && !withoutTag.get(address));
            tagged.ifPresent(ending -> passage.stops.add(new Stop(address, ending)));
            if (!named && findings.isStop(address)) {
                passage.stops.add(new Stop(address, Ending.UNNAMED));
            }
            for (int next : flow.next(address)) {
                (named ? afterTag : withoutTag).set(next);
            }
            readText(passage, address);
            readExits(passage, address);
        }
        findings.place(flow.order()).forEach((problem, address) -> {
            passageAt(address).problems.add(problem.kind());
            passageAt(address).visited = true;
        });
    }

    private void readText(Passage passage, int address) {
        if (wording.isSpoken(address)) {
            boolean better = passage.firstWords == ControlFlow.NOWHERE
                    || (findings.isUnreachable(passage.firstWords) && !findings.isUnreachable(address));
            passage.firstWords = better ? address : passage.firstWords;
            passage.lastWords = address;
        }
        if (program.isText(address) && !findings.isUnreachable(address)) {
            passage.visited |= reached.get(address);
        }
    }

    private void readExits(Passage passage, int address) {
        Instruction instruction = program.instruction(address);
        Op op = instruction.op();
        boolean leaves = Arrays.stream(flow.next(address)).allMatch(next -> flow.head(next) == next);
        passage.visited |= leaves && reached.get(address);
        passage.branches |= op == Op.JUMP_IF || op == Op.CHOICE;
        for (int next : flow.next(address)) {
            if (flow.head(next) == next) {
                passage.exits.add(new Exit(next, op == Op.JUMP ? kindAt(address) : Arrow.Kind.ONWARD, List.of()));
            }
        }
        List<String> choices = List.of();
        if (op == Op.CHOICE) {
            ChoicePoint point = program.choicePoint(instruction.operand());
            choices = List.of(point.fallback() ? language.say("chart.fallback") : Phrases.told(point.wording()));
            passage.question = passage.lastWords;
            passageAt(instruction.target()).chosenBy = choices.get(0);
        }
        for (int target : flow.branches(address)) {
            passage.exits.add(new Exit(target, kindAt(address), choices));
        }
    }

    private Arrow.Kind kindAt(int address) {
        return switch (program.instruction(address).op()) {
            case TUNNEL, TUNNEL_INDIRECT -> Arrow.Kind.TUNNEL;
            case CHOICE ->
                program.isText(address) && findings.isUnreachable(address) ? Arrow.Kind.CLOSED : Arrow.Kind.ONWARD;
            default ->
                address > 0 && program.instruction(address - 1).op() == Op.THREAD
                        ? Arrow.Kind.THREAD
                        : Arrow.Kind.ONWARD;
        };
    }

    private Passage passageAt(int address) {
        return passages.computeIfAbsent(flow.head(address), head -> new Passage());
    }

    private Chart chart() {
        boxes.add(new Box(0, Role.START, "", "", "", "", new Position(program.name(), 1), List.of(), false));
        List<Integer> heads =
                passages.keySet().stream().filter(this::isDrawn).sorted().toList();
        Map<Integer, Integer> ids = new HashMap<>();
        for (int head : heads) {
            ids.put(head, boxes.size());
            addBoxes(head, passageAt(head));
        }
        arrows.add(new Arrow(0, ids.getOrDefault(program.start(), 0), Arrow.Kind.ONWARD, List.of()));
        for (int head : heads) {
            for (Exit exit : passageAt(head).exits) {
                Integer from = ids.get(head);
                Integer to = ids.get(exit.target());
                if (from != null && to != null) {
                    // In a passage that is never reached, it goes without saying that no choice is offered.
                    boolean obvious =
                            exit.kind() == Arrow.Kind.CLOSED && boxes.get(from).unreachable();
                    arrows.add(new Arrow(from, to, obvious ? Arrow.Kind.ONWARD : exit.kind(), exit.choices()));
                }
            }
        }
        return new Chart(language, Detail.CHOICES, boxes, arrows);
    }

    /** A function is no place that a player goes, so it is drawn only to carry a flag. */
    private boolean isDrawn(int head) {
        return program.sceneAt(head).kind() != Scene.Kind.FUNCTION
                || !passageAt(head).problems.isEmpty();
    }

    private void addBoxes(int head, Passage passage) {
        Scene scene = program.sceneAt(head);
        boolean opens = scene.entry() == head;
        boolean isEnding = passage.stops.size() == 1 && (passage.exits.isEmpty() || !passage.branches);
        Ending ending = isEnding ? passage.stops.get(0).ending() : Ending.UNNAMED;
        String name = opens || scene.kind() == Scene.Kind.FUNCTION ? scene.name() : "";
        Box box = new Box(
                boxes.size(),
                isEnding ? roleOf(ending) : Role.SCENE,
                scene.name(),
                ending.name().isEmpty() ? name : ending.name(),
                wordsOf(passage),
                passage.question == ControlFlow.NOWHERE ? "" : wording.questionAt(passage.question),
                opens ? scene.position() : program.position(head),
                passage.problems.stream().map(kind -> kind.label().in(language)).toList(),
                !passage.visited);
        boxes.add(box);
        if (!isEnding) {
            passage.stops.forEach(stop -> addEnding(box, stop));
        }
    }

    /** An ending that only some of the ways through a passage come to. */
    private void addEnding(Box from, Stop stop) {
        int line = wording.lineBefore(stop.address());
        boolean silent = line == ControlFlow.NOWHERE;
        arrows.add(new Arrow(from.id(), boxes.size(), Arrow.Kind.ONWARD, List.of()));
        boxes.add(new Box(
                boxes.size(),
                roleOf(stop.ending()),
                from.scene(),
                stop.ending().name(),
                silent ? "" : wording.from(line),
                "",
                program.position(stop.address()),
                List.of(),
                !reached.get(stop.address())));
    }

    /** Most choices say their own words again, and those are on the arrow already. */
    private String wordsOf(Passage passage) {
        boolean silent = passage.firstWords == ControlFlow.NOWHERE
                || (passage.visited && findings.isUnreachable(passage.firstWords));
        String words = silent ? "" : wording.from(passage.firstWords);
        boolean echoes = (words + " ").startsWith(passage.chosenBy + " ");
        return echoes ? words.substring(passage.chosenBy.length()).strip() : words;
    }

    private static Role roleOf(Ending ending) {
        return switch (ending.kind()) {
            case WIN -> Role.WIN;
            case LOSE -> Role.LOSE;
            case NEITHER -> Role.END;
        };
    }
}
