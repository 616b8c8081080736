package parlour.story.chart;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Takes out the boxes that a person would not draw: those that say nothing and only lead on, or lead nowhere. */
final class Pruning {
    private static final int UNKNOWN = -1;
    private static final int NOWHERE = -2;

    private final Chart chart;
    private final BitSet chosen = new BitSet();
    private final int[] standIns;

    private Pruning(Chart chart) {
        this.chart = chart;
        standIns = chart.boxes().stream().mapToInt(box -> UNKNOWN).toArray();
        chart.arrows().stream().filter(arrow -> !arrow.choices().isEmpty()).forEach(arrow -> chosen.set(arrow.to()));
    }

    static Chart of(Chart chart) {
        return new Pruning(chart).pruned();
    }

    private Chart pruned() {
        chart.boxes().forEach(box -> findStandIn(box.id()));
        int[] ids = new int[standIns.length];
        List<Box> boxes = new ArrayList<>();
        for (Box box : chart.boxes()) {
            if (standIns[box.id()] == box.id()) {
                ids[box.id()] = boxes.size();
                boxes.add(box.numbered(boxes.size()));
            }
        }
        List<Arrow> arrows = chart.arrows().stream()
                .filter(arrow -> standIns[arrow.from()] == arrow.from() && standIns[arrow.to()] != NOWHERE)
                .map(arrow -> arrow.between(ids[arrow.from()], ids[standIns[arrow.to()]]))
                .toList();
        return new Chart(chart.language(), chart.detail(), boxes, arrows);
    }

    /** Follows a run of silent boxes to its end. A ring of them keeps one, to show the loop. */
    private void findStandIn(int start) {
        List<Integer> run = new ArrayList<>();
        int id = start;
        while (id != NOWHERE && standIns[id] == UNKNOWN) {
            standIns[id] = id;
            run.add(id);
            id = onwardFrom(chart.box(id));
        }
        int standIn = id == NOWHERE ? NOWHERE : standIns[id];
        for (int at = run.size() - 1; at >= 0; at--) {
            // A choice must lead somewhere, however little is there.
            standIn = standIn == NOWHERE && chosen.get(run.get(at)) ? run.get(at) : standIn;
            standIns[run.get(at)] = standIn;
        }
    }

    /** The box that can take this one's place: itself if it is worth drawing. */
    private int onwardFrom(Box box) {
        List<Arrow> arrows = chart.leaving(box);
        if (box.role() != Box.Role.SCENE
                || !box.words().isEmpty()
                || !box.problems().isEmpty()
                || arrows.size() > 1) {
            return box.id();
        }
        if (arrows.isEmpty()) {
            return box.name().isEmpty() ? NOWHERE : box.id();
        }
        Arrow only = arrows.get(0);
        boolean intoOwnStitch = chart.box(only.to()).scene().startsWith(box.scene() + ".");
        boolean plain = only.kind() == Arrow.Kind.ONWARD && only.choices().isEmpty();
        return plain && (box.name().isEmpty() || intoOwnStitch) ? only.to() : box.id();
    }
}
