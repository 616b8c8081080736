package parlour.web.fill;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.concurrent.ThreadLocalRandom;
import parlour.library.ShelvedTemplate;
import parlour.library.TemplateShelf;
import parlour.text.Language;
import parlour.web.Router;
import parlour.web.Visit;

/** Finds the fill-in that a request is about. */
public final class FillOffers {
    private final TemplateShelf shelf;
    private final Router router;

    /** Working out what each label means costs more than all the rest of a page, so it is done once a template. */
    private final LoadingCache<ShelvedTemplate, FillOffer> prepared =
            Caffeine.newBuilder().weakKeys().executor(Runnable::run).build(FillOffer::of);

    public FillOffers(TemplateShelf shelf, Router router) {
        this.router = router;
        this.shelf = shelf;
    }

    /** The one that a form carries. {@link Filling#posted} reads its words. */
    public FillOffer posted(Visit visit) {
        return visit.has("source")
                ? FillOffer.made(PostedTemplate.read(visit, router))
                : named(visit.field("template"));
    }

    FillOffer named(String name) {
        return prepared.get(shelf.get(name));
    }

    FillOffer anyBut(String name, Language reader, Browsing browsing) {
        return prepared.get(
                shelf.random(ThreadLocalRandom.current(), name, reader.tag(), browsing.tag(), browsing.search()));
    }
}
