package parlour.story.chart;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import parlour.story.check.Report;
import parlour.story.outline.Outline;
import parlour.story.program.Program;
import parlour.text.Language;

/** A story as boxes and arrows, before anything has a place on the page. The first box is the start. */
public final class Chart {
    /** The most boxes that are ever laid out, which bounds the time that any story can take. */
    static final int MOST_BOXES = 250;

    private static final int EASY_BOXES = 40;
    private static final int EASY_ARROWS = 70;

    private record Way(int from, int to, Arrow.Kind kind) {}

    private final Language language;
    private final Detail detail;
    private final List<Box> boxes;
    private final List<Arrow> arrows = new ArrayList<>();
    private final List<List<Arrow>> leaving = new ArrayList<>();

    /** Arrows that go the same way become one. */
    Chart(Language language, Detail detail, List<Box> boxes, List<Arrow> arrows) {
        this.language = language;
        this.detail = detail;
        this.boxes = List.copyOf(boxes);
        boxes.forEach(box -> leaving.add(new ArrayList<>()));
        Map<Way, Set<String>> ways = new LinkedHashMap<>();
        for (Arrow arrow : arrows) {
            ways.computeIfAbsent(new Way(arrow.from(), arrow.to(), arrow.kind()), way -> new LinkedHashSet<>())
                    .addAll(arrow.choices());
        }
        ways.forEach((way, choices) -> {
            Arrow joined = new Arrow(way.from(), way.to(), way.kind(), List.copyOf(choices));
            this.arrows.add(joined);
            leaving.get(way.from()).add(joined);
        });
    }

    /** A story's chart with what a check found, at the detail asked for or else the finest that is easy to read. */
    public static Chart of(Program program, Report report, Optional<Detail> asked, Language language) {
        Chart passages = Pruning.of(Passages.of(program, new CheckOverlay(program, report), language));
        Chart chart = passages;
        for (Detail detail : asked.map(List::of).orElse(List.of(Detail.values()))) {
            chart = Grouping.at(detail, passages);
            if (chart.boxes.size() <= EASY_BOXES && chart.arrows.size() <= EASY_ARROWS) {
                break;
            }
        }
        return chart;
    }

    /** As much of it as one picture can show: the boxes nearest the start, and one that counts the rest. */
    public Chart bounded() {
        return Grouping.nearest(MOST_BOXES, this);
    }

    /** The chart with each knot's name in any words, as its card has it, in place of its ink name. */
    public Chart titled(Outline outline) {
        Map<String, String> titles = new HashMap<>();
        outline.scenes().stream()
                .filter(scene -> !scene.name().contains("."))
                .forEach(scene -> titles.put(scene.name(), Phrases.plain(scene.title())));
        List<Box> named = boxes.stream()
                .map(box ->
                        box.name().equals(box.scene()) ? box.named(titles.getOrDefault(box.name(), box.name())) : box)
                .toList();
        return new Chart(language, detail, named, arrows);
    }

    /** The chart for a writer on cards, where the plain ends of some knots are not endings but work still to do. */
    public Chart stoppingShortIn(List<String> knots) {
        String flag = language.say("chart.justStops");
        List<Box> marked = boxes.stream()
                .map(box -> box.role() == Box.Role.END && knots.contains(box.scene()) ? box.unfinished(flag) : box)
                .toList();
        return new Chart(language, detail, marked, arrows);
    }

    /** The language of Parlour's own words on it. */
    public Language language() {
        return language;
    }

    /** How much of the story each box stands for. */
    public Detail detail() {
        return detail;
    }

    /** The boxes, in the order that they were written. */
    public List<Box> boxes() {
        return boxes;
    }

    /** The box with an id. */
    public Box box(int id) {
        return boxes.get(id);
    }

    /** The arrows that leave a box, in the order that they were written. */
    public List<Arrow> leaving(Box box) {
        return List.copyOf(leaving.get(box.id()));
    }

    /** All the arrows. */
    public List<Arrow> arrows() {
        return Collections.unmodifiableList(arrows);
    }

    /** The boxes of each knot that is drawn in a frame, by the knot's name. */
    public Map<String, List<Box>> frames() {
        Map<String, List<Box>> frames = new LinkedHashMap<>();
        for (Box box : boxes) {
            if (detail == Detail.SCENES
                    && box.role() == Box.Role.SCENE
                    && !box.knot().isEmpty()) {
                frames.computeIfAbsent(box.knot(), knot -> new ArrayList<>()).add(box);
            }
        }
        frames.values().removeIf(members -> members.size() < 2);
        return frames;
    }
}
