package parlour.classes;

/** How much a class may hold. Reaching a quota refuses what is new, and never deletes what is there. */
public final class Quotas {
    public static final int CLASSES = 1_000;
    public static final int PUPILS = 200;
    public static final int TASKS = 200;

    /** For one pupil, with those in the bin. */
    public static final int WORKS = 200;

    /** From one pupil on one piece of work. */
    public static final int COMMENTS = 200;

    /** One pupil's writing, with its history. It is apart from media, so that a pupil with too many pictures can write. */
    public static final long TEXT_BYTES = 30L << 20;

    public static final long PUPIL_MEDIA_BYTES = 60L << 20;
    public static final long CLASS_MEDIA_BYTES = 600L << 20;

    public static final int NAME_LENGTH = 40;
    public static final int TITLE_LENGTH = 80;
    public static final int COMMENT_LENGTH = 2_000;
    public static final int INSTRUCTIONS_LENGTH = 5_000;

    private Quotas() {}
}
