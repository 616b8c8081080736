package parlour.story.check.slice;

import java.util.ArrayList;
import java.util.List;
import parlour.story.run.Frame;

/**
 * What the analysis remembers of the open calls. It studies a function or a tunnel afresh for each context, so that
 * one caller's variables are not mixed up with another's.
 *
 * @param returns the return addresses of the newest few frames, newest first
 */
record Context(Frame.Kind kind, List<Integer> returns) {
    static final Context ROOT = new Context(Frame.Kind.ROOT, List.of());

    /** The context of a real frame, remembering so many calls. */
    static Context of(Frame frame, int memory) {
        List<Integer> returns = new ArrayList<>();
        for (Frame open = frame; open.caller() != null && returns.size() < memory; open = open.caller()) {
            returns.add(open.returnAddress());
        }
        return new Context(frame.kind(), returns);
    }

    /** The context inside a call made from this one. */
    Context calling(Frame.Kind callee, int returnAddress, int memory) {
        List<Integer> longer = new ArrayList<>(returns);
        longer.add(0, returnAddress);
        return new Context(callee, List.copyOf(longer.subList(0, Math.min(memory, longer.size()))));
    }
}
