package parlour.classes;

/** A member of a class. Two may share a name. */
public record Pupil(String id, String classId, String name, PupilCode code) {}
