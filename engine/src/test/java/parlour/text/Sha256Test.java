package parlour.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Random;
import org.junit.jupiter.api.Test;

class Sha256Test {
    @Test
    void agreesWithJavaAtEveryLengthAroundABlock() throws NoSuchAlgorithmException {
        for (int length = 0; length < 300; length++) {
            byte[] bytes = new byte[length];
            new Random(length).nextBytes(bytes);

            assertThat(Sha256.hex(bytes))
                    .isEqualTo(HexFormat.of()
                            .formatHex(MessageDigest.getInstance("SHA-256").digest(bytes)));
        }
    }
}
