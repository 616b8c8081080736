package parlour.web.classes;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import parlour.app.DailyBackups;
import parlour.app.Installation;
import parlour.app.Scratch;
import parlour.app.classes.ClassImport;
import parlour.app.classes.School;
import parlour.classes.Register;
import parlour.classes.SchoolClass;
import parlour.text.BadInputException;
import parlour.text.Json;
import parlour.text.MalformedJsonException;
import parlour.text.TextFiles;
import parlour.web.Router;
import parlour.web.Routes;
import parlour.web.Upload;
import parlour.web.Visit;

/** Lists the classes that a browser may open, and lets the host make or import one. */
record ClassListRoutes(Installation installation, School school, Access access, DailyBackups backups)
        implements Routes {
    @Override
    public void addTo(Router router) {
        router.get("/classes", visit -> show(visit, ""));
        router.hostPost("/classes", Register.FORM_BYTES, visit -> {
            try {
                make(visit, router);
            } catch (BadInputException refused) {
                if (visit.wantsJson() || !visit.body().isEmpty()) {
                    throw refused;
                }
                show(visit.refusing(refused), String.valueOf(refused.getMessage()));
            }
        });
        router.hostPost("/classes/import", ClassImport.MOST_BYTES, visit -> {
            try {
                visit.redirect(Notice.IMPORTED.at(Access.addressOf(importClass(visit))));
            } catch (BadInputException refused) {
                if (visit.wantsJson()) {
                    throw refused;
                }
                show(visit.refusing(refused), String.valueOf(refused.getMessage()));
            }
        });
    }

    private void show(Visit visit, String problem) {
        List<SchoolClass> classes = access.allTaught(visit);
        visit.neverStore();
        visit.render(
                "classes/list",
                Map.of(
                        "classes", classes,
                        "sizes",
                                classes.stream()
                                        .collect(Collectors.toMap(
                                                SchoolClass::id,
                                                group -> school.classes()
                                                        .pupils(group)
                                                        .size())),
                        "backups", backups,
                        "notices", Notice.in(visit),
                        "problem", problem,
                        "name", visit.field("name"),
                        "pupils", visit.field("pupils")));
    }

    private void make(Visit visit, Router router) {
        if (!visit.body().isEmpty()) {
            answer(visit, router, makeFrom(visit.body()));
            return;
        }
        Register register = Register.read(String.join("\n", visit.fields("pupils")));
        SchoolClass made = school.classes().make(visit.field("name"), register.names());
        if (visit.wantsJson()) {
            answer(visit, router, made);
        } else {
            visit.redirect(Notice.MADE.at(Access.addressOf(made), register));
        }
    }

    private SchoolClass makeFrom(String body) {
        String shape = "Send JSON like {\"name\": \"Year 5\", \"pupils\": [\"Maya\", \"Leo\"]}.";
        try {
            Json request = Json.parse(body.replaceFirst("^\uFEFF", ""));
            Json pupils = request.get("pupils");
            if (!request.get("name").isText()
                    || (request.has("pupils") && !pupils.isList())
                    || !pupils.items().stream().allMatch(Json::isText)) {
                throw new BadInputException(shape);
            }
            return school.classes()
                    .make(
                            request.get("name").text(),
                            pupils.items().stream().map(Json::text).toList());
        } catch (MalformedJsonException e) {
            throw new BadInputException("That is not JSON. " + shape, e);
        }
    }

    private void answer(Visit visit, Router router, SchoolClass made) {
        visit.neverStore();
        visit.status(201)
                .json(Json.object(
                        "id", made.id(),
                        "name", made.name(),
                        "link", CardAddress.of(visit, router.network()).teacherLink(made),
                        "pupils",
                                school.classes().pupils(made).stream()
                                        .map(pupil -> Json.object(
                                                "name", pupil.name(),
                                                "code", pupil.code().printed()))
                                        .toList()));
    }

    private SchoolClass importClass(Visit visit) {
        Upload upload = visit.upload("file").orElseThrow(() -> new BadInputException("Choose the zip of a class."));
        try (Scratch scratch = new Scratch(installation.home().create().folder())) {
            TextFiles.write(scratch.file("class.zip"), out -> {
                try (var in = upload.open()) {
                    in.transferTo(out);
                }
            });
            return ClassImport.read(school, installation.database(), scratch.file("class.zip"), upload.name());
        }
    }
}
