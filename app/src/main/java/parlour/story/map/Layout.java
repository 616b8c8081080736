package parlour.story.map;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.options.CenterEdgeLabelPlacementStrategy;
import org.eclipse.elk.alg.layered.options.FixedAlignment;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.NodePlacementStrategy;
import org.eclipse.elk.alg.layered.options.OrderingStrategy;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.math.ElkPadding;
import org.eclipse.elk.core.math.KVector;
import org.eclipse.elk.core.options.Alignment;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.EdgeRouting;
import org.eclipse.elk.core.options.HierarchyHandling;
import org.eclipse.elk.core.util.ElkUtil;
import org.eclipse.elk.core.util.NullElkProgressMonitor;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkLabel;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.util.ElkGraphUtil;
import parlour.story.chart.Arrow;
import parlour.story.chart.Box;
import parlour.story.chart.Chart;
import parlour.story.map.Drawing.Point;

/** Has ELK place a chart's boxes in rows down the page and route the arrows between them. */
final class Layout {
    private static final int SMALL_CHART = 16;
    private static final int HUGE_CHART = 500;

    static {
        // ELK learns how to copy its options' default values when its registry first loads.
        LayoutMetaDataService.getInstance();
    }

    private final Chart chart;
    private final Untangling untangling;
    private final ElkNode page;
    private final Map<String, ElkNode> frames = new LinkedHashMap<>();
    private final List<ElkNode> nodes = new ArrayList<>();
    private final List<Inscription> inscriptions = new ArrayList<>();
    private final Map<Arrow, ElkEdge> edges = new LinkedHashMap<>();

    private Layout(Chart chart) {
        this.chart = chart;
        untangling = new Untangling(chart);
        page = spaced(ElkGraphUtil.createGraph());
    }

    static Drawing of(Chart chart) {
        Layout layout = new Layout(chart);
        layout.addBoxes();
        chart.arrows().stream().filter(layout.untangling::isDrawn).forEach(layout::addArrow);
        new LayeredLayoutProvider().layout(layout.page, new NullElkProgressMonitor());
        return layout.drawing();
    }

    /** Network simplex packs a tangled chart into half the width, but is lopsided on a small one and slow on a huge one. */
    private NodePlacementStrategy placement() {
        boolean middling =
                chart.boxes().size() > SMALL_CHART && chart.boxes().size() + untangling.rowsCrossed() < HUGE_CHART;
        return middling ? NodePlacementStrategy.NETWORK_SIMPLEX : NodePlacementStrategy.BRANDES_KOEPF;
    }

