package parlour.story.chart;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import parlour.text.BadInputException;
import parlour.text.Json;
import parlour.text.Language;
import parlour.text.Message;
import parlour.text.Position;

/** A chart as JSON, in which a browser sends it to be drawn. It is never stored. */
public final class ChartFormat {
    private static final int MOST_PROBLEMS = 8;

    private ChartFormat() {}

    /** The JSON of a chart. */
    public static String write(Chart chart) {
        return Json.write(Json.object(
                "detail",
                chart.detail().name(),
                "boxes",
                chart.boxes().stream().map(ChartFormat::fieldsOf).toList(),
                "arrows",
                chart.arrows().stream()
                        .map(arrow ->
                                List.of(arrow.from(), arrow.to(), arrow.kind().name(), arrow.choices()))
                        .toList()));
    }

    /** Reads a chart from anyone, and holds it to what {@link Chart#bounded} could have made. */
    public static Chart read(String text, Language language) {
        Json json = Json.parse(text);
        List<Json> listed = json.get("boxes").items();
        if (listed.isEmpty() || listed.size() > Chart.MOST_BOXES) {
            throw damaged();
        }
        List<Box> boxes = new ArrayList<>();
        listed.forEach(box -> boxes.add(box(boxes.size(), box)));
        List<Arrow> arrows = json.get("arrows").items().stream()
                .map(arrow -> new Arrow(
                        id(arrow.get(0), boxes),
                        id(arrow.get(1), boxes),
                        constant(Arrow.Kind.values(), arrow.get(2)),
                        phrases(arrow.get(3)).toList()))
                .toList();
        return new Chart(language, constant(Detail.values(), json.get("detail")), boxes, arrows);
    }

    private static List<Object> fieldsOf(Box box) {
        return List.of(
                box.role().name(),
                box.scene(),
                box.name(),
                box.words(),
                box.question(),
                box.position().file(),
                box.position().line(),
                box.problems(),
                box.unreachable());
    }

    private static Box box(int id, Json fields) {
        return new Box(
                id,
                constant(Box.Role.values(), fields.get(0)),
                phrase(fields.get(1)),
                phrase(fields.get(2)),
                phrase(fields.get(3)),
                phrase(fields.get(4)),
                new Position(fields.get(5).text(), fields.get(6).intValue()),
                phrases(fields.get(7)).limit(MOST_PROBLEMS).toList(),
                fields.get(8).isTrue());
    }

    private static int id(Json number, List<Box> boxes) {
        if (!number.isInt() || number.intValue() < 0 || number.intValue() >= boxes.size()) {
            throw damaged();
        }
        return number.intValue();
    }

    private static <E extends Enum<E>> E constant(E[] constants, Json name) {
        return Stream.of(constants)
                .filter(constant -> constant.name().equals(name.text()))
                .findFirst()
                .orElseThrow(ChartFormat::damaged);
    }

    private static Stream<String> phrases(Json list) {
        return list.items().stream().map(ChartFormat::phrase);
    }

    private static String phrase(Json text) {
        return Phrases.plain(text.text());
    }

    private static BadInputException damaged() {
        return new BadInputException(Message.of("files.damaged"));
    }
}
