package parlour.app.classes;

import java.security.SecureRandom;
import java.util.HexFormat;
import parlour.classes.PupilCode;

/** Makes ids and secrets that cannot be predicted. */
final class Ids {
    private static final SecureRandom RANDOM = new SecureRandom();

    private Ids() {}

    /** For an address: 16 hexadecimal digits. */
    static String brief() {
        return hex(8);
    }

    /** For a secret, or the key of a work: 32 hexadecimal digits. */
    static String full() {
        return hex(16);
    }

    static PupilCode code() {
        return PupilCode.random(RANDOM);
    }

    private static String hex(int length) {
        byte[] bytes = new byte[length];
        RANDOM.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }
}
