package parlour.web.classes;

import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.app.classes.School;
import parlour.app.classes.Works;
import parlour.app.classes.Works.WorkCopy;
import parlour.classes.Manuscript;
import parlour.classes.Pupil;
import parlour.classes.Work;
import parlour.store.MediaStore.StoredMedium;
import parlour.store.RevisionStore.Version;
import parlour.story.files.StoryLimits;
import parlour.text.BadInputException;
import parlour.text.Json;
import parlour.text.MalformedJsonException;
import parlour.text.Message;
import parlour.web.Router;
import parlour.web.Routes;
import parlour.web.Upload;
import parlour.web.Visit;
import parlour.web.stories.ServedMedia;

/** A class as the workshop's place to keep drafts. The other end is {@code class-store.js}. */
record DraftRoutes(School school, Access access) implements Routes {
    private static final int ROOM_FOR_A_FORM = 16 << 10;

    @Override
    public void addTo(Router router) {
        Works works = school.works();
        access.pupilGet(
                "/drafts",
                (visit, pupil) -> visit.json(works.by(pupil).stream()
                        .filter(work -> work.kind() == Work.Kind.STORY)
                        .map(work -> listed(work, work.revision()))
                        .toList()));
        access.pupilGet("/drafts/{key}", (visit, pupil) -> visit.json(whole(works.newest(story(visit, pupil)))));
        access.pupilPost("/drafts/{key}", Manuscript.MOST_BYTES, this::save);
        access.pupilGet(
                "/drafts/{key}/history",
                (visit, pupil) -> visit.json(works.history(story(visit, pupil)).stream()
                        .map(each -> Json.object(
                                "revision", each.number(),
                                "changed", each.savedAt().toEpochMilli()))
                        .toList()));
        access.pupilGet("/drafts/{key}/revision", (visit, pupil) -> {
            WorkCopy copy = works.at(story(visit, pupil), visit.number("number"));
            visit.json(new Json.Verbatim(copy.manuscript().json()));
        });
        access.pupilGet(
                "/media/{hash}", (visit, pupil) -> send(visit, school.media().get(pupil.id(), visit.path("hash"))));
        access.pupilPost("/media/{hash}", StoryLimits.MEDIA_BYTES + ROOM_FOR_A_FORM, this::putMedium);
    }

    /** Responds with a picture or a sound, as the type that its bytes showed it to be. */
    static void send(Visit visit, StoredMedium medium) {
        ServedMedia.send(medium.type(), medium.bytes(), visit);
    }

    private void save(Visit visit, Pupil pupil) {
        Json change;
        try {
            change = Json.parse(visit.body());
        } catch (MalformedJsonException e) {
            throw new BadInputException(Message.of("classes.notAStory"), e);
        }
        Manuscript manuscript = Manuscript.checked(change.get("content"));
        String title = change.get("title").text();
        Version version = title.isEmpty()
                ? Works.version(manuscript)
                : Works.version(title, change.get("opening").text(), manuscript);
        Optional<Long> revision = school.works()
                .save(
                        pupil,
                        visit.path("key"),
                        change.get("base").longValue(),
                        change.get("keepBase").isTrue(),
                        version);
        visit.json(
                revision.isPresent()
                        ? Json.object("revision", revision)
                        : Json.object("conflict", whole(school.works().newest(story(visit, pupil)))));
    }

    private void putMedium(Visit visit, Pupil pupil) {
        Upload upload = visit.upload("file").orElseThrow(() -> new BadInputException(Message.of("classes.notMedium")));
        try (InputStream in = upload.open()) {
            school.media().add(pupil, visit.path("hash"), in.readAllBytes());
        } catch (IOException e) {
            throw new BadInputException(Message.of("classes.mediumDamaged"), e);
        }
        visit.status(204);
    }

    private Work story(Visit visit, Pupil pupil) {
        return Optional.of(school.works().get(pupil, visit.path("key")))
                .filter(work -> work.kind() == Work.Kind.STORY)
                .orElseThrow(Works::noSuchWork);
    }

    private static Map<String, @Nullable Object> listed(Work work, long revision) {
        return Json.object(
                "id", work.key(),
                "revision", revision,
                "changed", work.changedAt().toEpochMilli(),
                "title", work.title(),
                "opening", work.opening(),
                "deleted", work.binned());
    }

    private static Map<String, @Nullable Object> whole(WorkCopy copy) {
        Map<String, @Nullable Object> draft = listed(copy.work(), copy.revision());
        draft.put("content", new Json.Verbatim(copy.manuscript().json()));
        return draft;
    }
}
