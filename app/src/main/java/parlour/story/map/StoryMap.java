package parlour.story.map;

import java.util.Optional;
import parlour.story.check.Report;
import parlour.story.play.Cover;
import parlour.story.program.Program;

/** The flowchart of a story, with what a check found marked on it. */
public final class StoryMap {
    /** The most boxes that are ever laid out, which bounds the time that any story can take. */
    private static final int MOST_BOXES = 250;

    private static final int EASY_BOXES = 40;
    private static final int EASY_ARROWS = 70;

    private final Cover cover;
    private final String title;
    private final Chart chart;

    private StoryMap(Cover cover, String name, Chart chart) {
        this.cover = cover;
        this.title = Wording.plain(cover.titleOr(name));
        this.chart = chart;
    }

    /** The map at the detail that was asked for, or else the finest that is still easy to read. */
    public static StoryMap of(Program program, Report report, Optional<Detail> detail) {
        Chart passages = Pruning.of(Passages.of(program, new CheckOverlay(program, report)));
        return new StoryMap(
                Cover.of(program.globalTags()),
                program.name().replaceFirst("(?i)(\\.ink)?(\\.json)?$", ""),
                detail.map(asked -> Grouping.at(asked, passages)).orElseGet(() -> easiest(passages)));
    }

    /** The same map, headed by this name if the story has no title: a folder's main file may be only "main.ink". */
    public StoryMap named(String name) {
        return new StoryMap(cover, name, chart);
    }

    /** The boxes and arrows that the picture shows, for putting it into words. */
    public Chart chart() {
        return Grouping.nearest(MOST_BOXES, chart);
    }

    /** Lays the map out as a picture, which can stand alone as a file or go inside a page. */
    public String svg() {
        return Svg.of(title, Layout.of(chart()));
    }

    /** The whole map in Mermaid's notation, however big it is. */
    public String mermaid() {
        return Mermaid.of(title, chart);
    }

    private static Chart easiest(Chart passages) {
        Chart chart = passages;
        for (Detail detail : Detail.values()) {
            chart = Grouping.at(detail, passages);
            if (chart.boxes().size() <= EASY_BOXES && chart.arrows().size() <= EASY_ARROWS) {
                break;
            }
        }
        return chart;
    }
}
