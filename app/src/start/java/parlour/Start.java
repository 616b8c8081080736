package parlour;

/** The jar's entry point. It is built for Java 8, so that an old Java can still run it and be told what is wrong. */
public final class Start {
    private static final int OLDEST_JAVA = 17;

    private Start() {}

    /** Hands over to the command line if this Java is new enough. */
    public static void main(String[] args) throws ReflectiveOperationException {
        String version = System.getProperty("java.specification.version");
        if (version.startsWith("1.") || Integer.parseInt(version) < OLDEST_JAVA) {
            System.err.println("Parlour needs Java " + OLDEST_JAVA + " or newer, but this is Java " + version
                    + ". Install a newer one, for example from https://adoptium.net.");
            System.exit(1);
        }
        Class.forName("parlour.cli.Main").getMethod("main", String[].class).invoke(null, (Object) args);
    }
}
