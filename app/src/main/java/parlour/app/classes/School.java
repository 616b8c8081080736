package parlour.app.classes;

import java.time.Clock;
import parlour.app.ErrorLog;
import parlour.app.Installation;
import parlour.store.ClassStore;
import parlour.store.CommentStore;
import parlour.store.Database;
import parlour.store.MediaStore;
import parlour.store.RevisionStore;
import parlour.store.TaskStore;
import parlour.store.WorkStore;

/** The use cases of classes, joined to one database. */
public record School(
        Classes classes,
        SignIns signIns,
        Works works,
        ClassMedia media,
        Tasks tasks,
        Schoolwork schoolwork,
        Commentary comments,
        Readership readership,
        Assessments assessments,
        Clock clock) {
    /** The caller has the duty of closing its {@link #assessments}. */
    public static School in(Installation installation) {
        Database database = installation.database();
        Clock clock = installation.clock();
        ClassStore classes = new ClassStore(database);
        WorkStore workStore = new WorkStore(database);
        ClassMedia media = new ClassMedia(new MediaStore(database), clock);
        Works works = new Works(workStore, new RevisionStore(database), media, clock);
        Tasks tasks = new Tasks(new TaskStore(database), media, clock);
        return new School(
                new Classes(classes, clock),
                new SignIns(classes, clock),
                works,
                media,
                tasks,
                new Schoolwork(works, tasks, media),
                new Commentary(new CommentStore(database), clock),
                new Readership(workStore, works),
                new Assessments(workStore, works, new ErrorLog(installation.home(), clock)),
                clock);
    }
}
