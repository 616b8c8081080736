package parlour.story.chart;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import parlour.story.chart.Box.Role;
import parlour.text.Language;

/** Makes a big chart smaller by drawing several boxes as one. */
final class Grouping {
    private static final int MOST_CHOICES_PASSED_ON = 20;

    private Grouping() {}

    /** A chart of passages at any detail. Endings keep boxes of their own. */
    static Chart at(Detail detail, Chart passages) {
        if (detail == Detail.CHOICES) {
            return passages;
        }
        Function<Box, String> scene = detail == Detail.SCENES ? Box::scene : Box::knot;
        return Pruning.of(merged(passages, detail, box -> box.role() == Role.SCENE, scene));
    }

    /** The boxes nearest the start, and one more that stands for all the others. */
    static Chart nearest(int most, Chart chart) {
        if (chart.boxes().size() <= most) {
            return chart;
        }
        Set<Integer> kept = new LinkedHashSet<>(List.of(0));
        Deque<Integer> waiting = new ArrayDeque<>(kept);
        while (!waiting.isEmpty()) {
            for (Arrow arrow : chart.leaving(chart.box(waiting.remove()))) {
                if (kept.size() < most - 1 && kept.add(arrow.to())) {
                    waiting.add(arrow.to());
                }
            }
        }
        for (int id = 0; kept.size() < most - 1; id++) {
            kept.add(id);
        }
        String others = chart.language().say("chart.more", chart.boxes().size() - kept.size());
        List<Box> boxes = chart.boxes().stream()
                .map(box -> kept.contains(box.id()) ? box : leftOut(box, others, chart.language()))
                .toList();
        List<Arrow> arrows = chart.arrows().stream()
                .filter(arrow -> kept.contains(arrow.from()))
                .toList();
        return merged(
                new Chart(chart.language(), chart.detail(), boxes, arrows),
                chart.detail(),
                box -> !kept.contains(box.id()),
                Box::scene);
    }

    private static Box leftOut(Box box, String name, Language language) {
        String words = language.say("chart.restLeftOut");
        return new Box(box.id(), Role.SCENE, name, name, words, "", box.position(), box.problems(), box.unreachable());
    }

    private static Chart merged(Chart chart, Detail detail, Predicate<Box> joins, Function<Box, String> groupOf) {
        Map<String, List<Box>> members = new LinkedHashMap<>();
        for (Box box : chart.boxes()) {
            members.computeIfAbsent(joins.test(box) ? groupOf.apply(box) : "#" + box.id(), name -> new ArrayList<>())
                    .add(box);
        }
        int[] ids = new int[chart.boxes().size()];
        List<Box> boxes = new ArrayList<>();
        members.forEach((name, group) -> {
            group.forEach(member -> ids[member.id()] = boxes.size());
            Box first = group.get(0);
            boxes.add(joins.test(first) ? face(boxes.size(), name, group) : first.numbered(boxes.size()));
        });
        return new Chart(chart.language(), detail, boxes, arrowsBetween(chart, ids, boxes));
    }

    private static Box face(int id, String name, List<Box> group) {
        Box first =
                group.stream().filter(box -> !box.name().isEmpty()).findFirst().orElse(group.get(0));
        List<Box> speaking = group.stream()
                .filter(box -> !box.words().isEmpty() && box.unreachable() == first.unreachable())
                .toList();
        String words =
                first.words().isEmpty() && !speaking.isEmpty() ? speaking.get(0).words() : first.words();
        List<String> problems = group.stream()
                .flatMap(box -> box.problems().stream())
                .distinct()
                .toList();
        boolean unreachable = group.stream().allMatch(Box::unreachable);
        return new Box(id, Role.SCENE, name, name, words, first.question(), first.position(), problems, unreachable);
    }

    /**
     * An arrow that leaves a group takes the words of the choice, inside the group, that led straight to it. One that
     * is never taken is kept only where it explains a group that is never reached.
     */
    private static List<Arrow> arrowsBetween(Chart chart, int[] ids, List<Box> groups) {
        Map<Integer, List<String>> chosenBy = new HashMap<>();
        for (Arrow arrow : chart.arrows()) {
            boolean inside = ids[arrow.from()] == ids[arrow.to()];
            chosenBy.merge(
                    arrow.to(),
                    inside && arrow.choices().size() <= MOST_CHOICES_PASSED_ON ? arrow.choices() : List.of(),
                    (one, another) -> List.of());
        }
        List<Arrow> arrows = new ArrayList<>();
        for (Arrow arrow : chart.arrows()) {
            boolean neverTaken =
                    arrow.kind() == Arrow.Kind.CLOSED || chart.box(arrow.from()).unreachable();
            boolean misleads = neverTaken
                    && !groups.get(ids[arrow.from()]).unreachable()
                    && !groups.get(ids[arrow.to()]).unreachable();
            if (ids[arrow.from()] != ids[arrow.to()] && !misleads) {
                List<String> choices =
                        arrow.choices().isEmpty() ? chosenBy.getOrDefault(arrow.from(), List.of()) : arrow.choices();
                arrows.add(new Arrow(ids[arrow.from()], ids[arrow.to()], arrow.kind(), choices));
            }
        }
        return arrows;
    }
}
