package parlour.web;

import java.util.ArrayList;
import java.util.List;
import parlour.app.Installation;
import parlour.web.classes.ClassRoutes;
import parlour.web.fill.FillRoutes;
import parlour.web.games.GamesRoutes;
import parlour.web.pocket.PocketRoutes;
import parlour.web.rooms.RoomRoutes;
import parlour.web.stories.DownloadRoutes;
import parlour.web.stories.StoryRoutes;
import parlour.web.workshop.MapRoutes;
import parlour.web.workshop.WorkshopRoutes;

/** Lists the parts of the site. */
final class Parts {
    private Parts() {}

    static List<Routes> of(Installation installation) {
        List<Routes> parts = new ArrayList<>();
        parts.add(new HomeRoutes(installation.database()));
        parts.add(new AssetRoutes());
        parts.add(new GamesRoutes(installation));
        RoomRoutes rooms = new RoomRoutes(installation);
        ClassRoutes classes = new ClassRoutes(installation, rooms);
        parts.add(new FillRoutes(installation, rooms::hasSeatFor, classes::taskSetters));
        parts.add(new StoryRoutes(installation));
        parts.add(new DownloadRoutes(installation.stories()));
        parts.add(rooms);
        parts.add(classes);
        parts.add(new MapRoutes(installation.stories()));
        parts.add(new WorkshopRoutes(installation.stories(), installation.library(), rooms::hasSeatFor));
        parts.add(new PocketRoutes(installation.library()));
        return parts;
    }
}
