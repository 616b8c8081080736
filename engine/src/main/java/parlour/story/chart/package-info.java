/** A compiled story as boxes and arrows, which can be put into words or sent away to be drawn. */
package parlour.story.chart;
