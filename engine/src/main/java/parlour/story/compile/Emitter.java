package parlour.story.compile;

import parlour.story.bytecode.Code;
import parlour.story.bytecode.Command;
import parlour.story.bytecode.Container;
import parlour.story.bytecode.Place;
import parlour.text.Position;

/** Adds elements to a container on behalf of one line of source. */
record Emitter(Container into, Position at) {
    void add(Code... codes) {
        for (Code code : codes) {
            into.add(code, at);
        }
    }

    /** Adds what some steps add, as an expression. */
    void evaluating(Runnable steps) {
        add(Command.BEGIN_EXPRESSION);
        steps.run();
        add(Command.END_EXPRESSION);
    }

    void jump(Place to) {
        add(new Code.Divert(Code.Style.JUMP, to, false));
    }

    /** Adds a container to the run, and gives an emitter for it. */
    Emitter open(String name) {
        Container child = new Container(name, at);
        add(child);
        return new Emitter(child, at);
    }

    /** Puts a container beside the run, and gives an emitter for it. */
    Emitter openAside(String name) {
        Container child = new Container(name, at);
        into.addAside(child);
        return new Emitter(child, at);
    }

    /** An emitter that carries on from the last line in a container. */
    static Emitter atEndOf(Container container) {
        return new Emitter(container, container.position(container.size() - 1).orElseThrow());
    }
}
