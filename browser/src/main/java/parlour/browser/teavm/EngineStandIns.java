package parlour.browser.teavm;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;
import parlour.offline.Assets;
import parlour.offline.CarriedAssets;
import parlour.text.Decoding;
import parlour.text.Resources;
import parlour.text.Unicode;

/** The few methods of the engine that ask the platform for something, as a browser answers them. */
public final class EngineStandIns {
    private EngineStandIns() {}

    /** Finds resources. A page can add to those that are embedded, with a global function {@code parlourResource}. */
    public static final class OfResources {
        private OfResources() {}

        @StandsIn(Resources.class)
        public static Optional<byte[]> find(String name) {
            String all = embedded();
            int entry = all.indexOf(Embedder.ENTRY + name + Embedder.TEXT);
            if (entry < 0) {
                return handedIn(name);
            }
            int start = all.indexOf(Embedder.TEXT, entry) + 1;
            return Optional.of(
                    all.substring(start, all.indexOf(Embedder.ENTRY, start)).getBytes(StandardCharsets.UTF_8));
        }
    }

    /** A served page fetches an asset, and an offline one has it packed. */
    @StandsIn(Assets.class)
    public static Optional<byte[]> find(String name) {
        return handedIn("assets/" + name)
                .or(() -> handedIn(CarriedAssets.resource(name)).map(CarriedAssets::unpack));
    }

    @StandsIn(Unicode.class)
    public static String normalised(String text, String form) {
        return normalize(text, form);
    }

    /** TeaVM's own decoders drop a last character that is cut short, where the engine must see that it is. */
    @StandsIn(Decoding.class)
    public static String read(byte[] bytes, int offset, int length, Charset charset) {
        return decode(Int8Array.fromJavaArray(bytes), offset, offset + length, charset.name());
    }

    private static Optional<byte[]> handedIn(String name) {
        return ScriptValues.toJava(askPage(name)) instanceof byte[] bytes ? Optional.of(bytes) : Optional.empty();
    }

    @JSBody(
            params = {"bytes", "start", "end", "encoding"},
            script = "return new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes.subarray(start, end));")
    private static native String decode(Int8Array bytes, int start, int end, String encoding);

    /** Given its body by {@link Embedder}. */
    static native String embedded();

    @JSBody(params = "name", script = "return globalThis.parlourResource && globalThis.parlourResource(name);")
    private static native JSObject askPage(String name);

    @JSBody(
            params = {"text", "form"},
            script = "return text.normalize(form);")
    private static native String normalize(String text, String form);
}
