package parlour.story.map;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import parlour.story.chart.Arrow;
import parlour.story.chart.Box;

/** A chart with a place on the page for everything. Distances are in CSS pixels from the top left corner. */
record Drawing(double width, double height, List<Frame> frames, List<Shape> shapes, List<Route> routes) {
    record Point(double x, double y) {}

    /** The outline around the stitches of one knot. */
    record Frame(String knot, Point corner, double width, double height) {}

    record Shape(Box box, Inscription inscription, Point corner) {}

    /** An arrow's way from its tail to its head, and the corner of its label. */
    record Route(Arrow arrow, List<Point> points, Inscription label, Point corner) {
        Route backwards() {
            List<Point> reversed = new ArrayList<>(points);
            Collections.reverse(reversed);
            return new Route(arrow, reversed, label, corner);
        }
    }
}
