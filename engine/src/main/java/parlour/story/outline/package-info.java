/** What a story's source holds and where: the one model that covers, maps, cards and checks of media all read. */
package parlour.story.outline;
