/** What a fill-in looks like in a browser, written once for served and offline pages alike. */
package parlour.fill.page;