    private ElkNode spaced(ElkNode parent) {
        parent.setProperty(LayeredOptions.DIRECTION, Direction.DOWN);
        parent.setProperty(LayeredOptions.EDGE_ROUTING, EdgeRouting.ORTHOGONAL);
        parent.setProperty(LayeredOptions.NODE_PLACEMENT_STRATEGY, placement());
        parent.setProperty(LayeredOptions.NODE_PLACEMENT_BK_FIXED_ALIGNMENT, FixedAlignment.BALANCED);
        parent.setProperty(LayeredOptions.SPACING_NODE_NODE, 26.0);
        parent.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, 26.0);
        parent.setProperty(LayeredOptions.SPACING_EDGE_NODE, 16.0);
        parent.setProperty(LayeredOptions.SPACING_EDGE_NODE_BETWEEN_LAYERS, 16.0);
        parent.setProperty(LayeredOptions.SPACING_EDGE_EDGE, 12.0);
        parent.setProperty(LayeredOptions.SPACING_NODE_SELF_LOOP, 24.0);
        parent.setProperty(LayeredOptions.PADDING, new ElkPadding(0));
        return parent;
    }

    private void addBoxes() {
        Map<Integer, String> knots = new HashMap<>();
        chart.frames().forEach((knot, members) -> members.forEach(box -> knots.put(box.id(), knot)));
        if (knots.isEmpty()) {
            page.setProperty(LayeredOptions.CONSIDER_MODEL_ORDER_STRATEGY, OrderingStrategy.PREFER_EDGES);
        } else {
            page.setProperty(LayeredOptions.HIERARCHY_HANDLING, HierarchyHandling.INCLUDE_CHILDREN);
        }
        for (Box box : chart.boxes()) {
            String knot = knots.get(box.id());
            Inscription inscription = Inscription.of(box, knot != null, untangling.signposts(box), chart.language());
            ElkNode node = ElkGraphUtil.createNode(knot == null ? page : frames.computeIfAbsent(knot, name -> frame()));
            node.setDimensions(inscription.width(), inscription.height());
            node.setProperty(LayeredOptions.ALIGNMENT, Alignment.TOP);
            // Scenes that nothing joins to the start go after it.
            node.setProperty(LayeredOptions.PRIORITY, box.role() == Box.Role.START ? 1 : 0);
            nodes.add(node);
            inscriptions.add(inscription);
        }
    }

    private ElkNode frame() {
        ElkNode frame = spaced(ElkGraphUtil.createNode(page));
        frame.setProperty(LayeredOptions.HIERARCHY_HANDLING, HierarchyHandling.INCLUDE_CHILDREN);
        frame.setProperty(LayeredOptions.PADDING, new ElkPadding(36, 16, 16, 16));
        return frame;
    }

    /** ELK is given an arrow that goes back as if it went on, so that the start is always at the top. */
    private void addArrow(Arrow arrow) {
        ElkNode from = nodes.get(arrow.from());
        ElkNode to = nodes.get(arrow.to());
        ElkEdge edge = untangling.goesBack(arrow)
                ? ElkGraphUtil.createSimpleEdge(to, from)
                : ElkGraphUtil.createSimpleEdge(from, to);
        Inscription inscription = Inscription.of(arrow, chart.language());
        if (!inscription.lines().isEmpty()) {
            ElkLabel label = ElkGraphUtil.createLabel("choice", edge);
            label.setDimensions(inscription.width(), inscription.height());
            label.setProperty(LayeredOptions.EDGE_LABELS_INLINE, true);
            // A choice is written near the box where it is made, however far its arrow then has to go.
            label.setProperty(
                    LayeredOptions.EDGE_LABELS_CENTER_LABEL_PLACEMENT_STRATEGY,
                    untangling.goesBack(arrow)
                            ? CenterEdgeLabelPlacementStrategy.HEAD_LAYER
                            : CenterEdgeLabelPlacementStrategy.TAIL_LAYER);
        }
        edges.put(arrow, edge);
    }

    private Drawing drawing() {
        List<Drawing.Frame> outlines = new ArrayList<>();
        frames.forEach((knot, frame) ->
                outlines.add(new Drawing.Frame(knot, within(frame, 0, 0), frame.getWidth(), frame.getHeight())));
        List<Drawing.Shape> shapes = chart.boxes().stream()
                .map(box -> new Drawing.Shape(box, inscriptions.get(box.id()), within(nodes.get(box.id()), 0, 0)))
                .toList();
        List<Drawing.Route> routes = new ArrayList<>();
        edges.forEach((arrow, edge) -> routes.add(route(arrow, edge)));
        return new Drawing(page.getWidth(), page.getHeight(), outlines, shapes, Straightening.of(routes, shapes));
    }

    private Drawing.Route route(Arrow arrow, ElkEdge edge) {
        ElkNode parent = edge.getContainingNode();
        List<Point> points = new ArrayList<>();
        for (KVector point : ElkUtil.createVectorChain(edge.getSections().get(0))) {
            points.add(within(parent, point.x, point.y));
        }
        Point corner = edge.getLabels().stream()
                .map(label -> within(parent, label.getX(), label.getY()))
                .findFirst()
                .orElse(points.get(0));
        Drawing.Route route = new Drawing.Route(arrow, points, Inscription.of(arrow, chart.language()), corner);
        return untangling.goesBack(arrow) ? route.backwards() : route;
    }

    private static Point within(ElkNode parent, double x, double y) {
        KVector absolute = ElkUtil.toAbsolute(new KVector(x, y), parent);
        return new Point(absolute.x, absolute.y);
    }
}
