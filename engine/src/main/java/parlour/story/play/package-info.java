/** A story as players meet it: Parlour's tags, answers, undo, and the journal that saves and replays a game. */
package parlour.story.play;
