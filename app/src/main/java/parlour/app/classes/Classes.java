package parlour.app.classes;

import java.time.Clock;
import java.util.List;
import java.util.Optional;
import parlour.classes.ClassRoll;
import parlour.classes.Pupil;
import parlour.classes.Quotas;
import parlour.classes.Register;
import parlour.classes.SchoolClass;
import parlour.store.ClassStore;

/** Makes, changes and deletes classes and their pupils. */
public final class Classes {
    private final ClassStore store;
    private final Clock clock;

    Classes(ClassStore store, Clock clock) {
        this.store = store;
        this.clock = clock;
    }

    /** Makes a class, with a code for each pupil. Comments between pupils are held until its teacher says otherwise. */
    public SchoolClass make(String name, List<String> pupils) {
        SchoolClass made = new SchoolClass(Ids.brief(), className(name), Ids.full(), true, clock.instant());
        store.add(made, pupilsOf(made, pupils));
        return made;
    }

    /** Every class, the newest first. */
    public List<SchoolClass> all() {
        return store.all();
    }

    /** The class with an id. */
    public Optional<SchoolClass> find(String id) {
        return store.find(id);
    }

    /** The class that a pupil is in. */
    public SchoolClass of(Pupil pupil) {
        return store.find(pupil.classId()).orElseThrow();
    }

    /** A class's pupils, in the order that they were added. */
    public List<Pupil> pupils(SchoolClass group) {
        return store.pupils(group.id());
    }

    /** A class's pupils, by name. */
    public ClassRoll roll(SchoolClass group) {
        return new ClassRoll(pupils(group));
    }

    /** Gives a class another name. */
    public void rename(SchoolClass group, String name) {
        store.rename(group.id(), className(name));
    }

    /** Gives a pupil another name. Their card still works. */
    public void rename(Pupil pupil, String name) {
        store.renamePupil(pupil.id(), Register.name(name));
    }

    /** Makes a new teacher's key, which shuts out the old link, and returns it. */
    public String replaceKey(SchoolClass group) {
        String key = Ids.full();
        store.setKey(group.id(), key);
        return key;
    }

    /** Sets whether what one pupil writes to another waits for the teacher's approval. */
    public void holdComments(SchoolClass group, boolean holds) {
        store.setHolding(group.id(), holds);
    }

    /** Adds pupils, and returns them. */
    public List<Pupil> enrol(SchoolClass group, List<String> names) {
        List<Pupil> added = pupilsOf(group, names);
        store.enrol(group.id(), added);
        return added;
    }

    /** Gives a pupil a new code, and signs out whoever used the old one. */
    public void replaceCode(Pupil pupil) {
        store.setCode(pupil.id(), Ids.code());
    }

    /** Deletes a pupil with their work and their comments, for good. */
    public void delete(Pupil pupil) {
        store.deletePupil(pupil.id());
    }

    /** Deletes a class with all that is in it, for good. */
    public void delete(SchoolClass group) {
        store.delete(group.id());
    }

    private static String className(String typed) {
        return Register.line(typed, "The name of a class", Quotas.TITLE_LENGTH);
    }

    private static List<Pupil> pupilsOf(SchoolClass group, List<String> names) {
        return names.stream()
                .map(name -> new Pupil(Ids.brief(), group.id(), Register.name(name), Ids.code()))
                .toList();
    }
}
