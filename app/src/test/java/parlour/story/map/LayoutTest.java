package parlour.story.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.story.chart.Arrow;
import parlour.story.chart.Chart;
import parlour.story.chart.Detail;
import parlour.story.map.Drawing.Point;
import parlour.story.map.Drawing.Shape;
import parlour.text.Resources;

/** Where things go on the page, for stories from the neat to the hostile. */
class LayoutTest {
    @Test
    void grannysGardenIsSymmetricalWithLeftOnTheLeft() {
        Drawing drawing = Layout.of(Maps.checked(Maps.compile(Resources.text("stories/grannys-garden.ink")))
                .chart());
        double middle = centre(drawing, "crossroads");
        assertThat(centre(drawing, "dungeon")).isCloseTo(middle, within(1.0));
        assertThat(middle - centre(drawing, "bears_den"))
                .isPositive()
                .isCloseTo(centre(drawing, "monsters_den") - middle, within(1.0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"grannys-garden", "gull-rock", "marrow-mystery"})
    void aBundledStoryIsTidyAtEveryDetail(String name) {
        var program = Maps.compile(Resources.text("stories/" + name + ".ink"));
        for (Detail detail : Detail.values()) {
            assertTidy(Maps.unchecked(program, detail).chart());
        }
    }

    @Test
    void randomStoriesAreTidyAtEveryDetail() {
        for (int seed = 0; seed < Integer.getInteger("map.stories", 40); seed++) {
            var program = Maps.compile(tangle(new Random(seed), 1 + seed % 12, seed % 4, 1 + seed % 3));
            for (Detail detail : Detail.values()) {
                assertTidy(Maps.unchecked(program, detail).chart());
            }
        }
    }

    static Stream<Named<String>> hostileStories() {
        return Stream.of(
                Named.of(
                        "a long chain",
                        "-> k0\n"
                                + lines(20_000, i -> "== k" + i + "\nOn.\n-> " + (i < 19_999 ? "k" + (i + 1) : "END"))),
                Named.of(
                        "a wide fan",
                        lines(3000, i -> "* [Go " + i + "] Gone " + i + ". # ending: E" + i + "\n-> END")),
                Named.of(
                        "every knot to every other",
                        "-> k0\n"
                                + lines(
                                        70,
                                        i -> "== k" + i + "\nHere.\n" + lines(70, j -> "+ [To " + j + "] -> k" + j))),
                Named.of(
                        "a chain that keeps going back",
                        "-> k0\n"
                                + lines(
                                        240,
                                        i -> "== k" + i + "\nOn.\n+ [On] -> k" + (i + 1) % 240 + "\n+ [Back] -> k0")),
                Named.of("knots that nothing leads to", "-> END\n" + lines(2000, i -> "== k" + i + "\nAlone.\n-> END")),
                Named.of("a tangle", tangle(new Random(1), 200, 0, 3)),
                Named.of("a tangle of stitches", tangle(new Random(2), 40, 5, 3)));
    }

    @ParameterizedTest
    @MethodSource("hostileStories")
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aHostileStoryIsCutDownToWhatCanBeLaidOut(String ink) {
        Chart chart = Maps.unchecked(Maps.compile(ink), Detail.SCENES).chart();
        assertThat(chart.boxes()).hasSizeLessThanOrEqualTo(250);
        assertTidy(chart);
    }

    @Test
    void whatDoesNotFitIsCountedInThePictureAndWholeInMermaid() {
        String ink = "-> k0\n" + lines(300, i -> "== k" + i + "\nOn.\n-> k" + (i + 1) % 300);
        StoryMap map = Maps.unchecked(Maps.compile(ink), Detail.KNOTS);
        assertThat(map.svg()).contains("and 52 more").doesNotContain("k299");
        assertThat(map.mermaid()).contains("k299").doesNotContain("52 more");
    }

    /** Nothing overlaps, each arrow joins its two boxes, and any that is not drawn has a signpost. */
    private static void assertTidy(Chart chart) {
        Drawing drawing = Layout.of(chart);
        List<Rectangle2D> taken = new ArrayList<>();
        drawing.shapes().forEach(shape -> taken.add(area(shape.corner(), shape.inscription(), 0)));
        for (Drawing.Route route : drawing.routes()) {
            List<Point> points = route.points();
            assertTouches(points.get(0), drawing.shapes().get(route.arrow().from()));
            assertTouches(
                    points.get(points.size() - 1),
                    drawing.shapes().get(route.arrow().to()));
            if (!route.label().lines().isEmpty()) {
                taken.add(area(route.corner(), route.label(), 0));
            }
        }
        Rectangle2D page = new Rectangle2D.Double(-1, -1, drawing.width() + 2, drawing.height() + 2);
        for (int i = 0; i < taken.size(); i++) {
            assertThat(page.contains(taken.get(i)))
                    .as("%s is on the page", taken.get(i))
                    .isTrue();
            assertThat(taken.subList(0, i)).noneMatch(taken.get(i)::intersects);
        }
        var drawn = drawing.routes().stream().map(Drawing.Route::arrow).collect(Collectors.toSet());
        for (Arrow arrow : chart.arrows()) {
            if (!drawn.contains(arrow)) {
                assertThat(drawing.shapes().get(arrow.from()).inscription().lines())
                        .anyMatch(line -> line.text().startsWith("→"));
            }
        }
    }

    private static void assertTouches(Point end, Shape shape) {
        assertThat(area(shape.corner(), shape.inscription(), 1).contains(end.x(), end.y()))
                .as("%s touches %s", end, shape)
                .isTrue();
    }

    private static Rectangle2D area(Point corner, Inscription inscription, double margin) {
        return new Rectangle2D.Double(
                corner.x() - margin,
                corner.y() - margin,
                inscription.width() + 2 * margin,
                inscription.height() + 2 * margin);
    }

    private static double centre(Drawing drawing, String scene) {
        Shape shape = drawing.shapes().stream()
                .filter(each -> each.box().scene().equals(scene))
                .findFirst()
                .orElseThrow();
        return shape.corner().x() + shape.inscription().width() / 2;
    }

    /** Knots and stitches whose choices lead anywhere at all. */
    private static String tangle(Random random, int knots, int stitches, int choices) {
        IntFunction<String> choice = number -> {
            int stitch = random.nextInt(stitches + 1);
            String target = "k" + random.nextInt(knots) + (stitch == 0 ? "" : ".s" + (stitch - 1));
            return "+ [Choice " + number + "] "
                    + List.of("-> ", "Off you go. -> ").get(random.nextInt(2))
                    + (random.nextInt(8) == 0 ? "END" : target);
        };
        return "-> k0\n"
                + lines(
                        knots,
                        knot -> "== k" + knot + "\nA knot.\n" + lines(choices, choice) + "\n"
                                + lines(stitches, stitch -> "= s" + stitch + "\nA stitch.\n" + lines(choices, choice)));
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n"));
    }
}
