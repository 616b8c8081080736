package parlour.story.compile;

import parlour.story.bytecode.Code;
import parlour.story.bytecode.Command;
import parlour.story.bytecode.Container;
import parlour.story.bytecode.Place;
import parlour.story.syntax.Expr;
import parlour.story.syntax.Node;
import parlour.text.Message;

/** Compiles one choice: the offer, and the start of the body that plays when it is picked. */
record ChoiceCompiler(ContentCompiler compiler, Node.Choice choice, Container body) {
    void compile(Emitter section) {
        if (compiler.scope.flow.function()) {
            compiler.diagnostics.error(choice.at(), Message.of("compile.functionChoice", compiler.scope.flow.name()));
        }
        Emitter offer = choice.start().isEmpty() ? section : section.open("");
        Expr condition = choice.condition();
        offer.add(Command.BEGIN_EXPRESSION);
        if (!choice.start().isEmpty()) {
            sharedText(offer);
        }
        if (!choice.own().isEmpty()) {
            compiler.expressions.string(choice.own(), offer);
        }
        if (condition != null) {
            compiler.expressions.compile(condition, offer);
        }
        offer.add(Command.END_EXPRESSION, new Code.Choice(Place.of(body), flags()));
        if (!choice.sticky()) {
            body.flag(Container.VISITS);
        }
        compiler.compile(choice.after(), body);
    }

    /** The offer and the body play one copy of the starting text, so that a sequence in it moves on between them. */
    private void sharedText(Emitter offer) {
        Emitter shared = offer.openAside("s");
        compiler.compile(choice.start(), shared.into());
        shared.add(new Code.VariableDivert(Code.Style.JUMP, Code.RETURN_VARIABLE));

        Container backInOffer = new Container(Code.RETURN_VARIABLE + 1, choice.at());
        offer.add(
                new Code.Address(Place.of(backInOffer)),
                new Code.Assign(Code.RETURN_VARIABLE, false, true),
                Command.BEGIN_STRING);
        offer.jump(Place.of(shared.into()));
        offer.add(backInOffer, Command.END_STRING);

        Emitter picked = new Emitter(body, choice.at());
        Container backInBody = new Container(Code.RETURN_VARIABLE + 2, choice.at());
        picked.evaluating(() -> picked.add(new Code.Address(Place.of(backInBody))));
        picked.add(new Code.Assign(Code.RETURN_VARIABLE, false, true));
        picked.jump(Place.of(shared.into()));
        picked.add(backInBody);
    }

    private int flags() {
        return (choice.condition() != null ? Code.Choice.CONDITIONAL : 0)
                | (choice.start().isEmpty() ? 0 : Code.Choice.START_TEXT)
                | (choice.own().isEmpty() ? 0 : Code.Choice.OWN_TEXT)
                | (choice.fallback() ? Code.Choice.FALLBACK : 0)
                | (choice.sticky() ? 0 : Code.Choice.ONCE);
    }
}
