package parlour.web.rooms;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Server-sent events that never block the sender. Javalin's own would, and one phone asleep in a pocket would then hold
 * up its whole room. A slow browser is sent only the latest event of each name.
 */
final class EventStream implements WriteListener {
    private static final byte[] NEXT_LINE = "\ndata: ".getBytes(UTF_8);

    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private final Map<String, String> waiting = new LinkedHashMap<>();
    private @Nullable ServletOutputStream out;
    private boolean unflushed;
    private boolean finishing;

    /** Answers a request with this stream. */
    void answer(Context context) {
        context.res().setContentType("text/event-stream;charset=utf-8");
        context.header("Cache-Control", "no-store, no-transform");
        context.header("X-Accel-Buffering", "no");
        // Each open stream may hold one buffer, and there are thousands.
        context.res().setBufferSize(1024);
        context.future(() -> {
            try {
                ServletOutputStream opened = context.res().getOutputStream();
                synchronized (this) {
                    opened.setWriteListener(this);
                    out = opened;
                }
            } catch (IOException e) {
                end();
            }
            return ended;
        });
    }

    void send(String name, String data) {
        synchronized (this) {
            waiting.put(name, data);
        }
        onWritePossible();
    }

    /** Sends an event, and ends the stream when it has gone. */
    void sendLast(String name, String data) {
        synchronized (this) {
            waiting.put(name, data);
            finishing = true;
        }
        onWritePossible();
    }

    /** Runs something once the stream has ended, for whatever reason. */
    @SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for the tidying.
    void whenEnded(Runnable tidy) {
        ended.thenRun(tidy);
    }

    void end() {
        synchronized (this) {
            out = null;
        }
        ended.complete(true);
    }

    @Override
    public void onWritePossible() {
        try {
            if (writeWaiting()) {
                end();
            }
        } catch (IOException | IllegalStateException browserLeft) {
            end();
        }
    }

    @Override
    public void onError(Throwable browserLeft) {
        end();
    }

    /** Writes as much as can go without waiting, and says whether the last event has gone. */
    private synchronized boolean writeWaiting() throws IOException {
        while (out != null && out.isReady()) {
            if (!waiting.isEmpty()) {
                ByteArrayOutputStream events = new ByteArrayOutputStream();
                waiting.forEach((name, data) -> append(events, name, data));
                waiting.clear();
                unflushed = true;
                out.write(events.toByteArray());
            } else if (unflushed) {
                unflushed = false;
                out.flush();
            } else {
                return finishing;
            }
        }
        return false;
    }

    private static void append(ByteArrayOutputStream events, String name, String data) {
        events.writeBytes(("event: " + name + "\ndata: ").getBytes(UTF_8));
        byte[] bytes = data.getBytes(UTF_8);
        int start = 0;
        for (int i = 0; i < bytes.length; i++) {
            if (bytes[i] == '\n' || bytes[i] == '\r') {
                events.write(bytes, start, i - start);
                events.writeBytes(NEXT_LINE);
                start = i + 1;
            }
        }
        events.write(bytes, start, bytes.length - start);
        events.write('\n');
        events.write('\n');
    }
}
