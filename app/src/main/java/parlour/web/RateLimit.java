package parlour.web;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.bucket4j.Bucket;
import java.time.Duration;
import parlour.text.Message;

/** Allows each key, such as an address, so many goes a minute. Counted by each server for itself. */
public final class RateLimit {
    private static final Duration MINUTE = Duration.ofMinutes(1);

    private final long perMinute;
    private final Cache<String, Bucket> buckets =
            Caffeine.newBuilder().expireAfterAccess(MINUTE).maximumSize(100_000).build();

    /** A limit of 0 allows everything. */
    RateLimit(long perMinute) {
        this.perMinute = perMinute;
    }

    /** Uses up one go, or refuses with 429 if there is none. */
    public void spend(String key) {
        if (perMinute > 0 && !bucket(key).tryConsume(1)) {
            throw exceeded();
        }
    }

    /** Refuses with 429 if there is no go left, without using one: for limits that count only failures. */
    public void require(String key) {
        if (perMinute > 0 && bucket(key).getAvailableTokens() < 1) {
            throw exceeded();
        }
    }

    private Bucket bucket(String key) {
        return buckets.get(
                key,
                ignored -> Bucket.builder()
                        .addLimit(limit -> limit.capacity(perMinute).refillGreedy(perMinute, MINUTE))
                        .build());
    }

    private Refusal exceeded() {
        return new Refusal(429, Message.of("error.rate", perMinute));
    }
}
