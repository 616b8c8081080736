package parlour.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Base64;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** Derives tokens that nobody can forge without the database's secret, and that every server agrees on. */
final class Signer {
    private static final String ALGORITHM = "HmacSHA256";
    private static final int TOKEN_BYTES = 18;

    private final Mac prototype;

    Signer(byte[] secret) {
        try {
            prototype = Mac.getInstance(ALGORITHM);
            prototype.init(new SecretKeySpec(secret, ALGORITHM));
            // Hashes the key once, here, rather than in every copy.
            prototype.update(new byte[0]);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every Java has " + ALGORITHM, e);
        }
    }

    /** The token for a value. Tokens for different purposes say nothing of each other. */
    String sign(String purpose, String value) {
        try {
            byte[] signature = ((Mac) prototype.clone()).doFinal((purpose + ":" + value).getBytes(UTF_8));
            return Base64.getUrlEncoder().encodeToString(Arrays.copyOf(signature, TOKEN_BYTES));
        } catch (CloneNotSupportedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Compares tokens in a time that says nothing of how alike they are. */
    static boolean same(String offered, String expected) {
        return MessageDigest.isEqual(offered.getBytes(UTF_8), expected.getBytes(UTF_8));
    }
}
