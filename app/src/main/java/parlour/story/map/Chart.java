package parlour.story.map;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A story as boxes and arrows, before anything has a place on the page. The first box is the start. */
public final class Chart {
    private record Way(int from, int to, Arrow.Kind kind) {}

    private final Detail detail;
    private final List<Box> boxes;
    private final List<Arrow> arrows = new ArrayList<>();
    private final List<List<Arrow>> leaving = new ArrayList<>();

    /** Arrows that go the same way become one. */
    Chart(Detail detail, List<Box> boxes, List<Arrow> arrows) {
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

    List<Arrow> arrows() {
        return arrows;
    }

    /** The boxes of each knot that is drawn in a frame, by the knot's name. */
    Map<String, List<Box>> frames() {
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
