package parlour.story.map;

import java.util.List;
import parlour.story.map.Drawing.Point;

/** The SVG path data for each shape on a map. */
final class PathData {
    private static final double BEND = 14;
    private static final double HEAD_LENGTH = 9;
    private static final double HEAD_WIDTH = 4.2;

    private PathData() {}

    /** A rectangle with round corners, drawn {@code inset} inside the edges of an inscription. */
    static String rounded(double width, double height, double radius, double inset) {
        return cornered(width, height, radius - inset, inset, true);
    }

    /** A rectangle with its corners cut off, like a stop sign. */
    static String cut(double width, double height, double corner) {
        return cornered(width, height, corner, 0, false);
    }

    static String diamond(double size) {
        return cut(size, size, size / 2);
    }

    /** A line through some points with its corners rounded, stopping short for the arrowhead. */
    static String line(List<Point> points) {
        StringBuilder path = new StringBuilder("M" + at(points.get(0)));
        int last = points.size() - 1;
        int i = 1;
        while (i < last) {
            Point before = points.get(i - 1);
            Point corner = points.get(i);
            Point after = points.get(i + 1);
            path.append('L').append(at(leaving(corner, before)));
            if (i + 2 <= last && distance(corner, after) < 2 * BEND) {
                // Two corners close together are one gentle swerve.
                path.append('C')
                        .append(at(corner))
                        .append(' ')
                        .append(at(after))
                        .append(' ');
                path.append(at(leaving(after, points.get(i + 2))));
                i += 2;
            } else {
                path.append('Q').append(at(corner)).append(' ').append(at(leaving(corner, after)));
                i++;
            }
        }
        return path + "L" + at(towards(points.get(last), points.get(last - 1), HEAD_LENGTH / 2));
    }

    /** The head for a line through some points. */
    static String head(List<Point> points) {
        Point tip = points.get(points.size() - 1);
        Point from = points.get(points.size() - 2);
        Point base = towards(tip, from, HEAD_LENGTH);
        double acrossX = (base.y() - tip.y()) * HEAD_WIDTH / HEAD_LENGTH;
        double acrossY = (tip.x() - base.x()) * HEAD_WIDTH / HEAD_LENGTH;
        return "M" + at(tip) + "L" + at(base.x() + acrossX, base.y() + acrossY) + "L"
                + at(towards(tip, from, HEAD_LENGTH * 0.75)) + "L" + at(base.x() - acrossX, base.y() - acrossY) + "Z";
    }

    private static String cornered(double width, double height, double corner, double inset, boolean round) {
        String turn = round ? "A" + at(corner, corner) + " 0 0 1 " : "L";
        double right = width - inset;
        double bottom = height - inset;
        return "M" + at(inset + corner, inset)
                + "L" + at(right - corner, inset) + turn + at(right, inset + corner)
                + "L" + at(right, bottom - corner) + turn + at(right - corner, bottom)
                + "L" + at(inset + corner, bottom) + turn + at(inset, bottom - corner)
                + "L" + at(inset, inset + corner) + turn + at(inset + corner, inset) + "Z";
    }

    private static Point leaving(Point corner, Point neighbour) {
        return towards(corner, neighbour, Math.min(BEND, distance(corner, neighbour) / 2));
    }

    private static Point towards(Point from, Point to, double length) {
        double share = length / Math.max(distance(from, to), 0.01);
        return new Point(from.x() + (to.x() - from.x()) * share, from.y() + (to.y() - from.y()) * share);
    }

    private static double distance(Point one, Point other) {
        return Math.hypot(other.x() - one.x(), other.y() - one.y());
    }

    private static String at(Point point) {
        return at(point.x(), point.y());
    }

    private static String at(double x, double y) {
        return SvgWriter.number(x) + " " + SvgWriter.number(y);
    }
}
