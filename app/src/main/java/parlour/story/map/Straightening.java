package parlour.story.map;

import java.util.ArrayList;
import java.util.List;
import parlour.story.map.Drawing.Point;
import parlour.story.map.Drawing.Route;
import parlour.story.map.Drawing.Shape;

/**
 * ELK spaces the ends of arrows evenly along a box, which leaves little kinks in them. A person would move the end of
 * the arrow instead, and so does this, wherever the box's edge is straight and no other arrow is in the way.
 */
final class Straightening {
    private static final double WIDEST_KINK = 30;
    private static final double LONGEST_STUB = 48;
    private static final double CORNER = 24;
    private static final double ELBOW_ROOM = 10;

    private Straightening() {}

    /** The routes, each with its kinks taken out at both ends where there is room. */
    static List<Route> of(List<Route> routes, List<Shape> shapes) {
        List<Route> straightened = new ArrayList<>(routes);
        for (int i = 0; i < routes.size(); i++) {
            Route route = routes.get(i);
            if (route.arrow().from() != route.arrow().to()) {
                // Turning it round twice straightens its head, then its tail, and leaves it as it pointed.
                route = withStraightStart(
                        route.backwards(), shapes.get(route.arrow().to()), straightened);
                route = withStraightStart(
                        route.backwards(), shapes.get(route.arrow().from()), straightened);
                straightened.set(i, route);
            }
        }
        return straightened;
    }

    private static Route withStraightStart(Route route, Shape shape, List<Route> all) {
        List<Point> points = route.points();
        if (points.size() < 4) {
            return route;
        }
        Point start = points.get(0);
        Point moved = new Point(points.get(2).x(), start.y());
        double along = moved.x() - shape.corner().x();
        boolean fits = Math.abs(moved.x() - start.x()) <= WIDEST_KINK
                && Math.abs(points.get(1).y() - start.y()) <= LONGEST_STUB
                && along >= CORNER
                && along <= shape.inscription().width() - CORNER
                && all.stream()
                        .filter(other -> !other.arrow().equals(route.arrow()))
                        .flatMap(other -> other.points().stream())
                        .noneMatch(point -> isNear(point, start, points.get(2)));
        if (!fits) {
            return route;
        }
        List<Point> shorter = new ArrayList<>(points.subList(2, points.size()));
        shorter.set(0, moved);
        return new Route(route.arrow(), shorter, route.label(), route.corner());
    }

    /** Whether a point is in or beside the rectangle that has two others as its corners. */
    private static boolean isNear(Point point, Point one, Point other) {
        return point.x() > Math.min(one.x(), other.x()) - ELBOW_ROOM
                && point.x() < Math.max(one.x(), other.x()) + ELBOW_ROOM
                && point.y() > Math.min(one.y(), other.y()) - 1
                && point.y() < Math.max(one.y(), other.y()) + 1;
    }
}
