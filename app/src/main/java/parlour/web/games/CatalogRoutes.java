package parlour.web.games;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlour.app.CatalogImport;
import parlour.app.CatalogUploads;
import parlour.app.Catalogs;
import parlour.games.Meaning;
import parlour.games.Sense;
import parlour.games.Unit;
import parlour.games.read.ReadOptions;
import parlour.games.read.Source;
import parlour.library.CatalogShelf;
import parlour.library.Entry;
import parlour.text.AlreadyExistsException;
import parlour.text.BadInputException;
import parlour.web.Links;
import parlour.web.Router;
import parlour.web.Routes;
import parlour.web.Upload;
import parlour.web.Visit;

/** The host's pages under {@code /games/catalogs}: upload and preview a list, show it to guests, delete it. */
final class CatalogRoutes implements Routes {
    private static final String HOME = "/games/catalogs";
    private static final int ROOM_FOR_THE_FORM = 1 << 16;

    private final CatalogShelf shelf;
    private final Catalogs catalogs;
    private final CatalogUploads uploads;

    CatalogRoutes(CatalogShelf shelf, Catalogs catalogs, CatalogUploads uploads) {
        this.shelf = shelf;
        this.catalogs = catalogs;
        this.uploads = uploads;
    }

    @Override
    public void addTo(Router router) {
        router.hostGet(HOME, visit -> list(visit, ""));
        router.hostPost(HOME, CatalogUploads.LIMIT + ROOM_FOR_THE_FORM, visit -> upload(visit, router));
        router.hostPost(HOME + "/import", visit -> decide(visit, router));
        router.hostPost(HOME + "/{name}/show", visit -> {
            shelf.show(shelf.get(visit.path("name")), visit.field("shown").equals("yes"));
            visit.redirect(HOME);
        });
        router.hostPost(HOME + "/{name}/columns", visit -> {
            Entry entry = shelf.get(visit.path("name"));
            shelf.showColumns(entry, visit.fields("column"));
            visit.redirect(Links.of(HOME, "chosen", entry.name()));
        });
        router.hostGet(
                HOME + "/{name}/delete",
                visit -> visit.render(
                        "games/delete",
                        Map.of("name", shelf.get(visit.path("name")).name())));
        router.hostPost(HOME + "/{name}/delete", visit -> {
            shelf.delete(shelf.get(visit.path("name")));
            visit.redirect(HOME);
        });
    }

    private void list(Visit visit, String problem) {
        visit.render(
                "games/catalogs",
                Map.of(
                        "shelved", catalogs.shelved(true),
                        "added", visit.query("added"),
                        "chosen", visit.query("chosen"),
                        "aliasProblem", catalogs.aliasProblem().orElse(""),
                        "problem", problem));
    }

    private void upload(Visit visit, Router router) {
        Optional<Upload> upload = visit.upload("file");
        if (upload.isEmpty()) {
            list(visit.status(400), "Choose a file first.");
            return;
        }
        String file = upload.get().name();
        String token = uploads.keep(upload.get().open());
        try {
            preview(visit, router, new PendingUpload(token, file, CatalogShelf.nameFor(file), ""), "");
        } catch (BadInputException e) {
            uploads.discard(token);
            list(visit.refusing(e), String.valueOf(e.getMessage()));
        }
    }

    private void decide(Visit visit, Router router) {
        PendingUpload draft = new PendingUpload(
                visit.field("upload"), visit.field("file"), visit.field("name"), visit.field("lender"));
        String action = visit.field("action");
        if (action.equals("cancel")) {
            uploads.discard(draft.token());
            visit.redirect(HOME);
            return;
        }
        try {
            if (!action.equals("add")) {
                preview(visit, router, draft, "");
                return;
            }
            router.heavy(() -> reading(visit, draft).saveTo(shelf, draft.name(), visit.has("replace")));
            uploads.discard(draft.token());
            visit.redirect(Links.of(HOME, "added", shelf.get(draft.name()).name()));
        } catch (BadInputException e) {
            boolean clash = e instanceof AlreadyExistsException;
            PendingUpload retry = clash ? draft : new PendingUpload(draft.token(), draft.file(), draft.name(), "");
            preview(visit.status(clash ? 409 : 400), router, retry, String.valueOf(e.getMessage()));
        }
    }

    private void preview(Visit visit, Router router, PendingUpload draft, String refusal) {
        Preview preview = router.heavy(() -> Preview.of(reading(visit, draft)));
        List<String> others = shelf.entries().stream().map(Entry::name).toList();
        visit.render(
                "games/preview",
                Map.of(
                        "draft", draft,
                        "preview", preview,
                        "others", others,
                        "taken", shelf.has(draft.name()),
                        "problem", preview.problem().isEmpty() ? refusal : preview.problem()));
    }

    private CatalogImport reading(Visit visit, PendingUpload draft) {
        ReadOptions options = ReadOptions.DEFAULT
                .withColumns(visit.field("name-column"), visit.fields("tag-column"))
                .withSenses(senses(visit))
                .withLimit(CatalogUploads.LIMIT);
        Optional<Source> lender = Optional.of(draft.lender())
                .filter(name -> !name.isEmpty())
                .map(name -> Source.of(shelf.get(name).path()).called(name));
        return new CatalogImport(Source.of(uploads.find(draft.token())).called(draft.file()), options, lender);
    }

    /** The meanings as the preview's form has them. Any that it leaves to Parlour are worked out afresh. */
    private static List<Sense> senses(Visit visit) {
        List<Sense> chosen = new ArrayList<>();
        for (Meaning meaning : Meaning.values()) {
            String low = visit.field(meaning.key());
            String high = visit.field(meaning.key() + "-most");
            Optional<Unit> unit = meaning.unit(visit.field(meaning.key() + "-unit"));
            if (!low.isEmpty() && !visit.fields("tag-column").contains(low.substring(1))) {
                // A column's name has a mark in front, to tell it from "none".
                String least = low.substring(1);
                chosen.add(new Sense(meaning, least, high.isEmpty() ? least : high, unit));
            }
        }
        return chosen;
    }
}
